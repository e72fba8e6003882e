#include "assets/bake/pictures/figures.h"
#include "assets/bake/pictures/materials.h"
#include "assets/bake/studio/noise.h"
#include "assets/bake/studio/palette.h"

namespace earshot::bake {
namespace {

constexpr Material kCrimsonHide = hide(0xC82C24, 0x6A1016);
constexpr Material kCharredHide = hide(0x48444A, 0x26242A);
constexpr Material kTealHide = hide(0x4CB0AA, 0x1E6870);
constexpr Material kMembrane = hide(0xD07C64, 0x9A4C64);
constexpr Material kIchor = hide(0xA8B840, 0x5C7A28);
constexpr Material kBoilerPlate = enamel(0x74849A, 0x343C4A);

/// A horseshoe of fangs that point along `way` in y.
void fangs(const Sculptor& jaw, Vec3 reach_out, int count, double way) {
    for (int tooth = 0; tooth < count; ++tooth) {
        const double turns = (tooth / (count - 1.0) - 0.5) * 0.46;
        const Vec3 root{wave(turns) * reach_out.x, 0, cowave(turns) * reach_out.z};
        const double size = reach_out.y * (tooth % 3 == 1 ? 1.45 : 0.85);
        jaw.limb(root, root + Vec3{0, way * size, 0.01}, 0.012 + size * 0.13, 0.004, kBone);
    }
}

void gnasher_head(const Sculptor& head, double gape, bool alive) {
    head.egg({0, -0.08, 0.03}, {0.17, 0.16, 0.17}, kGore);
    if (alive) head.egg({0, -0.1, 0.15}, {0.08, 0.05 + gape * 0.05, 0.07}, glow(0xF2701A, 0x8A140A));
    const Sculptor skull = head.at({}, 12 - gape * 20);
    skull.egg({0, 0.06, 0.03}, {0.21, 0.15, 0.2}, kBone);
    skull.box({0, 0.005, 0.23}, {0.125, 0.06, 0.15}, 0.055, kBone).melt(0.07);
    for (const Sculptor& side : skull.sides()) {
        side.limb({0.04, 0.1, 0.23}, {0.18, 0.17, 0.13}, 0.03, 0.04, kBone).melt(0.02);
        side.egg({0.115, 0.075, 0.2}, {0.065, 0.036, 0.07}, kVoid).turn(0, 0, 24).cut(0.01);
        side.egg({0.035, 0.03, 0.375}, {0.018, 0.03, 0.04}, kVoid).cut();
    }
    for (const Sculptor& side : skull.sides()) {
        if (alive) side.egg({0.112, 0.075, 0.175}, {0.04, 0.022, 0.03}, kEmber).turn(0, 0, 24);
        side.curl({{{0.15, 0.12, 0}, {0.36, 0.24, -0.12}, {0.46, 0.05, 0.02}, {0.36, -0.04, 0.26}}}, 0.07,
                  0.008, kCharredHide);
    }
    fangs(skull.at({0, -0.04, 0.19}), {0.115, 0.07, 0.17}, 9, -1);
    const Sculptor jaw = head.at({0, -0.13, 0}, 14 + gape * 30);
    jaw.box({0, -0.035, 0.18}, {0.135, 0.045, 0.18}, 0.045, kCrimsonHide);
    jaw.egg({0, 0.02, 0.18}, {0.1, 0.04, 0.15}, kGore).cut();
    fangs(jaw.at({0, 0, 0.18}), {0.125, 0.06, 0.16}, 6, 1);
}

void gnasher_trunk(const Skeleton& body) {
    const Sculptor& chest = body.chest;
    chest.egg({0, -0.1, -0.04}, {0.38, 0.36, 0.33}, kCrimsonHide);
    body.hips.limb({}, {0, 0.25, 0.2}, 0.2, 0.21, kCrimsonHide).melt(0.1);
    chest.limb({}, body.proportions.neck, 0.24, 0.17, kCrimsonHide).melt(0.06);
    for (const Sculptor& side : chest.sides())
        side.egg({0.15, -0.12, 0.2}, {0.16, 0.15, 0.12}, kCrimsonHide).melt(0.02);
    for (int stripe = 0; stripe < 5; ++stripe)
        chest.box({0, 0.06 - stripe * 0.12, -0.24}, {0.5, 0.022, 0.26}, 0.02, kCharredHide).turn(-12).paint();
    chest.egg({0, -0.42, 0.12}, {0.17, 0.24, 0.14}, hide(0xD89060, 0x9A4A30)).ribbed(0.09, 0.02);
    // The spines of a corpse would stick through the floor.
    for (int spine = 0; spine < (body.animation.fall < 0.7 ? 5 : 0); ++spine) {
        const Sculptor back = chest.at({0, -0.14 - spine * 0.075, 0}, -48 - spine * 20);
        const double size = 1 - spine * 0.12;
        back.egg({0, 0.32, 0}, {0.2 * size, 0.07, 0.11}, kCharredHide);
        back.limb({0, 0.33, 0}, {0, 0.36 + 0.3 * size, -0.08}, 0.055, 0.006, kBone);
        for (const Sculptor& side : back.sides())
            side.limb({0.17, 0.28, 0}, {0.3 * size, 0.34 + 0.2 * size, -0.06}, 0.042, 0.005, kBone);
    }
    const double lash = wave(body.animation.phase + 0.2) * 0.25;
    const double lift = 1 - body.animation.fall;
    body.hips.curl({{{0, 0, -0.1},
                     {0, -0.25, -0.45 * lift},
                     {lash, -0.4, -0.62 * lift},
                     {lash * 1.5, 0.75 * lift - 0.7, -0.58 * lift}}},
                   0.11, 0.012, kCrimsonHide);
}

void talons(const Sculptor& paw, double size) {
    for (int claw = -1; claw <= 1; ++claw) {
        const Vec3 knuckle = Vec3{claw * 0.075, -0.02, 0.11} * size;
        paw.limb({}, knuckle, 0.07 * size, 0.045 * size, kCharredHide);
        paw.limb(knuckle, knuckle + Vec3{claw * 0.03, -0.07, 0.12} * size, 0.034 * size, 0.005, kBone);
    }
}

void drifter_wing(const Sculptor& wing) {
    const Vec3 wrist{0.3, 0.34, 0};
    const std::array<Vec3, 3> tips{{{0.76, 0.22, 0}, {0.66, -0.16, 0}, {0.36, -0.36, 0}}};
    wing.plate({{0, 0.04},
                {0.3, 0.34},
                {0.76, 0.22},
                {0.62, 0.13},
                {0.59, 0},
                {0.66, -0.16},
                {0.51, -0.12},
                {0.41, -0.2},
                {0.36, -0.36},
                {0.2, -0.2},
                {0, -0.22}},
               0.012, 0.01, kMembrane);
    wing.limb({}, wrist, 0.065, 0.038, kTealHide);
    for (const Vec3 tip : tips) wing.limb(wrist, tip, 0.03, 0.011, kTealHide);
    wing.limb(wrist, wrist + Vec3{-0.02, 0.16, 0.04}, 0.03, 0.005, kBone);
}

void drifter_bell(const Sculptor& bell, double gape, const Material& eye) {
    bell.egg({0, 0.03, 0}, {0.38, 0.36, 0.36}, kTealHide);
    bell.limb({0, 0.15, -0.02}, {0, 0.46, -0.14}, 0.26, 0.06, kTealHide).fluted(9, 0.025).melt(0.08);
    bell.cone({0, -0.38, 0}, {0, -0.1, 0}, 0.4, 0.28, kTealHide).fluted(12, 0.04).melt(0.05);
    for (const Sculptor& side : bell.sides()) {
        side.limb({0.04, 0.14, 0.35}, {0.27, 0.26, 0.2}, 0.04, 0.05, kTealHide).melt(0.03);
        side.egg({0.145, 0.1, 0.33}, {0.1, 0.055, 0.07}, kVoid).turn(0, 20, 22).cut(0.015);
    }
    const double mouth = 0.075 + gape * 0.09;
    bell.egg({0, -0.15, 0.33}, {0.24, mouth + 0.02, 0.2}, kGore).cut(0.03);
    bell.egg({0, -0.15, 0.1}, {0.17, mouth, 0.07}, kVoid);
    bell.egg({0, -0.15, 0.16}, {0.015 + 0.06 * gape, 0.015 + 0.05 * gape, 0.04}, eye);
    fangs(bell.at({0, mouth - 0.15, 0.2}), {0.2, 0.075, 0.145}, 9, -1);
    fangs(bell.at({0, -mouth - 0.16, 0.2}), {0.18, 0.06, 0.15}, 6, 1);
    for (const Sculptor& side : bell.sides()) {
        side.egg({0.14, 0.1, 0.295}, {0.075, 0.04, 0.04}, eye).turn(0, 20, 22);
        side.egg({0.135, 0.1, 0.33}, {0.011, 0.034, 0.012}, kVoid);
        side.ball({0.085, 0.285, 0.25}, 0.034, eye);
        side.ball({0.3, 0.03, 0.205}, 0.03, eye);
        for (int spot = 0; spot < 4; ++spot)
            side.at({}, -10 - spot % 2 * 30, 115 + spot * 17).ball({0, 0, 0.345}, 0.035, eye);
    }
    for (int spike = 0; spike < 4; ++spike)
        bell.at({0, 0.1, 0}, -35 - spike * 27)
            .limb({0, 0.3, 0}, {0, 0.52 - spike * 0.015, -0.04}, 0.045, 0.005, kBone);
}

void colossus_trunk(const Skeleton& body, const Material& fire) {
    const Sculptor& chest = body.chest;
    chest.box({0, -0.12, 0}, {0.31, 0.23, 0.23}, 0.13, kBoilerPlate);
    chest.rod({0, -0.14, 0.14}, {0, -0.14, 0.3}, 0.135, kVoid).cut();
    chest.box({0, 0.03, 0}, {0.4, 0.006, 0.4}, 0, kVoid).paint();
    chest.box({0, -0.32, 0}, {0.4, 0.035, 0.4}, 0, kRedEnamel).paint();
    chest.ring({0, 0.1, 0.04}, 0.17, 0.04, kGunmetal).turn(16).fluted(14, 0.012);
    chest.ball({0, -0.14, 0.08}, 0.145, fire);
    chest.ring({0, -0.14, 0.225}, 0.145, 0.026, kBrass).turn(90);
    for (int bar = -2; bar <= 2; ++bar) {
        const double half = 0.14 - bar * bar * 0.011;
        chest.rod({bar * 0.05, -0.14 - half, 0.235}, {bar * 0.05, -0.14 + half, 0.235}, 0.011, kIron);
    }
    body.hips.cone({}, {0, 0.26, 0.02}, 0.12, 0.19, kCrimsonHide).ribbed(0.055, 0.018);
    body.hips.box({0, -0.01, 0}, {0.19, 0.075, 0.14}, 0.04, kGunmetal);
    body.hips.at({0, 0, 0.15})
        .plate({{-0.1, 0.06}, {0.1, 0.06}, {0.07, -0.14}, {0, -0.22}, {-0.07, -0.14}}, 0.02, 0.012,
               kRedEnamel);
    body.hips.ball({0, -0.03, 0.17}, 0.03, kBrass);
    chest.box({0, -0.14, -0.24}, {0.11, 0.13, 0.03}, 0.01, fire);
    for (int slat = 0; slat < 4; ++slat)
        chest.box({0, -0.05 - slat * 0.06, -0.27}, {0.125, 0.016, 0.016}, 0.005, kIron);
    for (const Sculptor& side : chest.sides()) {
        side.rod({0.19, -0.26, -0.24}, {0.25, 0.3, -0.24}, 0.058, kGunmetal).ribbed(0.14, 0.01);
        side.cone({0.248, 0.28, -0.24}, {0.256, 0.36, -0.24}, 0.058, 0.08, kBrass);
        side.limb({0.256, 0.34, -0.24}, {0.26 + 0.02 * wave(body.animation.phase + 0.1), 0.43, -0.25}, 0.05,
                  0.008, fire);
        side.curl({{{0.22, -0.28, 0.12}, {0.27, -0.42, 0.17}, {0.2, -0.5, 0.14}, {0.12, -0.5, 0.08}}}, 0.022,
                  0.022, kBrass);
        for (int rivet = 0; rivet < 3; ++rivet)
            side.ball({0.215, -0.04 - rivet * 0.08, 0.222}, 0.015, kBrass);
    }
    const Sculptor head = body.head.scaled(1.15);
    head.egg({0, 0.02, 0}, {0.11, 0.105, 0.12}, kBone);
    head.box({0, -0.07, 0.06}, {0.062, 0.055, 0.06}, 0.025, kBone).melt(0.04);
    for (const Sculptor& side : head.sides())
        side.egg({0.05, 0.01, 0.105}, {0.04, 0.024, 0.045}, kVoid).turn(0, 0, 22).cut(0.008);
    head.egg({0, -0.035, 0.125}, {0.012, 0.02, 0.03}, kVoid).cut();
    for (int gap = -2; gap <= 2; ++gap)
        head.box({gap * 0.024, -0.1, 0.12}, {0.005, 0.028, 0.03}, 0, kVoid).cut();
    head.egg({0, 0.075, -0.01}, {0.118, 0.07, 0.125}, kGunmetal);
    head.profile({{0.13, 0.05}, {0.1, 0.2}, {0.03, 0.15}, {-0.04, 0.18}, {-0.13, 0.06}}, 0.014, 0.01, kBrass);
    for (const Sculptor& side : head.sides()) {
        side.egg({0.048, 0.01, 0.085}, {0.026, 0.015, 0.02}, fire);
        side.curl({{{0.07, -0.08, 0.03}, {0.17, -0.14, 0.1}, {0.2, -0.06, 0.17}, {0.17, 0.05, 0.19}}}, 0.03,
                  0.005, kBone);
    }
}

void colossus_leg(const Limb& leg, double bone) {
    leg.upper.rod({-0.05, 0, 0}, {0.11, 0, 0}, 0.1, kGunmetal).fluted(10, 0.012);
    leg.upper.limb({}, {0, -bone, 0}, 0.09, 0.06, kCrimsonHide).fluted(7, 0.012);
    leg.upper.box({0.02, -bone * 0.45, 0.04}, {0.125, bone * 0.4, 0.115}, 0.04, kBoilerPlate);
    leg.upper.box({0, -bone * 0.6, 0}, {0.2, 0.03, 0.2}, 0, kRedEnamel).paint();
    leg.lower.rod({-0.085, 0, 0}, {0.085, 0, 0}, 0.075, kBrass);
    leg.lower.box({0, -bone * 0.55, 0}, {0.095, bone * 0.4, 0.085}, 0.035, kGunmetal);
    leg.lower.at({0, -bone * 0.5, 0.1})
        .plate({{0, 0.24}, {0.1, 0.12}, {0.065, -0.15}, {-0.065, -0.15}, {-0.1, 0.12}}, 0.022, 0.018,
               kRedEnamel);
    for (const Sculptor& side : leg.lower.sides())
        side.rod({0.05, -0.06, -0.1}, {0.05, -bone, -0.09}, 0.018, kSteel);
    leg.end.ball({}, 0.085, kBrass);
    for (const double splay : {-36.0, 0.0, 36.0, 180.0}) {
        leg.end.at({}, 0, splay)
            .profile({{0, 0.02}, {0.14, 0}, {0.25, -0.1}, {0, -0.1}}, 0.042, 0.015, kBoilerPlate);
    }
}

void colossus_arm(const Limb& arm, const AnimationState& now) {
    arm.upper.limb({}, {0, -0.3, 0}, 0.095, 0.07, kCrimsonHide).fluted(7, 0.012);
    arm.upper.egg({0.02, 0.02, 0}, {0.165, 0.14, 0.175}, kRedEnamel);
    arm.upper.box({0, -0.06, 0}, {0.3, 0.018, 0.3}, 0, kBrass).paint();
    for (int spike = -1; spike <= 1; ++spike)
        arm.upper.cone({0.08, 0.1, spike * 0.08}, {0.17, 0.24, spike * 0.13}, 0.035, 0.004, kSteel);
    arm.lower.ball({}, 0.085, kBrass);
    arm.lower.rod({0, -0.04, 0}, {0, -0.27, 0}, 0.122, kBoilerPlate).fluted(8, 0.012);
    arm.lower.rod({0, -0.26, 0}, {0, -0.4, 0}, 0.066, now.fall < 0.9 ? kAlarm : kIron);
    for (const double y : {-0.3, -0.35}) arm.lower.ring({0, y, 0}, 0.07, 0.015, kIron);
    arm.lower.cone({0, -0.38, 0}, {0, -0.48, 0}, 0.075, 0.092, kGunmetal);
    arm.lower.ball({0, -0.49, 0}, 0.06, now.aim > 0.5 ? kAlarm : kVoid).cut();
    if (now.strike > 0.5) arm.lower.flare({0, -0.56, 0}, 0.25, kFireRamp, 7);
}

}  // namespace

void sculpt_gnasher(const Sculptor& stage, const AnimationState& animation) {
    const BodyProportions build{
        .hip_height = 0.78,
        .hip_width = 0.17,
        .stance = 0.25,
        .leg_bone = 0.42,
        .spine = 0.66,
        .shoulder_width = 0.4,
        .arm_bone = 0.56,
        .neck = {0, 0.2 + 0.1 * animation.fall, 0.2 - 0.22 * animation.fall},
        .hunch = 44 - 4 * animation.aim + 8 * animation.strike + 14 * animation.flinch,
        .stride = 0.32,
        .girth = 0.2,
        .sprawl = 46};
    const Skeleton body = pose(stage.at({0, 0, -0.28 * (1 - animation.fall)}), build, animation);
    gnasher_trunk(body);
    gnasher_head(body.head.at({}, 20 * animation.flinch, 45 * animation.fall).scaled(1.18),
                 std::max({0.2, animation.aim - animation.strike * 0.3, animation.flinch}),
                 animation.fall < 0.9);
    for (const Limb& leg : body.legs) {
        leg.upper.egg({0.02, -0.16, 0.02}, {0.15, 0.29, 0.18}, kCrimsonHide);
        leg.lower.limb({}, {0, -0.42, 0}, 0.1, 0.06, kCrimsonHide).melt(0.04);
        leg.lower.ball({0, -0.42, 0}, 0.2, kCharredHide).paint();
        talons(leg.end, 1);
    }
    const auto paw = [&](int side) {
        const double phase = animation.phase + 0.5 + side * 0.5;
        const Vec3 walking{0.56, 0.15 + saturate(-wave(phase)) * animation.pace * 0.25,
                           0.62 + cowave(phase) * animation.pace * 0.24};
        const Vec3 raised = mix(Vec3{0.68, 0.95, 0.72}, Vec3{0.62, 0.4, 0.8}, animation.strike);
        return body.ground.sides()[side].frame.point(mix(walking, raised, animation.aim));
    };
    for (const Limb& arm : reach(body, paw(0), paw(1))) {
        arm.upper.ball({0.02, 0, 0}, 0.19, kCrimsonHide);
        arm.upper.limb({0, -0.22, 0.02}, {0, -0.56, 0}, 0.135, 0.08, kCrimsonHide).melt(0.03);
        arm.lower.limb({0, -0.14, 0}, {0, -0.54, 0}, 0.125, 0.07, kCrimsonHide).melt(0.05);
        arm.lower.ball({0, -0.56, 0}, 0.24, kCharredHide).paint();
        arm.upper.egg({0.05, 0.04, 0}, {0.2, 0.19, 0.21}, kBone).ribbed(0.1, 0.03);
        arm.lower.egg({0.05, -0.2, 0.02}, {0.1, 0.2, 0.11}, kBone).ribbed(0.09, 0.022);
        arm.upper.limb({0.12, 0.12, 0}, {0.26, 0.36, -0.03}, 0.05, 0.005, kBone);
        arm.lower.limb({0.04, -0.06, -0.03}, {0.16, 0.14, -0.1}, 0.045, 0.005, kBone);
        talons(arm.end.at({}, 20), 1.2);
    }
    bleed(body.ground, body.chest.at({0.14, -0.16, 0.3}), animation, kGore);
}

void sculpt_drifter(const Sculptor& stage, const AnimationState& animation) {
    const double down = ease(0.1, 0.9, animation.fall);
    const double height = mix(1.19 + 0.02 * cowave(animation.phase), 0.24, down);
    const Sculptor bell = stage.at(
        {0, height, 0.14 * animation.strike},
        8 * animation.pace - 14 * animation.aim + 24 * animation.strike - 20 * animation.flinch - 32 * down,
        0, 14 * animation.flinch + 38 * down);
    drifter_bell(bell, std::max({animation.aim, animation.flinch * 0.8, down * 0.4}),
                 animation.fall < 0.7 ? kEmber : kCharredHide);
    const double beat = cowave(animation.phase) * (6 + 12 * animation.pace) - 6 + 8 * animation.aim -
                        40 * animation.strike + 15 * animation.flinch;
    for (int side = 0; side < 2; ++side) {
        const double limp = side == 0 ? -88 : -8;
        drifter_wing(
            bell.sides()[side]
                .at({0.3, 0.08, -0.08}, -50 * down, 24 - wave(animation.phase) * 14, mix(beat, limp, down))
                .scaled(1 - 0.2 * down));
    }
    for (int arm = 0; arm < 7; ++arm) {
        const Vec3 out{wave(arm / 7.0), 0, cowave(arm / 7.0)};
        const double ripple = wave(animation.phase + arm * 0.43);
        const Vec3 root = stage.frame.local_point(bell.frame.point(out * 0.22 + Vec3{0, -0.33, 0}));
        const Vec3 drift{0, 0.45 * animation.strike, 0.3 * animation.strike - 0.25 * animation.pace};
        const Vec3 tip = mix(
            out * (0.26 + 0.14 * ripple + 0.3 * animation.aim) + drift + Vec3{0, arm % 3 * 0.11 + 0.03, 0},
            out * 0.8 + Vec3{0.15, 0.03, 0}, down);
        const Vec3 upper = mix(root, tip, 0.35) + out * (0.2 + 0.08 * ripple);
        const Vec3 lower =
            mix(root, tip, 0.75) - out * (0.18 + 0.1 * ripple) + Vec3{0, 0, 0.2 * down * ripple};
        stage.curl({root, upper, lower, tip}, 0.075, 0.014, arm % 2 == 0 ? kTealHide : kMembrane);
        if (animation.fall < 0.7) stage.egg(tip, {0.026, 0.04, 0.026}, kEmber);
    }
    bleed(stage, bell.at({0.2, -0.02, 0.3}), animation, kIchor);
}

void sculpt_colossus(const Sculptor& stage, const AnimationState& animation) {
    constexpr BodyProportions kBuild{.hip_height = 0.83,
                                     .hip_width = 0.2,
                                     .stance = 0.33,
                                     .leg_bone = 0.44,
                                     .spine = 0.54,
                                     .shoulder_width = 0.42,
                                     .neck = {0, 0.19, 0.11},
                                     .hunch = 7,
                                     .stride = 0.27,
                                     .knees = -1,
                                     .girth = 0.22,
                                     .sprawl = 38};
    const Skeleton body = pose(stage, kBuild, animation);
    colossus_trunk(body, animation.fall < 0.9 ? kEmber : kCharredHide);
    for (const Limb& leg : body.legs) colossus_leg(leg, kBuild.leg_bone);
    const auto cannon = [&](int side) {
        const Vec3 lowered{0.6, -0.46, 0.2 - 0.1 * animation.pace * cowave(animation.phase + side * 0.5)};
        return body.chest.sides()[side].frame.point(
            mix(lowered, Vec3{0.55, -0.2, 0.28 - 0.04 * animation.strike}, animation.aim));
    };
    for (const Limb& arm : reach(body, cannon(0), cannon(1))) colossus_arm(arm, animation);
    if (animation.flinch > 0 || (animation.fall > 0 && animation.fall < 0.9)) {
        const int seed = static_cast<int>(animation.fall * 20);
        body.chest
            .flare({signed_hash_noise(seed) * 0.25, -0.1, 0.4}, 0.16 + 0.4 * wave(animation.fall / 2),
                   kFireRamp, seed)
            .points = animation.fall > 0 ? 0 : 5;
    }
    if (animation.fall > 0.6) bleed(body.ground, body.hips.at({0, 0.15, 0.13}), animation, kGore);
}

}  // namespace earshot::bake
