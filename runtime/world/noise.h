#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "runtime/core/arena.h"
#include "runtime/world/terrain.h"

namespace earshot {

struct NoiseCell {
    Cell cell;
    int steps = 0;
    int came_from = 0;  ///< The place in the flood of the cell before it; the source's own is 0.
};

/// The cells that one noise reaches. Keep it between floods: a flood then allocates nothing, and its cost
/// does not depend on the size of the map.
class NoiseFlood {
public:
    NoiseFlood() = default;
    explicit NoiseFlood(Cell map_size);

    /// Floods through unblocked cells, side to side, for up to `range` steps. The source is step 0 even if
    /// it is blocked. A range of 0 or a source outside the map reaches nothing.
    void spread(const Terrain& terrain, Cell source, int range);

    /// Nearest first.
    std::span<const NoiseCell> cells() const { return cells_.first(count_); }
    std::optional<int> steps_to(Cell cell) const;
    /// From the source to the cell, both included. Empty if the noise does not get there.
    std::vector<Cell> route_to(Cell cell) const;

private:
    const NoiseCell* find(Cell cell) const;

    Cell size_;
    Arena arena_;
    std::span<NoiseCell> cells_;
    /// Each map cell's place in `cells_`. It is believed only if that entry names the cell, so nothing is
    /// ever cleared.
    std::span<std::uint32_t> places_;
    std::uint32_t count_ = 0;
};

}  // namespace earshot
