#include "assets/bake/pictures/catalogue.h"
#include "assets/bake/pictures/masonry.h"
#include "assets/bake/pictures/materials.h"
#include "assets/bake/studio/lettering.h"
#include "assets/bake/studio/noise.h"

// The game shows some faces of a wall reversed, so emblems are symmetrical.

namespace earshot::bake {
namespace {

/// From 1 on a crack to 0 beside it.
double cracked(Vec2 at, int seed) {
    const Vec2 bent = at + Vec2{clouds(at, {12, 12}, 2, seed), clouds(at, {12, 12}, 2, seed + 1)} * 0.05;
    return ease(0.016, 0.004, cobbles(bent, {3, 3}, seed).edge) *
           ease(0.52, 0.64, clouds(at, {3, 3}, 2, seed + 2));
}

WallPoint concrete(Vec2 at) {
    const Block slab = coursed(at, {1, 2}, 0.5, 4);
    const double grit = clouds(at, {48, 48}, 2, 1);
    const double chipped = ease(0.55, 0.8, clouds(at, {10, 10}, 3, 2));
    const double face = ease(0.002, 0.016 + chipped * 0.025, slab.edge);
    const Vec2 from_tie{(fraction(slab.within.x * 2) - 0.5) / 2, (std::abs(slab.within.y - 0.5) - 0.28) / 2};
    const double tie = ease(0.02, 0.011, length(from_tie));
    const double below_tie = fraction(slab.within.y - 0.22) / 2;
    const double streaks = clouds(at, {36, 2}, 3, 3);
    const double rust = ease(0.024, 0, std::abs(from_tie.x)) * ease(0.22, 0, below_tie) * (0.3 + streaks);
    const double pit = ease(0.8, 0.88, clouds(at, {40, 40}, 1, 9));
    const double crack = cracked(at, 11);
    const double boards = hash_noise(static_cast<int>(at.y * 12), 7);
    Rgb colour = mix(hex(0x84888C), hex(0xB0B2B2),
                     clouds(at, {4, 4}, 5, 5) * 0.75 + grit * 0.2 + boards * 0.14 - slab.tone * 0.1);
    colour = colour * (1 - 0.32 * ease(0.4, 0.8, streaks) * ease(0.9, 0, slab.within.y) - 0.3 * crack -
                       0.35 * (1 - face) - 0.4 * tie);
    return {face * 0.014 - tie * 0.016 - crack * 0.004 + grit * 0.0012 - pit * 0.0016 + boards * 0.0012,
            mix(colour, hex(0x784A2C), saturate(rust) * 0.6)};
}

WallPoint brickwork(Vec2 at) {
    const Block brick = coursed(at, {4, 10}, 0.5, 2);
    const double grit = clouds(at, {40, 40}, 2, 1);
    const double worn = clouds(at, {14, 14}, 3, 6);
    const double face = ease(0.003, 0.011, brick.edge - ease(0.5, 0.85, worn) * 0.014);
    constexpr std::array kClays{0x54241AU, 0x783422U, 0x864028U, 0x904A2CU, 0xA05E38U};
    const Rgb clay = along(kClays, brick.tone * 0.85 + worn * 0.3 - 0.08) * (0.88 + 0.24 * grit);
    const double soot = ease(0.45, 0.8, clouds(at, {5, 2}, 4, 7));
    const double spalled = ease(0.66, 0.7, clouds(at, {8, 12}, 3, 12));
    return {face * (0.01 + fraction(brick.tone * 9) * 0.006 - spalled * 0.003) + grit * 0.0018 + worn * 0.003,
            mix(hex(0x7A6E5C) * (0.7 + 0.5 * grit), clay, face) * (1 - 0.3 * soot)};
}

WallPoint mossy_stones(Vec2 at) {
    const Vec2 bent = at + Vec2{clouds(at, {8, 8}, 2, 20), clouds(at, {8, 8}, 2, 21)} * 0.025;
    const Cobble stone = cobbles(bent, {4, 6}, 31);
    const double dome = std::sqrt(ease(0.01, 0.24, stone.edge));
    const double rough = clouds(at, {14, 14}, 4, 3);
    const double tufts = clouds(at, {56, 44}, 2, 4);
    const double moss =
        ease(0.5, 0.6, clouds(at, {5, 3}, 4, 25) + (1 - dome) * 0.16 + (tufts - 0.5) * 0.3 + 0.02);
    const Rgb rock = mix(hex(0x566A52), hex(0x8A9C7A), stone.tone * 0.6 + rough * 0.5);
    const Rgb green = mix(hex(0x34561A), hex(0x7CA434), tufts * 0.6 + clouds(at, {7, 7}, 2, 8) * 0.5);
    return {dome * (0.022 + stone.tone * 0.01) + rough * 0.01 + moss * (0.003 + tufts * 0.004),
            mix(rock, green, moss) * (0.45 + 0.55 * dome), 0.2 * (1 - moss)};
}

WallPoint basalt(Vec2 at) {
    const Block block = coursed(at, {2, 4}, 0.5, 8);
    const double rough = clouds(at, {12, 12}, 4, 13);
    const double face = ease(0.002, 0.018, block.edge - rough * 0.008);
    const double crack = cracked(at, 40);
    return {
        face * 0.014 + rough * 0.008 - crack * 0.005 - 0.02,
        mix(hex(0x3E2E5A), hex(0x624C88), rough * 0.7 + block.tone * 0.35) * (0.5 + 0.5 * face - 0.3 * crack),
        0.15};
}

void carved_face(const Sculptor& wall) {
    constexpr Material kCarving{
        .colour = hex(0x7E68A2), .stain = hex(0x4C3A68), .wear = 0.7, .gloss = 0.2, .bumps = 0.14};
    wall.ring({0, 0, -0.005}, 0.41, 0.03, kCarving).turn(90).fluted(36, 0.008);
    wall.egg({0, 0.05, 0}, {0.215, 0.23, 0.1}, kCarving);
    wall.limb({0, -0.1, 0}, {0, -0.31, 0.01}, 0.16, 0.055, kCarving).flatten(0.55).melt(0.04);
    wall.limb({0, 0.07, 0.085}, {0, -0.035, 0.115}, 0.018, 0.034, kCarving).melt(0.015);
    for (const Sculptor& side : wall.sides()) {
        side.limb({0.03, 0.085, 0.1}, {0.19, 0.17, 0.06}, 0.028, 0.032, kCarving).melt(0.015);
        side.limb({0.09, -0.03, 0.08}, {0.19, 0.02, 0.045}, 0.028, 0.036, kCarving).melt(0.02);
        side.egg({0.1, 0.065, 0.1}, {0.064, 0.03, 0.06}, kVoid).turn(0, 0, 24).cut(0.01);
        side.ball({0.022, -0.052, 0.135}, 0.014, kVoid).cut();
        side.limb({0, -0.17, 0.08}, {0.11, -0.115, 0.07}, 0.062, 0.028, kVoid).cut(0.012);
    }
    wall.egg({0, -0.175, 0.025}, {0.085, 0.045, 0.02}, glow(0xF2701A, 0x7A140A));
    for (const Sculptor& side : wall.sides()) {
        side.egg({0.098, 0.064, 0.06}, {0.042, 0.019, 0.016}, kEmber).turn(0, 0, 24);
        side.curl({{{0.14, 0.2, 0.04}, {0.3, 0.2, 0.07}, {0.39, 0.3, 0.07}, {0.29, 0.45, 0.05}}}, 0.058,
                  0.008, kCarving);
        side.at({0, 0, 0.03})
            .plate({{0.19, 0.07}, {0.35, 0.11}, {0.27, -0.03}, {0.18, -0.08}}, 0.018, 0.016, kCarving);
        side.limb({0.078, -0.1, 0.085}, {0.07, -0.2, 0.09}, 0.018, 0.004, kBone);
        side.limb({0.022, -0.112, 0.095}, {0.02, -0.15, 0.095}, 0.016, 0.006, kBone);
        side.limb({0.036, -0.228, 0.07}, {0.04, -0.185, 0.075}, 0.014, 0.004, kBone);
        side.limb({0.42, 0.42, -0.01}, {0.42, 0.42, 0.04}, 0.035, 0.008, kCarving);
        side.limb({0.42, -0.42, -0.01}, {0.42, -0.42, 0.04}, 0.035, 0.008, kCarving);
    }
}

WallPoint sandstone(Vec2 at) {
    const Block block = coursed(at, {3, 6}, 0.5, 5);
    const double rough = clouds(at, {10, 24}, 4, 17);
    const double face = ease(0.002, 0.012, block.edge - ease(0.5, 0.9, rough) * 0.012);
    return {face * 0.01 + rough * 0.004 - 0.014,
            mix(hex(0x947844), hex(0xCCAE70), rough * 0.6 + block.tone * 0.45) * (0.6 + 0.4 * face)};
}

WallPoint bannered(Vec2 at) {
    const double off = std::abs(at.x - 0.5);
    const double inside = std::min({0.335 - off, at.y - 0.07, (0.96 - off * 0.42 - at.y) * 0.92});
    if (inside < 0) return sandstone(at);
    const double folds = wave(at.x * 5.5 + clouds(at, {3, 2}, 2, 3) * 0.7);
    const Rgb dye = inside > 0.018 && inside < 0.036 ? hex(0xE0B038) : hex(0x2A4CA8);
    return {0.018 + folds * (0.002 + 0.009 * at.y), dye * (0.84 + 0.26 * clouds(at, {32, 32}, 3, 6))};
}

/// An eagle with raised wings, over a bell.
void eagle_emblem(const Sculptor& wall) {
    constexpr Material kThread = enamel(0xF0C444, 0xB8841C);
    wall.rod({-0.4, 0.425, 0.035}, {0.4, 0.425, 0.035}, 0.016, kWood);
    const Sculptor emblem = wall.at({0, 0.06, 0.034});
    for (const Sculptor& side : emblem.sides()) {
        side.ball({0.41, 0.365, 0}, 0.028, kBrass);
        for (const double x : {0.1, 0.29}) side.box({x, 0.362, 0}, {0.018, 0.024, 0.02}, 0.008, kThread);
        for (int feather = 0; feather < 6; ++feather) {
            const Vec3 root = mix(Vec3{0.05, 0.01, 0}, Vec3{0.13, 0.14, 0}, feather / 5.0);
            const double turns = -0.12 + feather * 0.052;
            side.limb(root, root + Vec3{cowave(turns), wave(turns), 0} * (0.11 + feather * 0.012), 0.021,
                      0.009, kThread)
                .flatten(0.5);
        }
        side.limb({0.03, 0.03, 0.005}, {0.125, 0.15, 0.005}, 0.032, 0.02, kThread).flatten(0.5);
        side.limb({0.02, -0.06, 0}, {0.055, -0.15, 0}, 0.018, 0.008, kThread).flatten(0.5);
    }
    emblem.limb({0, -0.07, 0.006}, {0, -0.16, 0.006}, 0.02, 0.012, kThread).flatten(0.5);
    emblem.egg({0, 0.01, 0.008}, {0.05, 0.1, 0.02}, kThread);
    emblem.limb({0, 0.09, 0.012}, {0, 0.155, 0.012}, 0.032, 0.03, kWhiteEnamel).flatten(0.6);
    emblem.at({0, 0, 0.02})
        .plate({{0.02, 0.175}, {0.06, 0.165}, {0.066, 0.13}, {0.045, 0.146}, {0.02, 0.14}}, 0.008, 0.005,
               kThread);
    emblem.ball({0.008, 0.163, 0.028}, 0.007, kVoid);
    emblem.limb({0, -0.28, 0}, {0, -0.23, 0}, 0.042, 0.034, kThread).flatten(0.4);
    emblem.egg({0, -0.31, 0.005}, {0.066, 0.016, 0.016}, kThread).melt(0.015);
    emblem.ball({0, -0.335, 0}, 0.014, kThread);
}

/// A knife switch under a lit sign, on a striped plate.
void exit_switch(const Sculptor& wall) {
    constexpr Material kSignGlass = enamel(0x14501E, 0x0C3014);
    wall.box({}, {0.39, 0.45, 0.025}, 0.012, enamel(0xF0C030, 0x8A6414));
    wall.box({}, {0.3, 0.36, 0.1}, 0, kIron).cut();
    for (int stripe = -5; stripe <= 5; ++stripe)
        wall.box({stripe * 0.16, 0, 0}, {0.028, 0.9, 0.1}, 0, kIron).turn(0, 0, 45).paint();
    wall.box({}, {0.32, 0.38, 0.04}, 0.015, enamel(0x54647A, 0x343C4A));
    wall.box({0, -0.13, 0.055}, {0.13, 0.19, 0.03}, 0.015, kIron).cut();
    wall.box({0, 0.24, 0.04}, {0.27, 0.095, 0.02}, 0.012, kSignGlass);
    wall.box({0, 0.24, 0.06}, {0.045, 0.07, 0.005}, 0.004, kVenom);
    for (const Sculptor& side : wall.sides()) {
        side.at({0, 0.24, 0.06})
            .plate({{0.075, 0},
                    {0.15, 0.062},
                    {0.15, 0.022},
                    {0.235, 0.022},
                    {0.235, -0.022},
                    {0.15, -0.022},
                    {0.15, -0.062}},
                   0.005, 0, glow(0x6CE054, 0x3CC83C));
    }
    for (const Sculptor& side : wall.sides()) {
        side.rod({0.07, -0.2, 0.035}, {0.07, -0.01, 0.1}, 0.014, kSteel);
        side.box({0.07, -0.21, 0.035}, {0.028, 0.035, 0.025}, 0.008, kBrass);
        side.box({0.07, -0.285, 0.03}, {0.022, 0.014, 0.02}, 0.005, kBrass);
        // These letters read the same in a mirror.
        side.box({0.22, -0.12, 0.035}, {0.062, 0.215, 0.015}, 0.01, kSignGlass);
        for (double y = 0.015; const char* name : {"O", "U", "T"}) {
            letter(side.at({0.22, y, 0.05}).scaled(0.092), name, 0.12, kVenom);
            y -= 0.135;
        }
    }
    wall.limb({-0.1, 0, 0.11}, {0.1, 0, 0.11}, 0.03, 0.03, enamel(0xE03024, 0xA81C1E));
}

Painter wall_of(const WallSurface& masonry, void (*fit)(const Sculptor&) = nullptr) {
    return [masonry, fit](Palette& palette) {
        Model fittings;
        if (fit) fit(Sculptor{&fittings});
        return wall_picture(masonry, fittings, palette);
    };
}

}  // namespace

void add_walls(Catalogue& catalogue) {
    catalogue.add_wall("1", wall_of(concrete));
    catalogue.add_wall("2", wall_of(brickwork));
    catalogue.add_wall("3", wall_of(mossy_stones));
    catalogue.add_wall("4", wall_of(basalt, carved_face));
    catalogue.add_wall("5", wall_of(bannered, eagle_emblem));
    catalogue.add_wall("exit", wall_of(concrete, exit_switch));
}

}  // namespace earshot::bake
