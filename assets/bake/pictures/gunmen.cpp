#include "assets/bake/pictures/figures.h"
#include "assets/bake/pictures/guns.h"
#include "assets/bake/pictures/materials.h"
#include "assets/bake/studio/noise.h"
#include "assets/bake/studio/palette.h"

namespace earshot::bake {
namespace {

constexpr Material kKhaki = cloth(0xB8965A, 0x80663A);
constexpr Material kWardenPlate = enamel(0x6480AC, 0x3C4E70);
constexpr Material kDuster = cloth(0xC08850, 0x84502A);
constexpr Material kDeadSkin = hide(0xBCD4A8, 0x88A078);
constexpr Material kPallor = hide(0xD8A078, 0xA06C44);
constexpr Material kScarlet = cloth(0xC02822, 0x78141A);
constexpr Material kDenim = cloth(0x54688C, 0x2A3850);

void booted_leg(const Limb& leg, double bone, double width, const Material& trousers, const Material& boot) {
    leg.upper.limb({}, {0, -bone, 0}, width, width * 0.72, trousers);
    leg.upper.egg({0.015, -bone * 0.55, 0}, {width, bone * 0.42, width * 1.02}, trousers).melt(0.03);
    leg.lower.limb({}, {0, -bone * 0.4, -0.01}, width * 0.72, width * 0.72, trousers).melt(0.02);
    leg.lower.cone({0, -bone, 0}, {0, -bone * 0.36, -0.005}, width * 0.6, width * 0.8, boot);
    leg.end.box({0, -0.035, 0.045}, {width * 0.62, 0.055, 0.14}, 0.048, boot).melt(0.04);
    leg.end.box({0, -0.085, 0.045}, {width * 0.66, 0.016, 0.148}, 0.012, kRubber);
}

void bare_arm(const Limb& arm, double bone, double width, const Material& sleeve, const Material& forearm,
              const Material& hand) {
    arm.upper.limb({}, {0, -bone, 0}, width, width * 0.75, sleeve);
    arm.upper.egg({0, -bone * 0.5, 0.01}, {width, bone * 0.38, width * 1.1}, sleeve).melt(0.02);
    arm.lower.limb({0, -0.04, 0}, {0, -bone * 0.85, 0}, width * 0.86, width * 0.58, forearm).melt(0.02);
    arm.end.box({}, {width * 0.62, 0.06, width * 0.68}, 0.035, hand);
}

/// Puts the right hand on a gun's grip and the left at `fore`, and fires it.
std::array<Limb, 2> take_up(const Skeleton& body, const Sculptor& gun, Vec3 fore, Vec3 muzzle, double flash) {
    if (body.animation.strike > 0.5) gun.flare(muzzle + Vec3{0, 0, 0.06}, flash, kFireRamp, 3);
    return reach(body, gun.frame.point(fore), gun.frame.point({0, -0.04, -0.01}));
}

void warden_head(const Sculptor& head, const Material& lens) {
    head.egg({0, -0.02, 0}, {0.1, 0.125, 0.11}, kRubber);
    head.cone({0, -0.06, 0.06}, {0, -0.105, 0.16}, 0.06, 0.042, kSteel).ribbed(0.03, 0.006);
    head.egg({0, 0.045, -0.01}, {0.138, 0.125, 0.15}, kWardenPlate);
    head.cone({0, -0.07, -0.03}, {0, 0.04, -0.01}, 0.155, 0.13, kWardenPlate).melt(0.02);
    head.box({0, -0.075, 0.13}, {0.115, 0.115, 0.13}, 0.03, kIron).cut(0.01);
    head.box({0, 0.15, 0}, {0.022, 0.1, 0.2}, 0, kWhiteEnamel).paint();
    head.box({0, 0.052, 0.125}, {0.105, 0.011, 0.045}, 0.01, kWardenPlate).turn(10);
    for (const Sculptor& side : head.sides()) {
        side.rod({0.047, -0.004, 0.07}, {0.056, -0.004, 0.115}, 0.041, kIron);
        side.egg({0.056, -0.004, 0.113}, {0.031, 0.027, 0.018}, lens);
        side.rod({0.05, -0.09, 0.07}, {0.11, -0.125, 0.11}, 0.032, kBrass);
    }
}

void warden_trunk(const Skeleton& body) {
    const Sculptor& chest = body.chest;
    chest.limb({0, -0.42, 0}, {0, -0.13, 0}, 0.17, 0.215, kKhaki).flatten(0.72);
    body.hips.egg({0, 0.01, 0}, {0.2, 0.15, 0.145}, kKhaki).melt(0.03);
    body.hips.at({0, 0, 0.135})
        .plate({{-0.07, 0.06}, {0.07, 0.06}, {0.045, -0.12}, {-0.045, -0.12}}, 0.018, 0.014, kWardenPlate);
    chest.box({0, -0.13, 0.02}, {0.195, 0.15, 0.16}, 0.09, kWardenPlate);
    chest.box({0.1, -0.09, 0.17}, {0.04, 0.025, 0.05}, 0, kHazard).paint();
    chest.cone({0, -0.37, 0.01}, {0, -0.25, 0.02}, 0.165, 0.185, kWardenPlate)
        .flatten(0.8)
        .ribbed(0.05, 0.012);
    chest.ring({0, 0.045, 0.01}, 0.09, 0.042, kScarlet).turn(15);
    body.hips.rod({0, 0.06, 0}, {0, 0.125, 0}, 0.19, kLeather).flatten(0.8);
    body.hips.box({0, 0.092, 0.15}, {0.038, 0.03, 0.015}, 0.008, kBrass);
    for (const Sculptor& side : body.hips.sides()) {
        side.box({0.125, 0.05, 0.13}, {0.042, 0.055, 0.032}, 0.015, kLeather).turn(0, 30);
        side.box({0.2, 0.02, -0.03}, {0.035, 0.07, 0.055}, 0.02, kOlive);
    }
    chest.box({0, -0.15, -0.21}, {0.15, 0.18, 0.08}, 0.025, kOlive);
    chest.box({0, -0.2, -0.29}, {0.1, 0.07, 0.012}, 0.005, kIron).ribbed(0.04, 0.008);
    chest.ball({0.07, -0.05, -0.29}, 0.024, kAlarm);
    chest.rod({-0.04, -0.05, -0.28}, {-0.04, -0.05, -0.305}, 0.035, kSteel);
    chest.rod({-0.2, -0.37, -0.2}, {0.2, -0.37, -0.2}, 0.06, kScarlet).ribbed(0.2, 0.012);
    chest.limb({0.13, 0, -0.22}, {0.2, 0.36, -0.25}, 0.012, 0.008, kSteel);
}

void poacher_head(const Sculptor& head, const AnimationState& now) {
    const double gape = 0.012 + 0.03 * std::max(now.flinch, now.aim);
    head.egg({0, 0.01, 0}, {0.098, 0.115, 0.11}, kDeadSkin);
    head.box({0, -0.105 - gape, 0.055}, {0.052, 0.028, 0.05}, 0.025, kDeadSkin).melt(0.04);
    for (const Sculptor& side : head.sides()) {
        side.ball({0.065, -0.03, 0.07}, 0.028, kDeadSkin).melt(0.015);
        side.egg({0.044, 0.008, 0.1}, {0.034, 0.028, 0.04}, kVoid).cut(0.008);
    }
    head.egg({0, -0.035, 0.112}, {0.013, 0.02, 0.03}, kVoid).cut();
    head.box({0, -0.078 - gape / 2, 0.1}, {0.048, 0.008 + gape / 2, 0.05}, 0.008, kVoid).cut();
    head.box({0, -0.07, 0.085}, {0.042, 0.01, 0.018}, 0.005, kBone);
    for (const Sculptor& side : head.sides()) {
        if (now.fall < 0.9) side.ball({0.043, 0.008, 0.082}, 0.018, kEmber);
        side.limb({0.085, 0.04, -0.04}, {0.11, -0.15, -0.06}, 0.035, 0.012, cloth(0xB0B3B6, 0x606468));
    }
    const Sculptor hat =
        head.at({0, 0.075 + 0.3 * wave(now.fall / 2), -0.12 * now.fall}, 4 - 30 * now.fall, 0, -6);
    constexpr Material kFelt = cloth(0x5C5C64, 0x36363C);
    hat.egg({}, {0.29, 0.022, 0.26}, kFelt);
    hat.cone({}, {0, 0.17, -0.01}, 0.118, 0.088, kFelt).melt(0.03);
    hat.box({0, 0.045, 0}, {0.14, 0.02, 0.14}, 0, kScarlet).paint();
    hat.ball({0.25, 0, 0.13}, 0.045, kFelt).cut();
    hat.limb({0.11, 0.04, 0}, {0.19, 0.17, -0.08}, 0.022, 0.008, kBone);
}

void poacher_coat(const Skeleton& body) {
    const Sculptor& chest = body.chest;
    chest.limb({0, -0.45, 0}, {0, -0.12, 0}, 0.14, 0.19, kDuster).flatten(0.75);
    chest.egg({0, -0.22, 0.16}, {0.095, 0.26, 0.07}, kGore).cut(0.01);
    for (int rib = 0; rib < 4; ++rib)
        chest.ring({0, -0.13 - rib * 0.055, 0.03}, 0.1 - rib * 0.006, 0.014, kBone).turn(12);
    chest.cone({0, -0.17, -0.02}, {0, 0.05, 0}, 0.33, 0.15, kDuster).flatten(0.62).fluted(11, 0.016);
    chest.box({0, -0.14, 0.2}, {0.1, 0.2, 0.13}, 0.03, kDuster).cut();
    chest.ring({0, 0.05, 0.04}, 0.085, 0.04, kScarlet).turn(22);
    chest.limb({0.07, 0.02, 0.13}, {0.11, -0.19, 0.17}, 0.04, 0.018, kScarlet).flatten(0.5);
    body.hips.rod({0, 0.03, 0}, {0, 0.1, 0}, 0.165, kRubber).flatten(0.82);
    for (int shell = -3; shell <= 3; ++shell) {
        body.hips.at({}, 0, shell * 19)
            .rod({0, 0.025, 0.145}, {0, 0.105, 0.145}, 0.017, shell == 0 ? kBrass : kRedEnamel);
    }
    const double trail = (4 + 9 * body.animation.pace + 4 * wave(body.animation.phase * 2 + 0.25)) *
                             (1 - body.animation.fall) -
                         70 * ease(0.2, 0.5, body.animation.fall) * ease(0.9, 0.5, body.animation.fall);
    const Sculptor skirt = body.hips.at({0, 0.04, 0}, trail * 0.7);
    skirt.cone({0, -0.68, 0}, {}, 0.41, 0.2, kDuster)
        .flatten(0.8 - 0.35 * body.animation.fall)
        .fluted(10, 0.028);
    skirt.cone({0, -0.8, 0.2}, {0, -0.02, 0.13}, 0.31, 0.08, cloth(0x58201A, 0x301210)).cut();
    for (int tear = 0; tear < 9; ++tear) {
        skirt.at({}, 0, 50 + tear * 32)
            .limb({0, -0.7, 0.36}, {0, -0.6 + 0.12 * hash_noise(tear), 0.3}, 0.065, 0.012, kDuster)
            .cut();
    }
}

void stoker_trunk(const Skeleton& body) {
    const Sculptor& chest = body.chest;
    chest.egg({0, -0.1, -0.02}, {0.37, 0.23, 0.24}, kPallor);
    chest.egg({0, -0.39, 0.07}, {0.35, 0.29, 0.32}, kPallor).melt(0.06);
    chest.egg({0, 0.07, -0.04}, {0.2, 0.12, 0.15}, kPallor).melt(0.06);
    for (const Sculptor& side : chest.sides())
        side.egg({0.14, -0.13, 0.16}, {0.15, 0.1, 0.1}, kPallor).melt(0.02);
    for (const Sculptor& side : chest.sides())
        side.box({0.2, -0.2, 0}, {0.035, 0.45, 0.5}, 0, kLeather).paint();
    chest.box({0.04, -0.38, 0.38}, {0.01, 0.15, 0.1}, 0, kGore).turn(0, 0, 14).paint();
    for (int stitch = 0; stitch < 4; ++stitch) {
        chest.box({0.015 + stitch * 0.016, -0.28 - stitch * 0.065, 0.38}, {0.04, 0.008, 0.1}, 0, kGore)
            .paint();
    }
    body.hips.egg({0, -0.03, 0}, {0.33, 0.2, 0.27}, kDenim);
    body.hips.rod({0, -0.01, 0.04}, {0, 0.08, 0.05}, 0.345, kLeather).flatten(0.92);
    body.hips.box({0, 0.03, 0.365}, {0.07, 0.055, 0.02}, 0.015, kSteel);
    chest.rod({0, -0.06, -0.22}, {0, -0.06, -0.47}, 0.3, kHazard);
    chest.rod({0, -0.06, -0.46}, {0, -0.06, -0.5}, 0.22, kGunmetal).fluted(10, 0.03);
    chest.ring({0, -0.06, -0.34}, 0.295, 0.025, kIron).turn(90);
    chest.ball({0, -0.06, -0.49}, 0.07, kBrass);

    const Sculptor head = body.head.scaled(1.12);
    head.egg({}, {0.115, 0.125, 0.12}, kPallor);
    head.ring({0, 0.04, 0}, 0.11, 0.018, kLeather);
    head.box({0, -0.02, 0.08}, {0.112, 0.135, 0.07}, 0.055, kSteel);
    head.box({0, 0.025, 0.15}, {0.088, 0.03, 0.03}, 0.008, kVoid).cut();
    for (int vent = -1; vent <= 1; ++vent)
        head.box({vent * 0.04, -0.08, 0.15}, {0.01, 0.035, 0.03}, 0, kVoid).cut();
    if (body.animation.fall < 0.9) head.box({0, 0.025, 0.125}, {0.074, 0.016, 0.012}, 0.01, kAlarm);
}

}  // namespace

void sculpt_warden(const Sculptor& stage, const AnimationState& animation) {
    constexpr BodyProportions kBuild{.hip_height = 0.89,
                                     .hip_width = 0.12,
                                     .stance = 0.25,
                                     .shoulder_width = 0.275,
                                     .arm_bone = 0.32,
                                     .neck = {0, 0.21, 0.04},
                                     .hunch = 7,
                                     .twist = -26};
    const Skeleton body = pose(stage, kBuild, animation);
    warden_trunk(body);
    warden_head(body.head.scaled(1.14), animation.fall < 0.9 ? kPlasma : kGunmetal);
    for (const Limb& leg : body.legs) {
        booted_leg(leg, kBuild.leg_bone, 0.12, kKhaki, kLeather);
        leg.upper.box({0.075, -0.14, 0.03}, {0.055, 0.11, 0.09}, 0.04, kWardenPlate)
            .turn(0, 0, 6)
            .ribbed(0.075, 0.008);
        leg.lower.egg({0, -0.02, 0.06}, {0.072, 0.095, 0.055}, kWardenPlate);
    }
    const Sculptor gun = wield(body, {-0.15, -0.27, 0.24}, {-0.12, -0.12, 0.27}, -16, 58).scaled(1.3);
    sculpt_carbine(gun);
    for (const Limb& arm : take_up(body, gun, {0, 0, 0.2}, {0, 0.045, 0.5}, 0.22)) {
        bare_arm(arm, kBuild.arm_bone, 0.084, kKhaki, kKhaki, kRubber);
        arm.upper.egg({0.02, -0.005, 0}, {0.122, 0.11, 0.125}, kWardenPlate);
        arm.upper.box({0, -0.06, 0}, {0.2, 0.014, 0.2}, 0, kWhiteEnamel).paint();
        arm.lower.cone({0, -0.25, 0}, {0, -0.1, 0}, 0.056, 0.072, kWardenPlate);
    }
    bleed(body.ground, body.chest.at({-0.04, -0.16, 0.17}), animation, kGore);
}

void sculpt_poacher(const Sculptor& stage, const AnimationState& animation) {
    constexpr BodyProportions kBuild{.hip_height = 0.88,
                                     .hip_width = 0.09,
                                     .stance = 0.16,
                                     .spine = 0.48,
                                     .shoulder_width = 0.22,
                                     .arm_bone = 0.31,
                                     .neck = {0, 0.19, 0.05},
                                     .hunch = 13,
                                     .twist = -22,
                                     .stride = 0.28};
    const Skeleton body = pose(stage, kBuild, animation);
    poacher_coat(body);
    poacher_head(body.head.scaled(1.15), animation);
    for (const Limb& leg : body.legs)
        booted_leg(leg, kBuild.leg_bone, 0.085, cloth(0x54647A, 0x2A3444), kLeather);
    const Sculptor gun = wield(body, {-0.2, -0.34, 0.14}, {-0.1, -0.24, 0.1}, 16, 52).scaled(1.25);
    sculpt_double_barrel(gun, {});
    for (const Limb& arm : take_up(body, gun, {0, 0, 0.22}, {0, 0.045, 0.48}, 0.23)) {
        bare_arm(arm, kBuild.arm_bone, 0.062, kDuster, kDeadSkin, kDeadSkin);
        arm.lower.cone({0, -0.13, 0}, {0, 0.02, 0}, 0.075, 0.056, kDuster).fluted(5, 0.01);
    }
    bleed(body.ground, body.chest.at({0.02, -0.2, 0.14}), animation, kGore);
}

void sculpt_stoker(const Sculptor& stage, const AnimationState& animation) {
    constexpr BodyProportions kBuild{.hip_height = 0.78,
                                     .hip_width = 0.18,
                                     .stance = 0.3,
                                     .leg_bone = 0.37,
                                     .spine = 0.62,
                                     .shoulder_width = 0.41,
                                     .arm_bone = 0.38,
                                     .neck = {0, 0.22, 0.12},
                                     .hunch = 6,
                                     .twist = -20,
                                     .stride = 0.24,
                                     .girth = 0.3};
    const Skeleton body = pose(stage, kBuild, animation);
    stoker_trunk(body);
    for (const Limb& leg : body.legs) {
        booted_leg(leg, kBuild.leg_bone, 0.165, kDenim, kIron);
        leg.lower.box({0, -0.03, 0.1}, {0.09, 0.1, 0.045}, 0.04, kHazard);
        leg.end.egg({0, -0.04, 0.13}, {0.1, 0.06, 0.08}, kSteel);
    }
    const Sculptor gun = wield(body, {-0.36, -0.46, 0.3}, {-0.17, -0.42, 0.33}, 8, 56).scaled(1.7);
    sculpt_minigun(gun, {.cycle = animation.strike / 2});
    for (const Limb& arm : take_up(body, gun, {0.03, 0.09, 0.2}, {0, 0.04, 0.52}, 0.2)) {
        bare_arm(arm, kBuild.arm_bone, 0.12, kPallor, kPallor, kLeather);
        arm.lower.cone({0, -0.31, 0}, {0, -0.17, 0}, 0.085, 0.112, kLeather);
    }
    for (const Sculptor& side : body.chest.sides()) {
        const Sculptor guard = side.at({0.41, 0.04, 0}, 0, 0, -24);
        guard.box({}, {0.17, 0.095, 0.175}, 0.085, kHazard);
        for (const double x : {-0.04, 0.07})
            guard.box({x, 0, 0}, {0.022, 0.3, 0.3}, 0, kIron).turn(0, 0, 25).paint();
        for (const double x : {-0.05, 0.07})
            guard.cone({x, 0.08, 0}, {x * 1.3, 0.22, 0}, 0.04, 0.005, kSteel);
    }
    const Vec3 feed = body.chest.frame.local_point(gun.frame.point({-0.06, 0.03, 0.1}));
    if (animation.fall == 0)
        body.chest.curl({{{-0.25, -0.2, -0.35}, {-0.7, -0.5, -0.3}, feed + Vec3{-0.35, -0.35, 0}, feed}},
                        0.04, 0.04, kBrass);
    bleed(body.ground, body.chest.at({-0.08, -0.25, 0.32}), animation, kGore);
}

}  // namespace earshot::bake
