#include "editor/document/tools/building.h"

#include "editor/document/tools/fittings.h"

namespace earshot {
namespace {

constexpr int kMaxDoorWallThickness = 3;

bool is_floor_at(const Tiles& tiles, Cell cell) {
    return tile_at(tiles, cell) == Tile::Floor;
}

bool is_plain_wall_at(const Tiles& tiles, Cell cell) {
    return tiles.contains(cell) && is_plain_wall(tiles[cell]);
}

void move_exit(Transaction& edit, Cell to) {
    const Tiles& tiles = edit.level().tiles;
    if (!tiles.contains(to)) return;
    for (auto old = tiles.values().begin();
         (old = std::find(old, tiles.values().end(), Tile::Exit)) != tiles.values().end(); ++old) {
        const Cell cell = tiles.cell_at(old - tiles.values().begin());
        if (cell != to) edit.set_tile(cell, wall_beside(tiles, cell));
    }
    edit.set_tile(to, Tile::Exit);
}

/// The strip of cells along one side of the rectangle, `out` steps beyond it, without its ends.
CellRect side_strip(CellRect rect, Cell side, int out) {
    CellRect strip{rect.begin + Cell{1, 1}, rect.end - Cell{1, 1}};
    if (side.x != 0)
        strip.end.x = (strip.begin.x = side.x > 0 ? rect.end.x - 1 + out : rect.begin.x - out) + 1;
    if (side.y != 0)
        strip.end.y = (strip.begin.y = side.y > 0 ? rect.end.y - 1 + out : rect.begin.y - out) + 1;
    return strip;
}

/// How many cells of the strip are wall that a room looks onto from beyond the side.
int facing_wall_cells(const Tiles& tiles, CellRect rect, Cell side, int out) {
    int count = 0;
    for_each_cell(intersection(side_strip(rect, side, out), tiles.bounds()), [&](Cell cell) {
        const bool beyond_open = !tiles.contains(cell + side) || is_floor_at(tiles, cell + side);
        if (tiles[cell] != Tile::Floor && beyond_open) ++count;
    });
    return count;
}

CellRect snapped_to_walls(const Tiles& tiles, CellRect rect) {
    CellRect snapped = rect;
    for (const Cell side : kSides) {
        const int standing = facing_wall_cells(tiles, rect, side, 0);
        const int outside = facing_wall_cells(tiles, rect, side, 1);
        const int inside = facing_wall_cells(tiles, rect, side, -1);
        // One cell is only a wall crossing the strip, or a pillar.
        if (std::max(outside, inside) <= std::max(standing, 1)) continue;
        Cell& corner = side.x + side.y > 0 ? snapped.end : snapped.begin;
        corner = corner + side * (outside >= inside ? 1 : -1);
    }
    return snapped.size().x >= 3 && snapped.size().y >= 3 ? snapped : rect;
}

bool borders_floor_outside(const Tiles& tiles, CellRect room, Cell cell) {
    return std::ranges::any_of(
        kSides, [&](Cell side) { return !room.contains(cell + side) && is_floor_at(tiles, cell + side); });
}

std::vector<Paint> plan_door_along(const Tiles& tiles, Cell cell, Tile door, Cell through) {
    const Cell across{through.y, through.x};
    const auto framed = [&](Cell at) {
        return is_wall(tile_at(tiles, at + across)) && is_wall(tile_at(tiles, at - across));
    };
    if (!framed(cell)) return {};
    std::vector<Paint> paints{{cell, door}};
    for (const Cell step : {through, through * -1}) {
        for (Cell at = cell + step; !is_floor_at(tiles, at); at = at + step) {
            if (!is_plain_wall_at(tiles, at) || !framed(at) || paints.size() == kMaxDoorWallThickness)
                return {};
            paints.push_back({at, Tile::Floor});
        }
    }
    return paints;
}

std::optional<Cell> best_side(const Tiles& tiles, Cell cell, Vec2 wanted, int floor_cells) {
    if (!is_plain_wall_at(tiles, cell)) return std::nullopt;
    std::optional<Cell> best;
    for (const Cell side : kSides) {
        if (!is_floor_at(tiles, cell + side) || !is_floor_at(tiles, cell + side * floor_cells)) continue;
        if (!best || dot(corner_of(side), wanted) > dot(corner_of(*best), wanted)) best = side;
    }
    return best;
}

}  // namespace

Tile wall_beside(const Tiles& tiles, Cell cell) {
    for (const Cell side : kSides) {
        if (is_plain_wall_at(tiles, cell + side)) return tiles[cell + side];
    }
    return Tile::Concrete;
}

std::vector<Paint> paints_of(const Region& cells, Tile tile) {
    std::vector<Paint> paints;
    cells.for_each([&](Cell cell) { paints.push_back({cell, tile}); });
    return paints;
}

void paint(Transaction& edit, std::span<const Paint> paints, Symmetry symmetry) {
    const Level& level = edit.level();
    std::vector<EntityId> on_walls;
    for (const EntityKind kind : {EntityKind::Secret, EntityKind::Intel}) {
        for (const Entity& entity : level.entities.of(kind)) {
            if (is_wall(tile_at(level.tiles, entity.cell()))) on_walls.push_back(entity.id);
        }
    }

    std::optional<Cell> exit;
    for (const GridTransform& image : symmetry_images(symmetry, level.tiles.size())) {
        for (const Paint& one : paints) {
            if (one.tile == Tile::Exit) exit = one.cell;
            if (one.tile != Tile::Exit) edit.set_tile(image(one.cell), one.tile);
        }
    }
    if (exit) move_exit(edit, *exit);

    std::erase_if(on_walls, [&](EntityId id) {
        return is_wall(tile_at(level.tiles, level.entities.find(id)->cell()));
    });
    edit.remove(on_walls);
}

std::vector<Paint> plan_room(const Tiles& tiles, CellRect rect, Tile wall) {
    const CellRect room = snapped_to_walls(tiles, intersection(rect, tiles.bounds()));
    const CellRect floor{room.begin + Cell{1, 1}, room.end - Cell{1, 1}};
    std::vector<Paint> paints;
    for_each_cell(room, [&](Cell cell) {
        if (floor.contains(cell)) {
            paints.push_back({cell, Tile::Floor});
        } else if (tiles[cell] == Tile::Floor ||
                   (is_plain_wall_at(tiles, cell) && !borders_floor_outside(tiles, room, cell))) {
            paints.push_back({cell, wall});
        }
    });
    return paints;
}

std::vector<Paint> plan_door(const Tiles& tiles, Cell cell, Tile door) {
    if (tiles.value_or(cell, Tile::Exit) == Tile::Exit) return {};
    std::vector<Paint> along_x = plan_door_along(tiles, cell, door, {1, 0});
    std::vector<Paint> along_y = plan_door_along(tiles, cell, door, {0, 1});
    return along_y.empty() || (!along_x.empty() && along_x.size() <= along_y.size()) ? along_x : along_y;
}

std::optional<Cell> secret_direction(const Tiles& tiles, Cell cell, Vec2 wanted) {
    return best_side(tiles, cell, wanted, kSecretSlideCells);
}

std::optional<Cell> open_face(const Tiles& tiles, Cell cell, Vec2 wanted) {
    return best_side(tiles, cell, wanted, 1);
}

}  // namespace earshot
