#pragma once

#include "runtime/sim/world.h"

namespace earshot {

/// As `start_world`, for a World that is mostly asked about. The room for routes and noises, which is most of
/// a World's memory, is allocated only when it is first needed.
World start_still_world(const Level& level, const Rules& rules, const StartOptions& options = {});
/// A still World in the same state, with the same terrain.
World copy_world(const World& world);

}  // namespace earshot
