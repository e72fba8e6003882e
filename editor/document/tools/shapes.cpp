#include "editor/document/tools/shapes.h"

#include <utility>

#include "formats/model/flood_fill.h"

namespace earshot {

std::vector<Cell> line_cells(Cell from, Cell to) {
    const Cell reach{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell step{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    std::vector<Cell> cells{from};
    for (Cell taken; taken != reach;) {
        // The line leaves a cell through whichever side it meets first.
        const bool across =
            (2 * taken.x + 1) * std::int64_t{reach.y} < (2 * taken.y + 1) * std::int64_t{reach.x};
        ++(across ? taken.x : taken.y);
        cells.push_back(from + Cell{taken.x * step.x, taken.y * step.y});
    }
    return cells;
}

CellRect brush_square(Vec2 at, int size) {
    const Cell first = cell_of(at - Vec2{1, 1} * ((size - 1) / 2.0));
    return {first, first + Cell{size, size}};
}

Region ellipse_region(CellRect rect) {
    const Vec2 centre = (corner_of(rect.begin) + corner_of(rect.end)) / 2;
    const Vec2 radius = corner_of(rect.size()) / 2;
    return {rect, [&](Cell cell) {
                const Vec2 offset = centre_of(cell) - centre;
                return length({offset.x / radius.x, offset.y / radius.y}) <= 1;
            }};
}

Region rim_of(const Region& region) {
    return {region.bounds(), [&](Cell cell) {
                return region.contains(cell) && std::ranges::any_of(kSides, [&](Cell side) {
                           return !region.contains(cell + side) ||
                                  !region.contains(cell + side + Cell{-side.y, side.x});
                       });
            }};
}

Region flood_region(const Tiles& tiles, Cell start) {
    if (!tiles.contains(start)) return {};
    Grid<std::uint8_t> seen(tiles.size());
    return Region(flood_fill(start, [&](Cell cell) {
        return tiles.contains(cell) && tiles[cell] == tiles[start] && std::exchange(seen[cell], 1) == 0;
    }));
}

Region matching_region(const Tiles& tiles, Cell sample) {
    if (!tiles.contains(sample)) return {};
    return {tiles.bounds(), [&](Cell cell) { return tiles[cell] == tiles[sample]; }};
}

}  // namespace earshot
