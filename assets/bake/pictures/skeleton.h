#pragma once

#include <array>

#include "assets/bake/studio/model.h"

namespace earshot::bake {

/// What a figure is doing in one frame. Shares run from 0 to 1.
struct AnimationState {
    double phase = 0;   ///< Through a breath or a pair of steps.
    double pace = 0;    ///< 1 when walking.
    double aim = 0;     ///< How far the weapon is raised, or the beast has reared.
    double strike = 0;  ///< 1 as the shot or blow lands.
    double flinch = 0;
    double fall = 0;
};

/// The proportions and bearing of a two-legged figure, in metres and degrees.
struct BodyProportions {
    double hip_height = 0.9;
    double hip_width = 0.11;  ///< From the middle, as are the other widths.
    double stance = 0.19;
    double leg_bone = 0.425;
    double spine = 0.5;
    double shoulder_width = 0.25;
    double arm_bone = 0.3;
    Vec3 neck{0, 0.22, 0.03};  ///< From between the shoulders to the middle of the head.
    double hunch = 5;
    double twist = 0;  ///< Of the shoulders, to bring a long gun to bear.
    double stride = 0.33;
    double knees = 1;     ///< -1 bends them backwards.
    double girth = 0.17;  ///< The height of the hips when it lies dead.
    double sprawl = 64;   ///< How far it turns as it falls; less keeps a tall corpse within its picture.
};

/// Each bone hangs down the -y of its sculptor, with x pointing away from the body.
struct Limb {
    Sculptor upper;
    Sculptor lower;
    Sculptor end;
};

struct Skeleton {
    BodyProportions proportions;
    AnimationState animation;
    Sculptor ground;
    Sculptor hips;
    Sculptor chest;  ///< Between the shoulders.
    Sculptor head;
    std::array<Limb, 2> legs;  ///< Left, then right.
};

Skeleton pose(const Sculptor& stage, const BodyProportions& proportions, const AnimationState& animation);

/// Arms that reach for two points in the model's space, and are flung wide as the figure falls.
std::array<Limb, 2> reach(const Skeleton& skeleton, Vec3 left_hand, Vec3 right_hand);

/// Where a gun is: moving from `carried` to `aimed`, both measured from the chest along the ground's axes,
/// then dropping as its owner falls.
Sculptor wield(const Skeleton& skeleton, Vec3 carried, Vec3 aimed, double pitch, double yaw);

/// The spray from a wound at `wound`, and the pool under a corpse.
void bleed(const Sculptor& ground, const Sculptor& wound, const AnimationState& animation,
           const Material& blood);

}  // namespace earshot::bake
