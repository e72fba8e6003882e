#pragma once

#include <optional>

#include "runtime/world/grid_walk.h"
#include "runtime/world/terrain.h"

namespace earshot {

struct Sightline {
    bool visible = false;
    std::optional<Cell> blocked_at;  ///< Set exactly when it is not visible. May lie outside the map.
    Vec2 end;                        ///< The target if it is visible, else where the line met `blocked_at`.
    double walked = 0;               ///< The distance to where the line entered the last cell tested.
};

/// Sight has no range, cone or height, and only blocked cells stop it. `visit(Cell)` is called for each cell
/// tested, from the first to the target's or the one that blocks.
template <class Visit>
Sightline trace_sight(const Terrain& terrain, Vec2 from, Vec2 to, Visit visit) {
    const Cell goal = cell_of(to);
    GridWalk walk(from, to - from);
    visit(walk.cell());
    while (!terrain.blocked(walk.cell()) && walk.cell() != goal) {
        // A target on the edge of its cell must not be walked past.
        const Cell left = goal - walk.cell();
        walk.step(left.x == 0 ? Axis::Y : left.y == 0 ? Axis::X : walk.next_axis());
        visit(walk.cell());
    }
    const double share = walk.entered_at();
    const double walked = share * distance(from, to);
    if (!terrain.blocked(walk.cell())) return {true, std::nullopt, to, walked};
    return {false, walk.cell(), from + (to - from) * share, walked};
}

Sightline trace_sight(const Terrain& terrain, Vec2 from, Vec2 to);

inline bool sees(const Terrain& terrain, Vec2 from, Vec2 to) {
    return trace_sight(terrain, from, to).visible;
}

/// The distance by which an enemy's shot falls off: where its sight ray ends. Within one cell that ray runs
/// on past the target, to a blocked cell or the first grid line more than a cell beyond.
double sight_ray_length(const Terrain& terrain, Vec2 from, Vec2 to);

}  // namespace earshot
