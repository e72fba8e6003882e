#pragma once

#include <cstdint>

#include "formats/model/level.h"

namespace earshot {

/// Rooms joined by openings, doors, locks and secrets, with keys, enemies, an objective, and lamps on and off
/// cell centres. One in four is a cave of scattered walls instead. About one in six cannot be finished.
Level random_level(std::uint64_t seed);

}  // namespace earshot
