#pragma once

#include <optional>
#include <string>

#include "formats/model/level.h"
#include "formats/model/rules.h"

// What several benchmarks work on.

namespace earshot {

/// One of the game's real levels, such as "depot", if they are at hand.
std::optional<Level> real_level(const std::string& name);
inline constexpr const char* kNoRealLevels = "the game's levels are absent";

/// Rooms of 7 by 7 joined by doors, with two locked halves, a secret a row, and all enemies to be killed.
/// `furnished` rooms hold an enemy, a lamp and a pickup each. `side` is a multiple of 16.
Level room_grid(int side, int furnished);
/// 1024 by 1024, with 10,000 entities.
Level largest_room_grid();

}  // namespace earshot
