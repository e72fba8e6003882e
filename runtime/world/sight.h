#pragma once

#include <optional>

#include "runtime/world/grid_walk.h"
#include "runtime/world/terrain.h"

namespace earshot {

/// How far past its target a sight ray runs if it does not enter the target's cell.
inline constexpr double kSightOvershoot = 1;

struct Sightline {
    bool visible = false;
    /// Set exactly when it is not visible. May lie outside the map. It is the target's own, open cell if the
    /// target stands exactly on a corner and the line passes that without entering the cell.
    std::optional<Cell> blocked_at;
    Vec2 end;           ///< Where the line met a blocked cell, or else the target.
    double walked = 0;  ///< The distance to where the line entered the last cell tested.
};

/// Sight has no range, cone or height, and only blocked cells stop it. `visit(Cell)` is called for each cell
/// tested, from the first to the target's or the one that blocks.
template <class Visit>
Sightline trace_sight(const Terrain& terrain, Vec2 from, Vec2 to, Visit visit) {
    const Cell goal = cell_of(to);
    const double gap = distance(from, to);
    const Vec2 direction = gap > 0 ? (to - from) / gap : Vec2{1, 0};
    for (GridWalk walk(from, direction);; walk.step()) {
        visit(walk.cell());
        const double walked = walk.entered_at();
        if (terrain.blocked(walk.cell())) return {false, walk.cell(), from + direction * walked, walked};
        if (walk.cell() == goal) return {true, std::nullopt, to, walked};
        if (walked > gap + kSightOvershoot) return {false, goal, to, walked};
    }
}

Sightline trace_sight(const Terrain& terrain, Vec2 from, Vec2 to);

/// Whether `trace_sight` finds it visible.
bool sees(const Terrain& terrain, Vec2 from, Vec2 to);
/// The same, and quicker for one who looks again and again. `blocker` is tried first: start it at any cell,
/// and it becomes the one that last stopped the line.
bool sees(const Terrain& terrain, Vec2 from, Vec2 to, Cell& blocker);

/// The distance by which an enemy's shot falls off: where its sight ray ends. Within one cell that ray runs
/// on past the target, to a blocked cell or the first grid line more than a cell beyond.
double sight_ray_length(const Terrain& terrain, Vec2 from, Vec2 to);

}  // namespace earshot
