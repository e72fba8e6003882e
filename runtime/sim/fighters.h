#pragma once

#include <optional>

#include "runtime/sim/world.h"

// What a match adds to the tick. Each function needs a World that was started with a MatchRole. Scores and
// the clock are the business of `Match`.

namespace earshot {

inline constexpr int kShieldTicks = 90;
/// After dying. Fire or use brings a player back from the earlier of the two.
inline constexpr int kRespawnTicks = 3 * kTicksPerSecond;
inline constexpr int kEarliestRespawnTicks = kTicksPerSecond;

/// The player spawns at the end of the next tick.
void join_match(World& world, int slot);
/// At once, along with the player's projectiles.
void leave_match(World& world, int slot);

/// The spawn point that `slot` would be given now, or -1 if the level has none.
int choose_spawn(const World& world, int slot);
int return_ticks(const PickupRules& item);

/// False outside a match.
inline bool is_shielded(const World& world, int slot) {
    return world.match != nullptr &&
           (world.match->truce != 0 || world.match->fighters[slot].shield_ticks > 0);
}

/// Where a shot that looks `rewind` ticks back finds a player; nowhere unless alive both then and now.
/// Outside a match it does not look back.
std::optional<Vec2> rewound_place(const World& world, int slot, int rewind);

}  // namespace earshot
