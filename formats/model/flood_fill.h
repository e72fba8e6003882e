#pragma once

#include <span>
#include <utility>
#include <vector>

#include "formats/model/geometry.h"

namespace earshot {

/// Spreads from `cells`, breadth first, and returns them with all that it reached, in that order.
/// `enter(cell, from)` says whether a neighbour is taken. It must refuse cells off the map and those it has
/// taken.
template <class Enter>
std::vector<Cell> flood_from(std::vector<Cell> cells, Enter enter, std::span<const Cell> steps = kSides) {
    for (std::size_t next = 0; next < cells.size();) {
        const Cell from = cells[next++];
        for (const Cell step : steps) {
            if (enter(from + step, from)) cells.push_back(from + step);
        }
    }
    return cells;
}

/// As `flood_from`, with an `enter(cell)` that is asked about `seed` too.
template <class Enter>
std::vector<Cell> flood_fill(Cell seed, Enter enter, std::span<const Cell> steps = kSides) {
    if (!enter(seed)) return {};
    return flood_from({seed}, [&](Cell cell, Cell) { return enter(cell); }, steps);
}

}  // namespace earshot
