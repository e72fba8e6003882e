#pragma once

#include "editor/analysis/solver/stealth_guards.h"

namespace earshot {

/// Takes each enemy that moves in turn, lets it go wherever in its zone suits the player best, and shuts the
/// spots that the player still cannot come to unnoticed. No wait or lure can open those. Afterwards
/// `distances` must be spread again.
void shut_spots_of_patrols(const World& world, const StealthMap& map, const GuardFacts& guards, KeySet keys,
                           StealthDistances& distances, StealthBudget& budget);

}  // namespace earshot
