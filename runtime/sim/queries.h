#pragma once

#include <vector>

#include "runtime/sim/world.h"

// Questions for overlays, checks and bots. None changes the World: a search or flood works in the caller's
// own PathSearch or NoiseFlood, which can then be inspected. For sight and noise themselves, call
// `trace_sight` and `NoiseFlood::spread` on `world.terrain`, or on a copy of it with doors forced.

namespace earshot {

/// An enemy stands still when its goal is nearer than this, or in its own sub-cell.
inline constexpr double kArrivalDistance = 0.45;
inline bool has_arrived(Vec2 at, Vec2 goal) {
    return distance(at, goal) < kArrivalDistance || sub_cell_of(at) == sub_cell_of(goal);
}

struct RouteOptions {
    float weight = kGameWeight;
    int expansion_limit = kNoExpansionLimit;
};

/// The search that this enemy would make, counting lamps and the other enemies.
PathResult find_enemy_route(const World& world, PathSearch& search, int enemy, Vec2 to,
                            const RouteOptions& options = {});
/// Counts lamps, but no enemies.
PathResult find_route(const World& world, PathSearch& search, Vec2 from, Vec2 to,
                      const RouteOptions& options = {});

/// The indexes of the enemies that a noise alerts. One of unknown type counts as living.
std::vector<int> enemies_reached(const World& world, const NoiseFlood& flood);

}  // namespace earshot
