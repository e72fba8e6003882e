#pragma once

#include <optional>

#include "runtime/world/terrain.h"

namespace earshot {

/// The cell that Use lands on from that pose: the exit, a secret, a door or a wall. Nothing if none is near.
std::optional<Cell> used_cell(const Terrain& terrain, Pose pose);

}  // namespace earshot
