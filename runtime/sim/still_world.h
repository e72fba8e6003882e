#pragma once

#include "runtime/sim/world.h"

namespace earshot {

/// As `start_world`, for a World that is mostly asked about. The room for planning routes, which is most of a
/// World's memory, is allocated only when an enemy first plans.
World start_still_world(const Level& level, const Rules& rules, const StartOptions& options = {});

}  // namespace earshot
