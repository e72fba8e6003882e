#include "assets/bake/pictures/catalogue.h"
#include "assets/bake/pictures/guns.h"
#include "assets/bake/pictures/materials.h"
#include "assets/bake/studio/lettering.h"
#include "assets/bake/studio/lighting.h"
#include "assets/bake/studio/noise.h"

// Projectiles, puffs, decals and what is drawn over the view.

namespace earshot::bake {
namespace {

constexpr double kEffectPixels = 200;  // A cell.
constexpr int kBurstFrames = 6;
constexpr int kPuffFrames = 4;

/// Sees from -1 to 1 across the picture's shorter side.
Camera centred(Cell size) {
    return {size, corner_of(size) / 2, std::min(size.x, size.y) / 2.0};
}

/// Asks for each pixel's colour by its place, from -1 to 1 both ways.
template <class Shade>
Picture painted(Cell size, Shade shade) {
    Picture picture(size);
    for_each_cell(picture.bounds(), [&](Cell pixel) {
        picture[pixel] =
            shade(Vec2{(pixel.x + 0.5) * 2 / size.x - 1, (pixel.y + 0.5) * 2 / size.y - 1}, pixel);
    });
    return picture;
}

Picture fireball(Cell size, int frame, Palette& palette) {
    const double age = frame / (kBurstFrames - 1.0);
    return painted(size, [&](Vec2 at, Cell pixel) -> Colour {
        const double radius = 0.45 + 0.5 * std::sqrt(age);
        const Vec2 swollen = at / radius * 0.25 + Vec2{0.5, 0.5 + age * 0.06};
        const double billow = std::min(
            cobbles(swollen + Vec2{0.04, 0.04} * clouds(swollen, {16, 16}, 2, 4), {10, 10}, 3).edge * 2.4,
            1.0);
        const double rough = clouds(swollen, {9, 9}, 4, 8);
        const double depth = 1 - length(at) / (radius * (0.68 + 0.16 * billow + 0.3 * rough));
        if (depth < 0 || rough + billow * 0.3 - depth * 0.3 < age * age * 0.62) return 0;
        const double heat =
            std::sqrt(depth) * 0.75 + billow * 0.25 + rough * 0.5 - age * 0.95 + dither(pixel) * 0.05;
        return palette.nearest(heat > 0.04 ? along(kFireRamp, heat)
                                           : hex(0x8A8480) * (0.35 + 0.4 * billow + 0.3 * rough));
    });
}

Picture discharge(Cell size, double age, int seed, Palette& palette) {
    return painted(size, [&](Vec2 at, Cell) -> Colour {
        const double away = length(at);
        const double turns = std::atan2(at.y, at.x) / kTurn;
        const double ragged = clouds({turns, away * 0.25}, {9, 8}, 3, seed);
        const double core = (1 - away / (0.45 + 0.55 * ragged)) * 1.5 - age * 2.2;
        const double ring = (1 - std::abs(away - 0.3 - age * 0.45 - ragged * 0.25) * 7) * (1.1 - age * 0.6) -
                            ease(0.6, 0.3, ragged) * age;
        const double heat = std::max(core, age > 0 ? ring : 0);
        return heat > 0.05 ? palette.nearest(along(kPlasmaRamp, 0.25 + heat * 0.8)) : 0;
    });
}

/// Seen from behind and a little above, as the player sees it leave.
Picture flying_rocket(Cell size, int frame, Palette& palette) {
    Model model;
    const Sculptor rocket = Sculptor{&model}.at({0, -0.12, 0}, -12, 180).scaled(14);
    sculpt_rocket(rocket.at({}, 0, 0, frame * 30));
    rocket.flare({0, 0, -0.02}, 0.042 + 0.005 * (frame % 2), kFireRamp, frame).points = 0;
    return render_model(model, centred(size), palette);
}

Picture puff(bool blood, int frame, Palette& palette) {
    const double age = (frame + 1.0) / kPuffFrames;
    Model model;
    const Sculptor air{&model};
    const Material stuff = blood ? hide(0xD0241E, 0x8E1418) : cloth(0xC0B8A8, 0x8A8480);
    for (int blob = 0; blob < 9; ++blob) {
        const Vec3 place =
            Vec3{signed_hash_noise(blob, 1), signed_hash_noise(blob, 2), signed_hash_noise(blob, 3)} *
            (0.08 + 0.36 * age);
        const double radius =
            (0.12 + 0.1 * hash_noise(blob, 4)) * (blood ? 1.1 - 0.8 * age : 0.5 + wave(age * 0.47) * 0.6);
        Solid& solid = air.ball(place + Vec3{0, (blood ? -0.2 : 0.2) * age * age, 0}, radius, stuff);
        if (blob > 0) solid.melt(0.08);
    }
    for (int speck = 0; speck < 12; ++speck) {
        const Vec3 way =
            Vec3{wave(speck * 0.382), cowave(speck * 0.382), 0} * (0.45 + 0.35 * hash_noise(speck));
        const auto place = [&](double time) {
            return way * (0.3 + time * 0.8) - Vec3{0, 0.14 * time * time, 0};
        };
        air.limb(place(age - 0.2), place(age), 0.015, 0.05 - 0.02 * age, blood || frame > 1 ? stuff : kEmber);
    }
    if (!blood && frame == 0) air.flare({0, 0, 0.5}, 0.45, kFireRamp, 2);
    Relief relief(centred({56, 56}));
    trace(relief, model);
    return render_relief(relief, palette);
}

Picture digit(int number, Palette& palette) {
    Model model;
    letter(Sculptor{&model}, std::to_string(number), 0.115, enamel(0xFFD860, 0xF0B030));
    return render_model(model, {{24, 32}, {12, 16}, 24}, palette);
}

Picture crosshair(Palette&) {
    constexpr int kSide = 32;
    return painted({kSide, kSide}, [](Vec2 at, Cell) -> Colour {
        const double across = std::min(std::abs(at.x), std::abs(at.y)) * kSide / 2;
        const double out = std::max(std::abs(at.x), std::abs(at.y)) * kSide / 2;
        if (across < 1 && (out < 1 || (out > 6 && out < 14))) return rgba(246, 246, 242);
        return across < 2 && (out < 2 || (out > 5 && out < 15)) ? rgba(5, 5, 7, 150) : 0;
    });
}

Picture red_vignette(Palette&) {
    return painted({320, 200}, [](Vec2 at, Cell) {
        const double edge = length(Vec2{at.x * at.x, at.y * at.y});
        const double strength = ease(0.1, 1.3, edge + (clouds(at / 2, {9, 6}, 3, 2) - 0.5) * 0.5 * edge);
        const int step = static_cast<int>(strength * 48);
        return rgba(200 - step * 2, 12, 14, step * 4);
    });
}

Picture bullet_hole(Palette&) {
    return painted({16, 16}, [](Vec2 at, Cell) -> Colour {
        const double away =
            length(at) / (0.6 + 0.55 * clouds({std::atan2(at.y, at.x) / kTurn, 0}, {7, 1}, 2, 5));
        if (away < 0.42) return rgba(8, 8, 10);
        if (away < 0.72) return at.x + at.y > 0.2 ? rgba(176, 170, 160, 220) : rgba(34, 32, 32, 230);
        return away < 1 ? rgba(16, 16, 18, 100) : 0;
    });
}

Picture wall_crack(Palette&) {
    Picture picture({52, 36});
    for (int branch = 0; branch < 6; ++branch) {
        Vec2 at{25, 17};
        for (int step = 0; step < 26; ++step) {
            const double turns = branch / 6.0 + 0.03 + signed_hash_noise(branch, step / 3) * 0.13;
            at = at + Vec2{cowave(turns), wave(turns) * 0.68};
            const Cell pixel = cell_of(at);
            if (!picture.contains(pixel) || !picture.contains(pixel + Cell{1, 1})) break;
            picture[pixel] = rgba(10, 8, 8, 240 - step * 4);
            if (step < 10) picture[pixel + Cell{1, 0}] = rgba(10, 8, 8, 220);
            if (picture[pixel + Cell{0, 1}] == 0) picture[pixel + Cell{0, 1}] = rgba(236, 228, 208, 90);
        }
    }
    return picture;
}

/// Papers pinned to a board.
Picture notice_board(Palette& palette) {
    Model model;
    const Sculptor wall{&model};
    constexpr Material kPaper{.colour = hex(0xF0E4C0), .stain = hex(0xC0A878), .wear = 0.4, .bumps = 0.06};
    wall.box({}, {1.1, 0.95, 0.08}, 0.04, kWood);
    wall.box({0, 0, 0.1}, {0.98, 0.83, 0.07}, 0.01, kLeather).cut();
    const Sculptor page = wall.at({-0.3, -0.02, 0.08}, 0, 0, 4);
    page.box({}, {0.56, 0.72, 0.015}, 0, kPaper);
    for (int line = 0; line < 6; ++line) {
        const double half = line == 0 ? 0.25 : 0.42 - 0.16 * hash_noise(line);
        page.box({half - 0.42, 0.44 - line * 0.18, 0}, {half, line == 0 ? 0.05 : 0.024, 0.1}, 0,
                 line == 0 ? kRedEnamel : kIron)
            .paint();
    }
    const Sculptor chart = wall.at({0.56, 0.1, 0.13}, 0, 0, -9);
    chart.box({}, {0.35, 0.45, 0.015}, 0, enamel(0x8EA0B4, 0x54647A));
    chart.ring({0, -0.06, 0}, 0.18, 0.035, kRedEnamel).turn(90).paint();
    page.ball({0, 0.63, 0.04}, 0.06, kRedEnamel);
    chart.ball({0, 0.36, 0.04}, 0.06, kBrass);
    return render_model(model, centred({69, 60}), palette);
}

void add_projectile(Catalogue& catalogue, const ProjectileRules& shot) {
    const Cell size = pixels_for(shot.size, kEffectPixels);
    const Cell burst = pixels_for(shot.burst_size, kEffectPixels);
    const std::string owner = "projectiles/" + shot.name;
    if (shot.splash_radius > 0) {
        catalogue.add_animation(shot.name + "_flight", owner, 3, std::bind_front(flying_rocket, size));
        catalogue.add_animation(shot.name + "_burst", owner, kBurstFrames, std::bind_front(fireball, burst));
        return;
    }
    catalogue.add_animation(shot.name + "_flight", owner, 3, [size](int frame, Palette& palette) {
        return discharge(size, 0, frame, palette);
    });
    catalogue.add_animation(shot.name + "_burst", owner, kPuffFrames, [burst](int frame, Palette& palette) {
        return discharge(burst, 0.1 + 0.28 * frame, 5 + frame, palette);
    });
}

}  // namespace

void add_effects(Catalogue& catalogue, const Rules& rules) {
    for (const WeaponRules& weapon : rules.weapons) {
        if (weapon.projectile) add_projectile(catalogue, *weapon.projectile);
    }
    catalogue.add_animation("blood_puff", "effects/blood_puff", kPuffFrames, std::bind_front(puff, true));
    catalogue.add_animation("dust_puff", "effects/dust_puff", kPuffFrames, std::bind_front(puff, false));
    catalogue.add_animation("digits", "hud/digits", 10, digit);
    catalogue.add_texture("solid_black", [](Palette&) { return Picture({8, 8}, rgba(0, 0, 0)); });
    catalogue.add_texture("crosshair", crosshair);
    catalogue.add_texture("damage_taken", red_vignette);
    catalogue.add_texture("bullet_mark", bullet_hole);
    catalogue.add_texture("secret_mark", wall_crack);
    catalogue.add_texture("intel", notice_board);
}

}  // namespace earshot::bake
