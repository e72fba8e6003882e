#include "formats/model/rooms.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

#include "formats/model/flood_fill.h"
#include "formats/model/neighbours.h"

namespace earshot {
namespace {

/// Wall that stands free and is no longer than this each way is a pillar.
constexpr int kMaxPillarSide = 3;

/// Wide floor is one of a square of four floor cells. A passage is wide floor that joins wider floor.
enum class Space : std::uint8_t { Other, Wide, Passage };
using Spaces = Grid<Space>;

Space space_at(const Spaces& spaces, Cell cell) {
    return spaces.value_or(cell, Space::Other);
}

Spaces wide_floor(const Tiles& tiles) {
    Spaces spaces(tiles.size());
    for_each_cell({{}, tiles.size() - Cell{1, 1}}, [&](Cell corner) {
        const std::array square{corner, corner + Cell{1, 0}, corner + Cell{0, 1}, corner + Cell{1, 1}};
        if (!std::ranges::all_of(square, [&](Cell cell) { return tiles[cell] == Tile::Floor; })) return;
        for (const Cell cell : square) spaces[cell] = Space::Wide;
    });
    return spaces;
}

CellRect bounds_of_cells(std::span<const Cell> cells) {
    CellRect bounds;
    for (const Cell cell : cells) bounds = enclosing(bounds, spanning(cell, cell));
    return bounds;
}

/// A straight line of wide floor, from one edge of it to the other.
struct Gap {
    Cell first;
    Cell across;
    int width = 0;

    Gap moved(Cell by) const { return {first + by, across, width}; }
};

/// How wide the floor is at the gap's place, up to twice the gap; 0 where any of the gap is shut.
int width_at(const Spaces& spaces, const Gap& gap) {
    const auto open = [&](int i) { return space_at(spaces, gap.first + gap.across * i) != Space::Other; };
    int end = 0;
    while (end < 2 * gap.width && open(end)) ++end;
    if (end < gap.width) return 0;
    int begin = 0;
    while (end - begin < 2 * gap.width && open(begin - 1)) --begin;
    return end - begin;
}

/// Marks the passage that begins at `first`, if one does: equal gaps in a row, with wider floor at both ends.
void mark_passage(const Tiles& tiles, Spaces& spaces, Cell first, Cell across) {
    if (space_at(spaces, first - across) != Space::Other) return;
    Gap gap{first, across};
    while (gap.width <= kMaxPassageWidth && space_at(spaces, first + across * gap.width) != Space::Other)
        ++gap.width;
    const Cell along{across.y, across.x};
    const int before = width_at(spaces, gap.moved(along * -1));
    if (gap.width > kMaxPassageWidth || before <= gap.width) return;
    int length = 1;
    while (width_at(spaces, gap.moved(along * length)) == gap.width) ++length;
    const int after = width_at(spaces, gap.moved(along * length));
    // A short gap that is little narrower than the floor round it lies between two pilasters of one room.
    if (after <= gap.width || (length < gap.width && std::max(before, after) < 2 * gap.width)) return;
    if (is_pillar(tiles, first - across) || is_pillar(tiles, first + across * gap.width)) return;
    for_each_cell(spanning(first, first + across * (gap.width - 1) + along * (length - 1)),
                  [&](Cell cell) { spaces[cell] = Space::Passage; });
}

/// Visits each joined area of that space, line by line.
template <class Visit>
void for_each_area(const Spaces& spaces, Space space, Visit visit) {
    Grid<std::uint8_t> seen(spaces.size());
    const auto enter = [&](Cell cell) {
        return space_at(spaces, cell) == space && std::exchange(seen[cell], 1) == 0;
    };
    for_each_cell(spaces.bounds(), [&](Cell first) {
        if (spaces[first] == space && seen[first] == 0) visit(flood_fill(first, enter));
    });
}

/// Whether the area is only where passages bend or meet.
bool is_junction(const Spaces& spaces, std::span<const Cell> area) {
    const Cell size = bounds_of_cells(area).size();
    const int side = std::min(size.x, size.y);
    if (side > kMaxPassageWidth || std::max(size.x, size.y) > 2 * side) return false;
    std::ptrdiff_t mouths = 0;
    for (const Cell cell : area) {
        mouths += std::ranges::count_if(
            kSides, [&](Cell step) { return space_at(spaces, cell + step) == Space::Passage; });
    }
    return mouths >= std::ptrdiff_t{2} * side;
}

/// Junctions become passage, and passages that part no two rooms become room.
void reclassify_passages(Spaces& spaces) {
    Grid<int> area_of(spaces.size(), kNoRoom);
    int areas = 0;
    for_each_area(spaces, Space::Wide, [&](const std::vector<Cell>& area) {
        const bool junction = is_junction(spaces, area);
        for (const Cell cell : area) {
            if (junction) spaces[cell] = Space::Passage;
            if (!junction) area_of[cell] = areas;
        }
        ++areas;
    });
    for_each_area(spaces, Space::Passage, [&](const std::vector<Cell>& passage) {
        std::set<int> joined;
        for (const Cell cell : passage) {
            for (const Cell step : kSides) joined.insert(area_of.value_or(cell + step, kNoRoom));
        }
        joined.erase(kNoRoom);
        if (joined.size() >= 2) return;
        for (const Cell cell : passage) spaces[cell] = Space::Wide;
    });
}

Room room_over(std::span<const Cell> cells) {
    Vec2 sum;
    for (const Cell cell : cells) sum = sum + centre_of(cell);
    const Vec2 centre = sum / static_cast<double>(cells.size());
    const auto off_centre = [centre](Cell cell) {
        return dot(centre_of(cell) - centre, centre_of(cell) - centre);
    };
    return {std::ranges::min(cells, {}, off_centre), static_cast<int>(cells.size()), bounds_of_cells(cells)};
}

}  // namespace

bool is_pillar(const Tiles& tiles, Cell start) {
    std::set<Cell> seen;
    CellRect bounds;
    bool small = true;
    flood_fill(
        start,
        [&](Cell cell) {
            if (!small || tile_at(tiles, cell) == Tile::Floor || !seen.insert(cell).second) return false;
            bounds = enclosing(bounds, spanning(cell, cell));
            small = std::max(bounds.size().x, bounds.size().y) <= kMaxPillarSide;
            return true;
        },
        kRing);
    return small && !bounds.empty();
}

int Rooms::at_or_beside(Cell cell) const {
    if (at(cell) != kNoRoom) return at(cell);
    for (const std::span<const Cell> steps : {std::span<const Cell>(kSides), std::span<const Cell>(kRing)}) {
        for (const Cell step : steps) {
            if (at(cell + step) != kNoRoom) return at(cell + step);
        }
    }
    return kNoRoom;
}

Rooms find_rooms(const Tiles& tiles) {
    Spaces spaces = wide_floor(tiles);
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        if (spaces[cell] == Space::Other) return;
        mark_passage(tiles, spaces, cell, {1, 0});
        mark_passage(tiles, spaces, cell, {0, 1});
    });
    if (std::ranges::count(spaces.values(), Space::Passage) > 0) reclassify_passages(spaces);

    Rooms rooms{.room_of = Grid<int>(tiles.size(), kNoRoom)};
    for_each_area(spaces, Space::Wide, [&](const std::vector<Cell>& cells) {
        for (const Cell cell : cells) rooms.room_of[cell] = static_cast<int>(rooms.list.size());
        rooms.list.push_back(room_over(cells));
    });
    return rooms;
}

}  // namespace earshot
