#include "assets/bake/pictures/catalogue.h"
#include "assets/bake/pictures/guns.h"
#include "assets/bake/pictures/materials.h"
#include "assets/bake/studio/lighting.h"

// Weapons in hand. Places are measured from the eye: x to its left, y up, z ahead.

namespace earshot::bake {
namespace {

constexpr Camera kEye{.size = {320, 240}, .centre = {160, 120}, .zoom = 600, .range = 0.5};
constexpr Material kGlove{
    .colour = hex(0x96643A), .stain = hex(0x643C20), .wear = 0.45, .gloss = 0.25, .bumps = 0.1};
constexpr Material kSleeve = cloth(0x566C3A, 0x34441E);

/// One frame of handling a weapon. Shares run from 0 to 1.
struct Handling {
    Action action;
    double kick = 0;
    double flash = 0;
    double tilt = 0;  ///< Turned aside to be loaded.
    double load = 0;  ///< The left hand moved from its hold to the magazine.
};

struct Armament {
    std::string_view name;
    void (*sculpt)(const Sculptor&, const Action&);
    Vec3 place;
    double pitch = 0;
    double yaw = 0;
    Vec3 muzzle;
    double flash = 0;  ///< Its radius.
    Vec3 hold;         ///< Where the left hand is, on the gun.
    double hold_radius = 0;
    Vec3 magazine;    ///< Where the left hand loads.
    Vec3 draw;        ///< How far it moves from there as the action opens.
    double kick = 0;  ///< Degrees.
};

constexpr auto kArmoury = std::to_array<Armament>({
    {"pistol",
     sculpt_pistol,
     {-0.03, -0.082, 0.29},
     -5,
     7,
     {0, 0.036, 0.2},
     0.07,
     {},
     0,
     {0, -0.11, -0.02},
     {0, -0.1, -0.03},
     13},
    {"mp5",
     sculpt_minigun,
     {-0.075, -0.175, 0.3},
     -3,
     5,
     {0, 0.05, 0.6},
     0.19,
     {0, 0.02, 0.22},
     0.045,
     {0.03, -0.06, 0.14},
     {0.05, -0.16, 0},
     1.5},
    {"shotgun",
     sculpt_pump_gun,
     {-0.06, -0.135, 0.2},
     -2,
     4,
     {0, 0.05, 0.62},
     0.19,
     {0, 0.008, 0.35},
     0.03,
     {0.01, -0.03, 0.14},
     {0.03, -0.09, -0.03},
     9},
    {"super_shotgun",
     sculpt_double_barrel,
     {-0.045, -0.135, 0.22},
     -3,
     3,
     {0, 0.05, 0.56},
     0.25,
     {0, 0.018, 0.28},
     0.036,
     {0.03, 0.07, 0.03},
     {},
     12},
    {"chainsaw", sculpt_chainsaw, {-0.1, -0.21, 0.32}, -13, 13, {}, 0, {}, 0, {}, {}, -5},
    {"rocket_launcher",
     sculpt_launcher,
     {-0.11, -0.205, 0.27},
     -3,
     6,
     {0, 0.06, 0.58},
     0.24,
     {0, 0.045, 0.25},
     0.05,
     {0, 0.05, 0.5},
     {0, 0, 0.18},
     6},
    {"plasma_rifle",
     sculpt_plasma_rifle,
     {-0.075, -0.175, 0.29},
     -3,
     5,
     {0, 0.05, 0.56},
     0.16,
     {0, 0.012, 0.3},
     0.032,
     {0.06, 0.015, 0.1},
     {0.07, -0.07, 0},
     2},
});

/// A gloved left hand round a bar that lies along y, with its palm on +x and its fingers passing +z.
void fist(const Sculptor& hand, double radius, Vec3 elbow) {
    const double out = radius + 0.009;
    const Vec3 wrist{out + 0.008, -0.02, -0.06};
    hand.box({out + 0.003, 0, -0.008}, {0.016, 0.042, 0.04}, 0.016, kGlove);
    hand.limb({out, -0.005, -0.02}, wrist, 0.026, 0.025, kGlove).melt(0.012);
    const Vec3 thumb{out * 0.2, 0.036, -out - 0.004};
    hand.limb({out, 0.015, -0.03}, thumb, 0.02, 0.0135, kGlove).melt(0.008);
    hand.limb(thumb, {-out * 0.85, 0.042, -out * 0.45}, 0.0135, 0.012, kGlove).melt(0.002);
    hand.limb({-out * 0.85, 0.042, -out * 0.45}, {-out, 0.04, 0.012}, 0.012, 0.01, kGlove).melt(0.002);
    for (int finger = 0; finger < 4; ++finger) {
        const auto joint = [&](int number) {
            const double turns = 0.06 + number * 0.03 / (out * kTurn);
            return Vec3{cowave(turns) * out, 0.031 - finger * 0.0205, wave(turns) * out};
        };
        for (int bone = 0; bone < 3; ++bone)
            hand.limb(joint(bone), joint(bone + 1), 0.0115 - bone * 0.0006, 0.0105 - bone * 0.0006, kGlove);
        hand.ball(joint(0) + Vec3{0.008, 0, 0.004}, 0.009, kRubber);
    }
    hand.box({out + 0.017, 0, -0.014}, {0.005, 0.028, 0.02}, 0.005, kRubber).ribbed(0.014, 0.002);
    const Sculptor arm = hand.in(upright(wrist, hand.frame.local_point(elbow) - wrist));
    arm.cone({}, {0, 0.04, 0}, 0.027, 0.033, kGlove);
    arm.rod({0, 0.008, 0}, {0, 0.022, 0}, 0.032, kRubber);
    arm.ring({0, 0.05, 0}, 0.03, 0.011, kSleeve);
    arm.cone({0, 0.05, 0}, {0, 0.32, 0}, 0.037, 0.058, kSleeve).ribbed(0.045, 0.003);
}

void left_hand(const Sculptor& eye, const Sculptor& gun, const Armament& arm, const Handling& now) {
    const Vec3 elbow = eye.frame.point({0.2, -0.3, 0.24});
    if (arm.sculpt == sculpt_chainsaw)
        return fist(gun.at({0.06, 0.122, 0.17}, 25).at({}, 0, 0, 72), 0.011, elbow);
    if (arm.hold_radius == 0 && now.load == 0)
        return fist(gun.at({0.004, -0.058, -0.004}, 12), 0.027, eye.frame.point({0.14, -0.3, 0.12}));
    const Sculptor part = arm.sculpt == sculpt_double_barrel ? broken_barrels(gun, now.action.open) : gun;
    const Vec3 pumped{0, 0, arm.sculpt == sculpt_pump_gun ? -0.08 * now.action.cycle : 0};
    const Vec3 place = mix(arm.hold + pumped, arm.magazine + arm.draw * now.action.open, now.load);
    // Under the gun, palm up, thumb on the near side.
    const Sculptor hand =
        part.at(place, 0, 0, -62).at({}, 90).at({}, 0, 180).at({}, 0, 0, 0).in(Frame{}.mirrored());
    fist(hand, mix(arm.hold_radius, 0.018, now.load), elbow);
    if (now.load > 0.5 && (arm.sculpt == sculpt_pump_gun || arm.sculpt == sculpt_double_barrel))
        sculpt_shell(part.at(place + Vec3{0, 0, 0.03}));
}

Picture in_hand(const Armament& arm, const Handling& now, Palette& palette) {
    Model model;
    const Sculptor eye = Sculptor{&model}.at({0, 0, kEye.range}, 0, 180);
    const bool breaks = arm.sculpt == sculpt_double_barrel;
    const Vec3 shift = Vec3{0, -0.0006, -0.0028} * (arm.kick * now.kick) +
                       Vec3{-0.01, breaks ? 0.03 : 0.012, 0.05} * now.tilt;
    const Sculptor gun = eye.at(arm.place + shift, arm.pitch - arm.kick * now.kick - 14 * now.tilt,
                                arm.yaw + (breaks ? 14 : 24) * now.tilt, (breaks ? -8 : 24) * now.tilt);
    arm.sculpt(gun, now.action);
    fist(gun.at({0, -0.045, -0.012}, 12).sides()[1], 0.017, eye.frame.point({-0.17, -0.3, 0.08}));
    left_hand(eye, gun, arm, now);
    if (now.flash > 0 && arm.flash > 0) {
        gun.flare(arm.muzzle, arm.flash * now.flash,
                  arm.sculpt == sculpt_plasma_rifle ? kPlasmaRamp : kFireRamp,
                  static_cast<int>(now.flash * 10 + arm.kick));
    }
    return photograph(model, kEye, palette);
}

std::vector<Handling> firing(const Armament& arm) {
    if (arm.sculpt == sculpt_pump_gun) {
        return {{.kick = 0.4, .flash = 1},
                {.kick = 1, .flash = 0.55},
                {.kick = 0.5, .tilt = 0.2},
                {.action = {.cycle = 1}, .kick = 0.2, .tilt = 0.45},
                {.action = {.cycle = 0.4}, .tilt = 0.25}};
    }
    if (arm.sculpt == sculpt_pistol || arm.kick > 5) {
        const bool spent = arm.sculpt == sculpt_launcher;
        return {{.action = {.cycle = 0.3, .empty = spent}, .kick = 0.3, .flash = 1},
                {.action = {.cycle = 1, .empty = spent}, .kick = 1, .flash = 0.5},
                {.action = {.cycle = 0.3}, .kick = 0.6},
                {.kick = 0.2}};
    }
    return {{.action = {.cycle = 0.66}, .kick = 1, .flash = 1},
            {.action = {.cycle = 0.33}, .kick = 0.6, .flash = 0.65}};
}

std::vector<Handling> reloading(const Armament& arm) {
    if (arm.sculpt == sculpt_chainsaw)
        return {{.tilt = 0.3}, {.action = {.cycle = 0.5}, .tilt = 0.5}, {.tilt = 0.2}};
    return {{.action = {.empty = true}, .tilt = 0.5},
            {.action = {.open = 0.6, .empty = true},
             .tilt = 0.9,
             .load = arm.sculpt == sculpt_double_barrel ? 0.0 : 1.0},
            {.action = {.open = 1, .empty = true}, .tilt = 1, .load = 1},
            {.action = {.open = arm.sculpt == sculpt_double_barrel ? 1 : 0.5},
             .tilt = 1,
             .load = arm.sculpt == sculpt_double_barrel ? 0.3 : 1.0},
            {.kick = 0.25, .tilt = 0.85, .load = arm.sculpt == sculpt_double_barrel ? 0.0 : 1.0},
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
        std::vector<Handling> loaded = firing(arm);
        loaded.insert(loaded.begin(), Handling{});
        add("_loaded", loaded);
        add("_outofammo", {{.action = {.empty = true}}, {.action = {.empty = true}, .tilt = 0.08}});
        add("_reload", reloading(arm));
    }
}

}  // namespace earshot::bake
