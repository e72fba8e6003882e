#include "assets/bake/pictures/guns.h"

#include "assets/bake/pictures/materials.h"

namespace earshot::bake {
namespace {

void pistol_grip(const Sculptor& gun, const Material& material) {
    gun.profile({{-0.025, 0.005}, {0.024, 0.005}, {0.004, -0.1}, {-0.05, -0.095}}, 0.017, 0.009, material)
        .ribbed(0.012, 0.001);
    gun.ring({0, -0.012, 0.044}, 0.023, 0.0038, kGunmetal).turn(0, 0, 90);
    gun.limb({0, 0, 0.036}, {0, -0.022, 0.044}, 0.004, 0.003, kSteel);
}

void barrel(const Sculptor& gun, Vec3 breech, double long_by, double radius, const Material& material) {
    const Vec3 muzzle = breech + Vec3{0, 0, long_by};
    gun.rod(breech, muzzle, radius, material);
    gun.rod(muzzle - Vec3{0, 0, 0.03}, muzzle + Vec3{0, 0, 0.01}, radius * 0.7, kVoid).cut();
}

void band(const Sculptor& gun, Vec3 centre, double half_length, double radius, const Material& material) {
    gun.rod(centre - Vec3{0, 0, half_length}, centre + Vec3{0, 0, half_length}, radius, material);
}

void screws(const Sculptor& gun, std::initializer_list<Vec3> places, const Material& material) {
    for (const Sculptor& side : gun.sides()) {
        for (const Vec3 place : places) side.egg(place, {0.0025, 0.0048, 0.0048}, material);
    }
}

void wooden_stock(const Sculptor& gun) {
    gun.profile({{0.02, 0.04},
                 {-0.07, 0.012},
                 {-0.11, 0.018},
                 {-0.27, 0.005},
                 {-0.28, -0.105},
                 {-0.1, -0.045},
                 {-0.06, -0.055},
                 {0.02, -0.005}},
                0.021, 0.016, kWood);
    gun.box({0, -0.05, -0.277}, {0.022, 0.058, 0.009}, 0.008, kRubber).turn(5);
    gun.ring({0, -0.012, 0.045}, 0.023, 0.004, kGunmetal).turn(0, 0, 90);
}

}  // namespace

void sculpt_shell(const Sculptor& shell) {
    band(shell, {0, 0, 0.036}, 0.026, 0.0125, kRedEnamel);
    band(shell, {0, 0, 0.007}, 0.008, 0.0138, kBrass);
    shell.ball({0, 0, 0.002}, 0.005, kSteel);
}

void sculpt_rocket(const Sculptor& rocket) {
    band(rocket, {0, 0, 0.07}, 0.07, 0.028, kOlive);
    rocket.egg({0, 0, 0.15}, {0.036, 0.036, 0.075}, kRedEnamel);
    rocket.box({0, 0, 0.135}, {0.05, 0.05, 0.009}, 0, kWhiteEnamel).paint();
    for (const double roll : {45.0, 135.0}) {
        rocket.at({}, 0, 0, roll)
            .profile({{-0.01, 0.062}, {0.06, 0.02}, {0.06, -0.02}, {-0.01, -0.062}}, 0.004, 0.002, kSteel);
    }
}

void sculpt_pistol(const Sculptor& gun, const Action& action) {
    pistol_grip(gun, kWood);
    gun.box({0, 0.008, 0.06}, {0.0165, 0.012, 0.098}, 0.004, kIron);
    gun.box({0, -0.055 - action.open * 0.13, -0.013 - action.open * 0.03}, {0.011, 0.05, 0.018}, 0.003,
            kSteel)
        .turn(12);
    barrel(gun, {0, 0.034, 0.02}, 0.16, 0.0095, kBrass);
    const Sculptor slide = gun.at({0, 0.034, action.empty ? -0.03 : -0.04 * action.cycle});
    slide.box({0, 0, 0.068}, {0.018, 0.017, 0.1}, 0.007, kSteel);
    slide.box({-0.008, 0.014, 0.06}, {0.014, 0.009, 0.02}, 0.002, kVoid).cut();
    slide.box({0, -0.002, -0.034}, {0.006, 0.011, 0.006}, 0.002, kIron).cut();
    for (const Sculptor& side : slide.sides()) {
        for (int notch = 0; notch < 5; ++notch)
            side.box({0.019, -0.002, -0.02 + notch * 0.009}, {0.003, 0.013, 0.002}, 0, kIron).cut();
        side.box({0.02, -0.002, 0.115}, {0.004, 0.005, 0.04}, 0.003, kGunmetal).cut();
    }
    slide.box({0, 0.017, 0.125}, {0.005, 0.002, 0.04}, 0.001, kGunmetal);
    slide.box({0, 0.022, 0.158}, {0.0025, 0.006, 0.007}, 0.002, kHazard);
    for (const Sculptor& side : slide.sides()) {
        side.box({0.0085, 0.02, -0.022}, {0.005, 0.0055, 0.005}, 0.0015, kIron);
        side.ball({0.0085, 0.021, -0.0265}, 0.0022, kVenom);
    }
    gun.box({0, 0.026, -0.04}, {0.004, 0.012, 0.005}, 0.003, kGunmetal).turn(-30 - 30 * action.cycle);
    screws(gun, {{0.017, 0.009, 0.03}, {0.017, -0.02, -0.004}, {0.017, 0.009, -0.02}}, kBrass);
}

void sculpt_minigun(const Sculptor& gun, const Action& action) {
    pistol_grip(gun, kRubber);
    gun.box({0, 0.04, 0.06}, {0.052, 0.05, 0.1}, 0.022, kGunmetal);
    gun.box({0, 0.04, 0.115}, {0.1, 0.1, 0.011}, 0, kHazard).paint();
    for (int vent = 0; vent < 4; ++vent)
        gun.box({0, 0.092, 0.005 + vent * 0.022}, {0.026, 0.008, 0.005}, 0.003, kVoid).cut();
    gun.box({0.054, 0.035, 0.03}, {0.006, 0.02, 0.05}, 0.004, kIron).cut();
    gun.box({0, 0.04, 0.135}, {0.1, 0.1, 0.0015}, 0, kVoid).paint();
    gun.rod({0, 0.04, -0.08}, {0, 0.04, -0.03}, 0.04, kIron).fluted(12, 0.004);
    gun.rod({0, 0.04, 0.16}, {0, 0.04, 0.235}, 0.056, kSteel).fluted(14, 0.004);
    const Sculptor rotor = gun.at({0, 0.04, 0}, 0, 0, action.cycle * 60);
    band(rotor, {0, 0, 0.36}, 0.14, 0.022, kIron);
    for (int tube = 0; tube < 6; ++tube)
        barrel(rotor.at({}, 0, 0, tube * 60), {0, 0.034, 0.2}, 0.35, 0.0125, kGunmetal);
    band(rotor, {0, 0, 0.36}, 0.009, 0.051, kSteel);
    band(rotor, {0, 0, 0.5}, 0.016, 0.052, kBrass);
    const Sculptor drum = gun.at({0.02 + 0.05 * action.open, -0.045 - 0.16 * action.open, 0.14});
    drum.rod({0, 0, -0.04}, {0, 0, 0.045}, 0.068, kOlive).fluted(16, 0.003);
    for (int round = 0; round < 6 && action.open == 0 && !action.empty; ++round) {
        const double turns = 0.04 + (round + action.cycle) * 0.055;
        const Vec3 place{0.045 + wave(turns) * 0.045, 0.025 + cowave(turns) * 0.05, 0.04};
        gun.limb(place, place + Vec3{0, 0, 0.05}, 0.0075, 0.005, kBrass);
    }
    screws(gun, {{0.052, 0.02, -0.01}, {0.052, 0.06, -0.01}, {0.052, 0.06, 0.138}}, kSteel);
}

void sculpt_pump_gun(const Sculptor& gun, const Action& action) {
    wooden_stock(gun);
    gun.box({0, 0.03, 0.09}, {0.025, 0.036, 0.095}, 0.014, kGunmetal);
    for (const double x : {-0.007, 0.0, 0.007})
        gun.box({x, 0.067, 0.09}, {0.0016, 0.003, 0.08}, 0, kIron).cut();
    gun.box({0.026, 0.025, 0.055}, {0.003, 0.017, 0.038}, 0.003, kIron).cut();
    for (const double z : {0.012, 0.172}) gun.box({0, 0.03, z}, {0.04, 0.05, 0.0015}, 0, kBrass).paint();
    gun.box({0.027, 0.04, 0.13}, {0.007, 0.011, 0.032}, 0.004, action.cycle > 0.5 ? kVoid : kSteel).cut();
    barrel(gun, {0, 0.048, 0.18}, 0.4, 0.0155, kGunmetal);
    gun.rod({0, 0.049, 0.19}, {0, 0.049, 0.44}, 0.0205, kSteel);
    for (int hole = 0; hole < 6; ++hole)
        gun.rod({-0.03, 0.06, 0.215 + hole * 0.04}, {0.03, 0.06, 0.215 + hole * 0.04}, 0.007, kVoid).paint();
    band(gun, {0, 0.012, 0.36}, 0.18, 0.013, kSteel);
    gun.box({0, 0.03, 0.51}, {0.018, 0.037, 0.009}, 0.008, kIron);
    gun.ball({0, 0.069, 0.57}, 0.006, kBrass);
    const double pump = 0.28 - 0.08 * action.cycle;
    gun.rod({0, 0.008, pump}, {0, 0.008, pump + 0.17}, 0.032, kWood).ribbed(0.021, 0.003);
    for (int spare = 0; spare < 3; ++spare)
        sculpt_shell(gun.at({0.031, 0.006, 0.03 + spare * 0.023}, -90).scaled(0.8));
    screws(gun, {{0.025, 0.01, 0.16}, {0.025, 0.01, 0.12}}, kBrass);
}

Sculptor broken_barrels(const Sculptor& gun, double open) {
    return gun.at({0, 0.005, 0.13}, 36 * open).at({0, -0.005, -0.13});
}

void sculpt_double_barrel(const Sculptor& gun, const Action& action) {
    wooden_stock(gun);
    gun.box({0, 0.028, 0.05}, {0.038, 0.034, 0.042}, 0.018, alloy(0x808892, 0x40444C));
    gun.box({0, 0.028, 0.078}, {0.05, 0.05, 0.004}, 0, kBrass).paint();
    gun.box({0, 0.006, 0.1}, {0.034, 0.017, 0.045}, 0.012, kSteel);
    gun.at({0, 0.066, 0.05}, -12, -35 * action.open).limb({}, {0, 0, -0.05}, 0.008, 0.005, kBrass);
    const Sculptor front = broken_barrels(gun, action.open);
    for (const Sculptor& side : front.sides()) {
        barrel(side, {0.0195, 0.045, 0.092}, 0.43, 0.0205, alloy(0x66748A, 0x404858));
        side.rod({0.0195, 0.045, 0.08}, {0.0195, 0.045, 0.13}, 0.0145, kVoid).cut();
        side.box({0, 0.045, 0.3}, {0.05, 0.03, 0.007}, 0, kBrass).paint();
        if (!action.empty) sculpt_shell(side.at({0.0195, 0.045, 0.091}));
    }
    front.box({0, 0.061, 0.305}, {0.005, 0.005, 0.21}, 0.002, kSteel);
    front.ball({0, 0.07, 0.505}, 0.0055, kBrass);
    front.box({0, 0.014, 0.25}, {0.043, 0.026, 0.105}, 0.022, kWood);
    for (const Sculptor& side : gun.sides()) {
        side.curl({{{0.03, 0.04, 0.03}, {0.03, 0.06, 0.03}, {0.03, 0.072, 0.02}, {0.03, 0.074, 0.002}}},
                  0.007, 0.0045, kGunmetal);
    }
    screws(gun, {{0.038, 0.025, 0.05}, {0.034, 0.005, 0.128}}, kBrass);
}

void sculpt_chainsaw(const Sculptor& gun, const Action& action) {
    gun.box({0, 0.01, 0.1}, {0.062, 0.065, 0.1}, 0.03, kHazard);
    gun.box({0, -0.05, 0.1}, {0.1, 0.022, 0.15}, 0, kIron).paint();
    gun.box({0, 0.065, 0.075}, {0.042, 0.026, 0.058}, 0.016, kIron);
    for (int fin = 0; fin < 5; ++fin)
        gun.box({0, 0.09, 0.04 + fin * 0.017}, {0.03, 0.008, 0.004}, 0.002, kVoid).cut();
    for (const Sculptor& side : gun.sides()) {
        side.rod({0.05, 0.01, 0.09}, {0.07, 0.01, 0.09}, 0.044, kSteel).fluted(14, 0.007);
        side.egg({0.07, 0.01, 0.09}, {0.006, 0.018, 0.018}, kRedEnamel);
        side.curl({{{0.065, -0.03, 0.16}, {0.125, 0.02, 0.17}, {0.115, 0.115, 0.17}, {0, 0.105, 0.15}}}, 0.01,
                  0.01, kRubber);
    }
    gun.curl({{{0, 0.06, 0.02}, {0, 0.07, -0.14}, {0, -0.06, -0.16}, {0, -0.04, 0.02}}}, 0.015, 0.013,
             kRubber);
    gun.rod({0.04, 0.06, 0.018}, {0.045, 0.078, 0.012}, 0.012, kBrass).fluted(8, 0.002);
    gun.profile({{0.18, 0.05},
                 {0.56, 0.044},
                 {0.595, 0.028},
                 {0.606, 0.005},
                 {0.595, -0.018},
                 {0.56, -0.034},
                 {0.18, -0.04}},
                0.007, 0.003, alloy(0x8C98A6, 0x54606E));
    gun.box({0, 0.005, 0.38}, {0.02, 0.009, 0.13}, 0.008, kIron).paint();
    gun.egg({0, -0.02, 0.57}, {0.02, 0.02, 0.05}, kGore).paint();
    for (int smear = 0; smear < 4; ++smear)
        gun.egg({0, 0.035 - smear * 0.018, 0.55 - smear % 2 * 0.06}, {0.02, 0.005, 0.05}, kGore).paint();
    for (int tooth = 0; tooth < 27; ++tooth) {
        // The chain runs out along the top, round the nose and back.
        const double run = tooth + action.cycle;
        const double nose = saturate((run - 11) / 4);
        const double z = 0.56 - 0.033 * (std::max(11 - run, 0.0) + std::max(run - 15, 0.0));
        gun.at({0, 0.005, z}, nose * 180)
            .profile({{-0.016, 0.038}, {-0.014, 0.05}, {0.013, 0.064}, {0.007, 0.049}, {0.016, 0.038}}, 0.009,
                     0.002, kGunmetal);
    }
}

void sculpt_launcher(const Sculptor& gun, const Action& action) {
    pistol_grip(gun, kRubber);
    barrel(gun, {0, 0.06, -0.16}, 0.62, 0.056, kOlive);
    gun.box({0, 0.06, 0.37}, {0.1, 0.1, 0.014}, 0, enamel(0xE8BC38, 0x7A500C)).paint();
    gun.box({0.04, 0.1, 0.13}, {0.03, 0.008, 0.035}, 0, kWhiteEnamel).paint();
    gun.cone({0, 0.06, 0.42}, {0, 0.06, 0.52}, 0.06, 0.074, kGunmetal).fluted(12, 0.005);
    gun.rod({0, 0.06, 0.44}, {0, 0.06, 0.54}, 0.052, kVoid).cut();
    gun.cone({0, 0.06, -0.25}, {0, 0.06, -0.15}, 0.075, 0.052, kGunmetal);
    for (const double z : {-0.1, 0.06, 0.31}) band(gun, {0, 0.06, z}, 0.011, 0.061, kSteel);
    gun.rod({0, 0.06, 0.19}, {0, 0.06, 0.28}, 0.061, kLeather).ribbed(0.022, 0.003);
    gun.box({0, 0.119, 0.13}, {0.009, 0.005, 0.055}, 0.002, kIron);
    gun.ring({0, 0.142, 0.42}, 0.017, 0.003, kSteel).turn(90);
    gun.limb({0, 0.11, 0.42}, {0, 0.14, 0.42}, 0.004, 0.002, kHazard);
    gun.box({0.07, 0.085, 0.15}, {0.021, 0.019, 0.04}, 0.007, kIron);
    gun.box({0.07, 0.086, 0.111}, {0.015, 0.013, 0.002}, 0.002, kVoid);
    for (int lamp = -1; lamp <= 1; ++lamp)
        gun.egg({0.07 + lamp * 0.009, 0.086, 0.109}, {0.0035, 0.008, 0.003}, action.empty ? kAlarm : kVenom);
    gun.rod({0, 0.01, 0.27}, {0, -0.09, 0.28}, 0.017, kRubber).ribbed(0.018, 0.002);
    if (!action.empty) sculpt_rocket(gun.at({0, 0.06, 0.35 + 0.24 * action.open}));
}

void sculpt_plasma_rifle(const Sculptor& gun, const Action& action) {
    const Material charge = action.empty         ? kGunmetal
                            : action.cycle > 0.5 ? glow(0xFFFFFF, 0x8CECFA)
                                                 : kPlasma;
    pistol_grip(gun, kRubber);
    gun.profile({{-0.2, 0.05}, {-0.04, 0.06}, {-0.02, 0}, {-0.13, -0.01}, {-0.2, -0.06}}, 0.02, 0.01,
                kGunmetal);
    gun.profile({{-0.05, 0.06}, {0.03, 0.095}, {0.16, 0.095}, {0.2, 0.06}, {0.2, -0.005}, {-0.05, -0.005}},
                0.046, 0.016, enamel(0xA8B4C0, 0x6A7480));
    gun.box({0, 0.01, 0.08}, {0.06, 0.026, 0.15}, 0, kGunmetal).paint();
    gun.box({0, 0.06, 0.07}, {0.06, 0.06, 0.0015}, 0, kIron).paint();
    gun.box({0, 0.09, 0.1}, {0.014, 0.03, 0.15}, 0, enamel(0x2A4CA4, 0x162A66)).paint();
    for (const Sculptor& side : gun.sides()) {
        for (int vent = 0; vent < 3; ++vent)
            side.box({0.048, 0.062, 0.1 + vent * 0.024}, {0.008, 0.014, 0.006}, 0.004, charge).cut();
    }
    const Sculptor gauge = gun.at({0, 0.084, -0.002}, 38);
    gauge.box({}, {0.03, 0.02, 0.012}, 0.005, kIron);
    for (int bar = 0; bar < 4; ++bar)
        gauge.box({0.018 - bar * 0.012, 0, -0.011}, {0.0042, 0.011, 0.002}, 0.001,
                  action.empty && bar == 0 ? kAlarm : charge);
    band(gun, {0, 0.048, 0.31}, 0.12, 0.034, charge);
    for (int coil = 0; coil < 4; ++coil)
        gun.ring({0, 0.048, 0.23 + coil * 0.055}, 0.035, 0.005, alloy(0xC87844, 0x784424)).turn(90);
    gun.box({0, -0.002, 0.3}, {0.026, 0.014, 0.13}, 0.01, kGunmetal);
    gun.cone({0, 0.048, 0.42}, {0, 0.048, 0.47}, 0.047, 0.036, kGunmetal);
    for (const double roll : {0.0, 120.0, 240.0}) {
        gun.at({0, 0.048, 0}, 0, 0, roll)
            .profile({{0.4, 0.04}, {0.44, 0.062}, {0.55, 0.03}, {0.46, 0.028}}, 0.006, 0.003, kSteel);
    }
    gun.ball({0, 0.048, 0.48}, 0.022, charge);
    const Sculptor cell = gun.at({0.054 + 0.07 * action.open, 0.02 - 0.07 * action.open, 0.1});
    band(cell, {}, 0.045, 0.016, charge);
    for (const double z : {-0.045, 0.045}) band(cell, {0, 0, z}, 0.011, 0.02, kGunmetal);
}

void sculpt_carbine(const Sculptor& gun) {
    gun.box({0, 0.035, 0.07}, {0.024, 0.038, 0.12}, 0.01, kGunmetal);
    gun.profile({{-0.04, 0.06}, {-0.2, 0.05}, {-0.2, -0.05}, {-0.04, 0.005}}, 0.02, 0.01, kWood);
    gun.rod({0, 0.04, 0.18}, {0, 0.04, 0.36}, 0.029, kSteel).ribbed(0.036, 0.008);
    barrel(gun, {0, 0.045, 0.35}, 0.14, 0.016, kGunmetal);
    gun.box({0, -0.05, 0.125}, {0.014, 0.07, 0.024}, 0.006, kIron).turn(-14);
    gun.box({0, 0.08, 0.43}, {0.006, 0.022, 0.008}, 0.003, kIron);
    band(gun, {0, 0.092, 0.06}, 0.055, 0.016, kIron);
}

}  // namespace earshot::bake
