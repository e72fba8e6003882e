#pragma once

#include "editor/analysis/solver/progression.h"
#include "runtime/sim/world.h"

// Players that drive the real tick.

namespace earshot {

/// One tick, facing a point.
void tick_facing(World& world, Vec2 target, Command command);

/// Tries steps in every direction from every position that steps lead to, on a fine lattice, and gives
/// whether the player's x can pass `goal_x`. It looks no farther back than where it starts.
bool can_get_past(const Level& level, const Rules& rules, double goal_x);

/// Plays at random with a proof's cheats, firing and using all the time, and gives whether that finished the
/// level. It knows nothing of the solver.
bool finishes_by_chance(const Level& level, const Rules& rules, std::uint64_t seed, int ticks);

/// Walks the route, opening what is in its way, and gives whether the level is then finished. It does not
/// fight.
bool finishes_by(const WinningRoute& route, const Level& level, const Rules& rules);

}  // namespace earshot
