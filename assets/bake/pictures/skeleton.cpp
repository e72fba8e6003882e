#include "assets/bake/pictures/skeleton.h"

#include "assets/bake/studio/noise.h"

namespace earshot::bake {
namespace {

constexpr double kAnkleHeight = 0.1;

/// Two equal bones from `root` towards `goal`, with the joint pushed towards `bend`.
Limb jointed(Model* model, Vec3 root, Vec3 goal, double bone, Vec3 bend, Vec3 front, bool right) {
    const Vec3 line = unit(goal - root);
    const double half = std::min(length(goal - root) / 2, bone * 0.995);
    const Vec3 out = unit(bend - line * dot(bend, line));
    const Vec3 joint = root + line * half + out * std::sqrt(bone * bone - half * half);
    const Vec3 end = root + line * (half * 2);
    const auto hang = [&](Vec3 at, Vec3 up) {
        const Frame frame = upright(at, up, front);
        return Sculptor{model, right ? frame.mirrored() : frame};
    };
    return {hang(root, root - joint), hang(joint, joint - end), hang(end, joint - end)};
}

Limb posed_leg(const Skeleton& skeleton, int side) {
    const BodyProportions& build = skeleton.proportions;
    const AnimationState& now = skeleton.animation;
    const Sculptor ground = skeleton.ground.sides()[side];
    const double phase = now.phase + side * 0.5;
    const double lift = saturate(-wave(phase)) * now.pace;
    const double planted = (side == 0 ? 0.1 : -0.1) * (1 + now.aim);
    const Vec3 standing{build.stance * (1 - 0.25 * now.pace), kAnkleHeight + lift * 0.22,
                        mix(planted, cowave(phase) * build.stride, now.pace)};
    const Vec3 sprawled{build.stance * 1.3, kAnkleHeight, build.leg_bone * (side == 0 ? 1.9 : 1.55)};
    const double down = ease(0.3, 1, now.fall);
    const Vec3 foot = mix(standing, sprawled, down);
    const Vec3 front = ground.frame.vector({0.25, down, 1 - down});
    Limb leg = jointed(ground.model, skeleton.hips.sides()[side].frame.point({build.hip_width, 0, 0}),
                       ground.frame.point(foot), build.leg_bone, front * mix(build.knees, 1.0, down), front,
                       side == 1);
    const Vec3 ankle = leg.end.frame.origin;
    leg.end = ground.at({}, lift * 28 - cowave(phase) * now.pace * 14 - down * 65, 14);
    leg.end.frame.origin = ankle;
    return leg;
}

}  // namespace

Skeleton pose(const Sculptor& stage, const BodyProportions& proportions, const AnimationState& animation) {
    const double down = ease(0.15, 0.95, animation.fall);
    const double up = 1 - down;
    const double swing = cowave(animation.phase) * animation.pace;
    const double sway = wave(animation.phase) * animation.pace;
    const double breath = cowave(animation.phase) * (1 - animation.pace);
    Skeleton skeleton{.proportions = proportions, .animation = animation};
    skeleton.ground = stage.at({}, 0, proportions.sprawl * ease(0, 0.8, animation.fall));

    const double crouch =
        0.045 * std::abs(swing) + 0.03 * animation.aim + 0.03 * animation.flinch - 0.006 * breath;
    const double height =
        mix(proportions.hip_height - crouch, proportions.girth, ease(0, 0.9, animation.fall));
    skeleton.hips = skeleton.ground.at({sway * 0.025, height, -0.06 * animation.flinch}, -88 * down * down,
                                       -swing * 8, sway * 3);
    const double lean =
        proportions.hunch * up + 4 * animation.pace - 22 * animation.flinch - 3 * animation.strike - breath;
    const double twist = proportions.twist * up * (0.6 + 0.4 * animation.aim) + swing * 13;
    skeleton.chest =
        skeleton.hips.at({}, lean).at({0, proportions.spine, 0}, 0, twist, 9 * animation.flinch - sway * 5);
    skeleton.head = skeleton.chest.at(proportions.neck, 0, swing * 6 - twist - 50 * down)
                        .at({}, -proportions.hunch * up - 14 * animation.flinch, 0, 12 * animation.flinch);
    skeleton.legs = {posed_leg(skeleton, 0), posed_leg(skeleton, 1)};
    return skeleton;
}

std::array<Limb, 2> reach(const Skeleton& skeleton, Vec3 left_hand, Vec3 right_hand) {
    const BodyProportions& build = skeleton.proportions;
    const AnimationState& now = skeleton.animation;
    const auto arm = [&](int side, Vec3 hand) {
        const Frame shoulder = skeleton.chest.sides()[side].frame.moved({build.shoulder_width, -0.02, 0});
        const Vec3 flung =
            mix(Vec3{1.1, side == 0 ? -0.6 : -1.1, 0.8}, Vec3{0.8, -1.6, -0.1}, ease(0.5, 1, now.fall));
        const double loose = std::max(ease(0, 0.2, now.fall), side == 0 ? now.flinch * 0.8 : 0);
        const Vec3 bend = shoulder.vector({0.7, -0.6, -0.55 * (1 - now.fall)});
        return jointed(skeleton.chest.model, shoulder.origin,
                       mix(hand, shoulder.point(flung * std::min(build.arm_bone, 0.4)), loose),
                       build.arm_bone, bend, shoulder.vector({0, 0.8, 0.6}), side == 1);
    };
    return {arm(0, left_hand), arm(1, right_hand)};
}

Sculptor wield(const Skeleton& skeleton, Vec3 carried, Vec3 aimed, double pitch, double yaw) {
    const AnimationState& now = skeleton.animation;
    const Vec3 chest = skeleton.ground.frame.local_point(skeleton.chest.frame.origin);
    const Vec3 held = chest + mix(carried, aimed, now.aim) + Vec3{0, 0, -0.05 * now.strike};
    const double dropped = ease(0.05, 0.8, now.fall);
    return skeleton.ground.at(mix(held, Vec3{-0.55, 0.07, 0.05}, dropped),
                              (pitch * (1 - now.aim) - 4 * now.strike - 35 * now.flinch) * (1 - dropped),
                              yaw * (1 - now.aim) * (1 - dropped) + 20 * dropped, 80 * dropped);
}

void bleed(const Sculptor& ground, const Sculptor& wound, const AnimationState& animation,
           const Material& blood) {
    if (animation.flinch == 0 && animation.fall == 0) return;
    wound.egg({}, {0.075, 0.09, 0.035}, blood);
    const double spread = 0.16 + animation.fall * 0.9;
    for (int drop = 0; drop < 18 && animation.fall < 0.6; ++drop) {
        const Vec3 flight =
            Vec3{signed_hash_noise(drop, 1), signed_hash_noise(drop, 2) + 0.3, hash_noise(drop, 3)} * spread;
        wound.limb(flight * 0.75, flight, 0.006, 0.01 + 0.018 * hash_noise(drop, 4), blood);
    }
    const double pool = ease(0.5, 1, animation.fall);
    for (int puddle = 0; puddle < 6 && pool > 0.1; ++puddle) {
        const double radius = (0.16 + 0.16 * hash_noise(puddle, 5)) * pool;
        Solid& solid = ground.egg(
            {signed_hash_noise(puddle, 6) * 0.35 - 0.15, 0, signed_hash_noise(puddle, 7) * 0.45 - 0.25},
            {radius, 0.02, radius}, blood);
        if (puddle > 0) solid.melt(0.03);
    }
}

}  // namespace earshot::bake
