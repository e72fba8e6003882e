#pragma once

// Distances in the game's design rules, in cells. The checks hold levels to them and the map draws them.

namespace earshot {

inline constexpr double kStartEnemyClearance = 5;
inline constexpr double kStartItemClearance = 1;
inline constexpr double kSpawnSpacing = 4;

}  // namespace earshot
