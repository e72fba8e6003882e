#pragma once

#include <span>
#include <vector>

#include "formats/model/entity.h"
#include "runtime/world/terrain.h"

namespace earshot {

/// Finds an entity of a list near a place without looking at the rest.
class EntityIndex {
public:
    /// The list must outlive this.
    explicit EntityIndex(std::span<const Entity> entities);

    /// One that is nearer than `reach`, or null. With `room`, only one in sight there counts. An entity of
    /// the list finds only those before it, so that a pair is found once.
    const Entity* nearer_than(double reach, const Entity& to, const Terrain* room = nullptr) const;
    const Entity* in(CellRect cells) const;

private:
    /// Those in one column of cells, from `top` up to `bottom`.
    std::span<const Entity* const> column(int x, int top, int bottom) const;

    std::vector<const Entity*> by_cell_;
    std::vector<Cell> cells_;  ///< Theirs, so that a search need not visit them.
};

/// Whether a distance is below a threshold by more than rounding explains.
constexpr bool is_below(double gap, double min) {
    return gap < min - 1e-9;
}

}  // namespace earshot
