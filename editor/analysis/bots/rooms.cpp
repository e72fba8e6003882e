#include "editor/analysis/bots/rooms.h"

#include <algorithm>

#include "formats/model/flood_fill.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// Whether it is one of a square of four floor cells.
bool is_roomy(const Tiles& tiles, Cell cell) {
    const auto floor = [&](Cell step) { return tile_at(tiles, cell + step) == Tile::Floor; };
    return floor({}) && std::ranges::any_of(kSides, [&](Cell side) {
               const Cell beside{-side.y, side.x};
               return floor(side) && floor(beside) && floor(side + beside);
           });
}

}  // namespace

Rooms find_rooms(const Tiles& tiles) {
    Rooms rooms{.room_of = Grid<int>(tiles.size(), kNoRoom)};
    const auto enter = [&](Cell cell) {
        if (!is_roomy(tiles, cell) || rooms.room_of[cell] != kNoRoom) return false;
        rooms.room_of[cell] = static_cast<int>(rooms.list.size());
        return true;
    };
    for_each_cell(tiles.bounds(), [&](Cell first) {
        const std::vector<Cell> cells = flood_fill(first, enter);
        if (cells.empty()) return;
        Vec2 sum;
        for (const Cell cell : cells) sum = sum + centre_of(cell);
        const Vec2 centre = sum / static_cast<double>(cells.size());
        const auto off_centre = [centre](Cell cell) { return distance_squared(centre_of(cell), centre); };
        rooms.list.push_back({std::ranges::min(cells, {}, off_centre), static_cast<int>(cells.size())});
    });
    return rooms;
}

}  // namespace earshot
