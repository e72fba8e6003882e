#pragma once

#include <vector>

#include "editor/analysis/solver/ground.h"

namespace earshot {

constexpr Cell resting_cell(const Secret& secret) {
    return secret.cell + secret.direction * kSecretTravel;
}

/// Whether a body of that type stands in the way of the secret's slide.
bool stands_in_slide(const Entity& enemy, const EnemyRules& type, const Secret& secret);

/// The indexes of the secrets that might do harm by being pushed, or might not move. The block of any other
/// comes to rest where one can walk round it, so it is as good as an open door.
std::vector<int> risky_secrets(const Level& level, const Rules& rules, const Ground& ground);

}  // namespace earshot
