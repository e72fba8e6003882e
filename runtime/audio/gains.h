#pragma once

#include "formats/model/sound.h"
#include "runtime/world/terrain.h"

namespace earshot {

/// How loud a placed sound is in each ear.
Stereo positional_gains(Pose listener, Vec2 source, bool muffled);

/// Whether a wall is in the way. A source in a blocked cell, such as a shut door, is never muffled.
bool is_muffled(const Terrain& terrain, Vec2 listener, Vec2 source);

}  // namespace earshot
