#pragma once

#include <vector>

#include "formats/model/level.h"
#include "formats/model/rooms.h"
#include "formats/model/rules.h"

namespace earshot {

inline constexpr int kNoEncounter = -1;
/// Enemies fight together if their posts are this many steps apart with no door between them: a cry's reach.
inline constexpr int kNeighbourSteps = 6;
/// Or this many inside one room, where a fight in the middle is heard at both ends.
inline constexpr int kRoommateSteps = 20;

/// A level's enemies, in groups that fight together. They follow from the level alone, so that any runs of it
/// add up.
struct Encounters {
    std::vector<std::vector<int>> enemies;  ///< Indexes in the level, rising; the groups by their first.
    std::vector<int> of_enemy;              ///< An index in `enemies`; kNoEncounter for an unknown type.
};

Encounters find_encounters(const Level& level, const Rules& rules, const Rooms& rooms);

}  // namespace earshot
