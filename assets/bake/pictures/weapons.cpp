#include "assets/bake/pictures/catalogue.h"
#include "assets/bake/pictures/guns.h"
#include "assets/bake/pictures/materials.h"
#include "assets/bake/studio/lighting.h"

// Weapons in hand. Places are measured from the eye: x to its left, y up, z ahead.

namespace earshot::bake {
namespace {

constexpr Camera kEye{.size = {320, 240}, .centre = {160, 120}, .zoom = 600, .range = 0.8};
constexpr Material kGlove{
    .colour = hex(0x6C4024), .stain = hex(0x402212), .wear = 0.7, .gloss = 0.4, .bumps = 0.14};
constexpr Material kGlovePad = hide(0x3C3E44, 0x24262A);
constexpr Material kStitching = cloth(0xAC7C48, 0x784424);
constexpr Material kFingertip{.colour = hex(0xD09868), .stain = hex(0xAC6E3C), .wear = 0.4, .gloss = 0.15};
constexpr Material kSleeve = cloth(0x4A5E2C, 0x28361A);

/// One frame of handling a weapon. Shares run from 0 to 1.
struct Handling {
    Action action;
    double kick = 0;
    double flash = 0;
    double tilt = 0;  ///< Turned aside to be loaded.
    double load = 0;  ///< The left hand moved from its hold to the magazine.
};

enum class Drill : std::uint8_t { Pistol, Automatic, Pump, Break, Saw, Launcher };

/// The left hand's work, measured on the gun.
struct Support {
    Vec3 hold;
    double radius = 0;
    Vec3 magazine;
    Vec3 draw;  ///< How far the magazine moves as the action opens.
};

struct Armament {
    std::string_view name;
    void (*sculpt)(const Sculptor&, const Action&);
    Drill drill = Drill::Automatic;
    Vec3 muzzle;  ///< On the gun.
    Vec3 place;   ///< Of the muzzle, from the eye.
    double pitch = 0;
    double yaw = 0;
    double kick = 0;   ///< Degrees.
    double flash = 0;  ///< Its radius.
    Support support;
    std::span<const unsigned> flame = kFireRamp;
};

constexpr auto kArmoury = std::to_array<Armament>({
    {"pistol",
     sculpt_pistol,
     Drill::Pistol,
     {0, 0.036, 0.19},
     {-0.008, -0.04, 0.85},
     -4,
     10,
     12,
     0.12,
     {{}, 0.018, {0.012, -0.125, -0.02}, {0, -0.1, -0.03}}},
    {"mp5",
     sculpt_minigun,
     Drill::Automatic,
     {0, 0.04, 0.57},
     {-0.015, -0.09, 1.08},
     -9,
     9,
     1,
     0.2,
     {{0, 0.03, 0.2}, 0.052, {0.04, -0.05, 0.14}, {0.05, -0.1, 0}}},
    {"shotgun",
     sculpt_pump_gun,
     Drill::Pump,
     {0, 0.05, 0.6},
     {-0.012, -0.052, 1},
     -6.5,
     10,
     7,
     0.17,
     {{0, 0.008, 0.36}, 0.03, {0.015, -0.03, 0.16}, {0.03, -0.04, -0.03}}},
    {"super_shotgun",
     sculpt_double_barrel,
     Drill::Break,
     {0, 0.045, 0.54},
     {-0.01, -0.056, 0.98},
     -8,
     8,
     9,
     0.21,
     {{0, -0.002, 0.29}, 0.044, {0.06, 0.03, 0.03}, {}}},
    {"chainsaw", sculpt_chainsaw, Drill::Saw, {0, 0, 0.6}, {0.01, -0.085, 1.25}, -14.5, 15, -4, 0, {}},
    {"rocket_launcher",
     sculpt_launcher,
     Drill::Launcher,
     {0, 0.06, 0.58},
     {-0.02, -0.115, 1.18},
     -9,
     9,
     5,
     0.27,
     {{0, 0.05, 0.24}, 0.055, {0.01, 0.05, 0.46}, {0, 0, 0.14}}},
    {"plasma_rifle",
     sculpt_plasma_rifle,
     Drill::Automatic,
     {0, 0.048, 0.55},
     {-0.015, -0.085, 1.08},
     -9,
     10,
     1.5,
     0.17,
     {{0, 0.012, 0.3}, 0.03, {0.07, 0.015, 0.1}, {0.07, -0.05, 0}},
     kPlasmaRamp},
});

/// A left hand in a fingerless glove, round a bar that lies along y, with its palm on +x and its fingers
/// passing +z.
void fist(const Sculptor& hand, double radius, Vec3 elbow) {
    const double out = radius + 0.009;
    const Vec3 wrist{out + 0.008, -0.02, -0.06};
    hand.box({out + 0.003, 0, -0.008}, {0.016, 0.042, 0.04}, 0.016, kGlove);
    hand.limb({out, -0.005, -0.02}, wrist, 0.026, 0.025, kGlove).melt(0.012);
    const Vec3 thumb{out * 0.2, 0.036, -out - 0.004};
    hand.limb({out, 0.015, -0.03}, thumb, 0.02, 0.0135, kGlove).melt(0.008);
    for (const double y : {0.022, -0.004})
        hand.box({out, y, -0.03}, {0.06, 0.0009, 0.06}, 0, kStitching).turn(-25).paint();
    hand.limb(thumb, {-out * 0.85, 0.042, -out * 0.45}, 0.0135, 0.0115, kGlove);
    hand.limb({-out * 0.85, 0.042, -out * 0.45}, {-out, 0.04, 0.012}, 0.0105, 0.0095, kFingertip);
    hand.egg({out * 0.75, 0.026, -0.04}, {0.016, 0.012, 0.016}, kGlovePad).turn(0, 0, -30);
    for (int finger = 0; finger < 4; ++finger) {
        const auto joint = [&](int number) {
            const double turns = 0.06 + number * 0.03 / (out * kTurn);
            return Vec3{cowave(turns) * out, 0.031 - finger * 0.0205, wave(turns) * out};
        };
        for (int bone = 0; bone < 3; ++bone)
            hand.limb(joint(bone), joint(bone + 1), 0.0115 - bone * 0.0006, 0.0105 - bone * 0.0006,
                      bone == 0 ? kGlove : kFingertip);
        hand.ball(joint(0) + Vec3{0.008, 0, 0.004}, 0.009, kGlovePad);
    }
    hand.box({out + 0.017, 0, -0.014}, {0.005, 0.028, 0.02}, 0.005, kGlovePad).ribbed(0.014, 0.002);
    const Sculptor arm = hand.in(upright(wrist, hand.frame.local_point(elbow) - wrist));
    arm.cone({}, {0, 0.04, 0}, 0.027, 0.033, kGlove);
    arm.rod({0, 0.008, 0}, {0, 0.022, 0}, 0.032, kGlovePad);
    arm.ring({0, 0.05, 0}, 0.03, 0.011, kSleeve);
    arm.cone({0, 0.05, 0}, {0, 0.5, 0}, 0.037, 0.068, kSleeve).ribbed(0.045, 0.003);
}

void left_hand(const Sculptor& eye, const Sculptor& gun, const Armament& arm, const Handling& now) {
    const Vec3 elbow = eye.frame.point({0.17, -0.36, 0.42});
    if (arm.drill == Drill::Saw) {
        fist(gun.at({0.085, -0.045, 0.12}, 0, 35), 0.011, elbow);
        return;
    }
    if (arm.drill == Drill::Pistol && now.load == 0) {
        fist(gun.at({0.003, -0.07, 0}, 12), 0.024, elbow);
        return;
    }
    const Support& support = arm.support;
    const Sculptor part =
        arm.drill == Drill::Break && now.load == 0 ? broken_barrels(gun, now.action.open) : gun;
    const Vec3 pumped{0, 0, arm.drill == Drill::Pump ? -0.08 * now.action.cycle : 0};
    const Vec3 place =
        mix(support.hold + pumped, support.magazine + support.draw * now.action.open, now.load);
    // Under the gun, palm up, thumb on the near side.
    fist(part.at(place, 0, 0, -62).at({}, 90).at({}, 0, 180).sides()[1], mix(support.radius, 0.016, now.load),
         elbow);
    if (now.load > 0 && (arm.drill == Drill::Pump || arm.drill == Drill::Break))
        sculpt_shell(part.at(place + Vec3{0, 0.006, 0.035}));
}

Picture in_hand(const Armament& arm, const Handling& now, Palette& palette) {
    Model model;
    const Sculptor eye = Sculptor{&model}.at({0, 0, kEye.range}, 0, 180);
    // The saw leans over, to show the flat of its bar.
    const Sculptor rest =
        eye.at(arm.place, arm.pitch, arm.yaw, arm.drill == Drill::Saw ? 32 : 0).at(arm.muzzle * -1);
    const bool breaks = arm.drill == Drill::Break;
    const Vec3 recoil = Vec3{0, 0, -0.003} * (arm.kick * now.kick);
    const Sculptor gun = rest.at(
        recoil + Vec3{0.012, arm.drill == Drill::Pistol ? 0.03 : 0.012, breaks ? 0.14 : 0.11} * now.tilt,
        -arm.kick * now.kick - (breaks                       ? 16
                                : arm.drill == Drill::Pistol ? 20
                                                             : 5) *
                                   now.tilt,
        13 * now.tilt, (breaks ? -8 : 20) * now.tilt);
    arm.sculpt(gun, now.action);
    fist(gun.at({0, -0.045, -0.012}, 12).sides()[1], 0.017, eye.frame.point({-0.22, -0.36, 0.25}));
    left_hand(eye, gun, arm, now);
    if (now.flash > 0 && arm.flash > 0)
        gun.flare(arm.muzzle, arm.flash * now.flash, arm.flame, static_cast<int>(now.flash * 10 + arm.kick));
    return render_model(model, kEye, palette);
}

/// The frame at rest, then the shot.
std::vector<Handling> firing(Drill drill) {
    if (drill == Drill::Automatic || drill == Drill::Saw) {
        return {{},
                {.action = {.cycle = 0.66}, .kick = 1, .flash = 1},
                {.action = {.cycle = 0.33}, .kick = 0.6, .flash = 0.7}};
    }
    if (drill == Drill::Pump) {
        return {{},
                {.kick = 0.4, .flash = 1},
                {.kick = 1, .flash = 0.55},
                {.kick = 0.5, .tilt = 0.2},
                {.action = {.cycle = 1}, .kick = 0.3, .tilt = 0.45},
                {.action = {.cycle = 0.4}, .tilt = 0.25}};
    }
    const bool spent = drill == Drill::Launcher;
    return {{},
            {.action = {.cycle = 0.3, .empty = spent}, .kick = 0.3, .flash = 1},
            {.action = {.cycle = 1, .empty = spent}, .kick = 1, .flash = 0.5},
            {.action = {.cycle = 0.3}, .kick = 0.6},
            {.kick = 0.2}};
}

std::vector<Handling> reloading(Drill drill) {
    if (drill == Drill::Saw) return {{.tilt = 0.2}, {.action = {.cycle = 0.5}, .tilt = 0.4}, {.tilt = 0.1}};
    if (drill == Drill::Break) {
        return {{.tilt = 0.5},
                {.action = {.open = 0.7, .empty = true}, .tilt = 0.9},
                {.action = {.open = 1, .empty = true}, .tilt = 1, .load = 1},
                {.action = {.open = 1}, .tilt = 1},
                {.kick = 0.2, .tilt = 0.7},
                {.tilt = 0.3}};
    }
    return {{.action = {.empty = true}, .tilt = 0.5},
            {.action = {.open = 0.5, .empty = true}, .tilt = 0.9, .load = 1},
            {.action = {.open = 1, .empty = true}, .tilt = 1, .load = 1},
            {.action = {.open = 0.5}, .tilt = 1, .load = 1},
            {.kick = 0.25, .tilt = 0.85, .load = 1},
            {.action = {.cycle = 0.8}, .tilt = 0.35}};
}

}  // namespace

void add_weapons(Catalogue& catalogue) {
    for (const Armament& arm : kArmoury) {
        const std::string name(arm.name);
        const auto add = [&](const char* action, const std::vector<Handling>& frames) {
            catalogue.add_animation(
                name + action, "weapons/" + name, static_cast<int>(frames.size()),
                [&arm, frames](int frame, Palette& palette) { return in_hand(arm, frames[frame], palette); });
        };
        add("_loaded", firing(arm.drill));
        add("_outofammo", {{.action = {.empty = true}}, {.action = {.empty = true}, .tilt = 0.08}});
        add("_reload", reloading(arm.drill));
    }
}

}  // namespace earshot::bake
