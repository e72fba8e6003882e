#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "formats/model/grid.h"

namespace earshot {

/// A stretch of grid line, from one cell corner to another.
struct Edge {
    Cell from;
    Cell to;
};

/// A set of cells.
class Region {
public:
    Region() = default;
    explicit Region(CellRect rect);
    /// The cells of `within` that pass the test.
    Region(CellRect within, const std::function<bool(Cell)>& test);
    explicit Region(std::span<const Cell> cells);

    bool operator==(const Region&) const = default;

    bool empty() const { return bounds_.empty(); }
    /// The smallest rectangle that holds it.
    CellRect bounds() const { return bounds_; }
    bool contains(Cell cell) const { return mask_.value_or(cell - bounds_.begin, 0) != 0; }
    std::size_t count() const;
    std::vector<Edge> outline() const;

    template <class Visit>
    void for_each(Visit visit) const {
        for_each_cell(mask_.bounds(), [&](Cell cell) {
            if (mask_[cell] != 0) visit(cell + bounds_.begin);
        });
    }

private:
    CellRect bounds_;
    Grid<std::uint8_t> mask_;
};

Region united(const Region& a, const Region& b);
Region subtracted(const Region& from, const Region& taken);

}  // namespace earshot
