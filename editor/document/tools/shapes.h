#pragma once

#include <vector>

#include "editor/document/region.h"
#include "formats/model/tile.h"

namespace earshot {

/// From `from` to `to`, each cell sharing a side with the one before, so a wall drawn along it has no gap.
std::vector<Cell> line_cells(Cell from, Cell to);
/// The square that a brush of that size covers with the pointer at `at`.
CellRect brush_square(Vec2 at, int size);
/// The cells whose centres lie in the ellipse that fits the rectangle.
Region ellipse_region(CellRect rect);
/// The cells that touch the outside by a side or a corner.
Region rim_of(const Region& region);
/// The cells of the same tile that join `start` by their sides. Empty if it is outside the map.
Region flood_region(const Tiles& tiles, Cell start);
/// Every cell of the same tile as `sample`.
Region matching_region(const Tiles& tiles, Cell sample);

}  // namespace earshot
