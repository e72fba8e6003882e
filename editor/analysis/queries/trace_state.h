#pragma once

#include <string>

#include "runtime/sim/world.h"

namespace earshot {

/// One line of `earshot trace`, without its line end: a JSON object that docs/cli.md describes.
std::string trace_state(const World& world);

}  // namespace earshot
