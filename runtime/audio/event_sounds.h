#pragma once

#include "runtime/audio/mixer.h"
#include "runtime/sim/world.h"

namespace earshot {

/// How the player in `slot` hears an event of the World's last tick.
Cue cue_of(const World& world, const Event& event, int slot = 0);

/// Plays the sounds of the World's last tick.
void play_event_sounds(Mixer& mixer, const World& world, int slot = 0);

}  // namespace earshot
