#pragma once

#include "assets/bake/pictures/skeleton.h"

// The six enemies. Each stands on y = 0 and is kFigureHeight tall, whatever its size in play.

namespace earshot::bake {

inline constexpr double kFigureHeight = 1.85;

/// A masked rifleman with a radio on his back.
void sculpt_warden(const Sculptor& stage, const AnimationState& animation);
/// A gaunt corpse in a wide hat and a long coat.
void sculpt_poacher(const Sculptor& stage, const AnimationState& animation);
/// A bloated foundry hand with a minigun.
void sculpt_stoker(const Sculptor& stage, const AnimationState& animation);
/// A skull-headed beast that runs on its knuckles.
void sculpt_gnasher(const Sculptor& stage, const AnimationState& animation);
/// A winged polyp that trails its tentacles.
void sculpt_drifter(const Sculptor& stage, const AnimationState& animation);
/// A furnace on legs, with a cannon for each arm.
void sculpt_colossus(const Sculptor& stage, const AnimationState& animation);

}  // namespace earshot::bake
