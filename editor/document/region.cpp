#include "editor/document/region.h"

#include <algorithm>

namespace earshot {
namespace {

/// Adds the edges that run along `along`, between cells that are one `across` apart.
void add_edges(const Region& region, Cell along, Cell across, std::vector<Edge>& edges) {
    const Cell size = region.bounds().size();
    const int lines = size.x * across.x + size.y * across.y;
    const int steps = size.x * along.x + size.y * along.y;
    for (int line = 0; line <= lines; ++line) {
        bool extending = false;
        for (int step = 0; step < steps; ++step) {
            const Cell cell = region.bounds().begin + across * line + along * step;
            const bool border = region.contains(cell) != region.contains(cell - across);
            if (border && !extending) edges.push_back({cell, cell});
            if (border) edges.back().to = cell + along;
            extending = border;
        }
    }
}

}  // namespace

Region::Region(CellRect rect) {
    if (rect.empty()) return;
    bounds_ = rect;
    mask_ = Grid<std::uint8_t>(rect.size(), 1);
}

Region::Region(CellRect within, const std::function<bool(Cell)>& test) {
    std::vector<Cell> cells;
    for_each_cell(within, [&](Cell cell) {
        if (test(cell)) cells.push_back(cell);
    });
    *this = Region(cells);
}

Region::Region(std::span<const Cell> cells) {
    for (const Cell cell : cells) bounds_ = enclosing(bounds_, spanning(cell, cell));
    mask_ = Grid<std::uint8_t>(bounds_.size());
    for (const Cell cell : cells) mask_[cell - bounds_.begin] = 1;
}

std::size_t Region::count() const {
    return std::ranges::count(mask_.values(), 1);
}

std::vector<Edge> Region::outline() const {
    std::vector<Edge> edges;
    add_edges(*this, {1, 0}, {0, 1}, edges);
    add_edges(*this, {0, 1}, {1, 0}, edges);
    return edges;
}

Region united(const Region& a, const Region& b) {
    return {enclosing(a.bounds(), b.bounds()),
            [&](Cell cell) { return a.contains(cell) || b.contains(cell); }};
}

Region subtracted(const Region& from, const Region& taken) {
    return {from.bounds(), [&](Cell cell) { return from.contains(cell) && !taken.contains(cell); }};
}

}  // namespace earshot
