#include "assets/bake/pictures/catalogue.h"
#include "assets/bake/pictures/masonry.h"
#include "assets/bake/pictures/materials.h"
#include "assets/bake/studio/noise.h"

namespace earshot::bake {
namespace {

/// Painted steel with two sunk panels, worn through at its edges.
WallPoint door_leaf(Rgb paint, Vec2 at) {
    const double off = std::abs(at.x - 0.5);
    const double rim = 0.5 - std::max(off, std::abs(at.y - 0.5));
    const double panel = std::min(0.39 - off, 0.155 - std::abs(std::abs(at.y - 0.48) - 0.235));
    const double sunk = ease(0, 0.018, panel);
    const double ribs = ease(0.03, 0.045, panel) * ease(0.2, 0.4, std::abs(fraction(at.x * 12) - 0.5));
    const double wear =
        clouds(at, {14, 14}, 4, 30) + 0.2 * ease(0.03, 0, std::min(rim, std::abs(panel))) + 0.1 * at.y;
    const double rust = ease(0.5, 0.85, clouds(at, {22, 2}, 3, 31)) * (0.2 + 0.6 * at.y);
    Rgb colour = paint * (0.82 + 0.3 * clouds(at, {4, 4}, 4, 32) - 0.1 * sunk);
    if (at.y > 0.9) colour = fraction((off + at.y) * 8) < 0.5 ? hex(0xD8AC2C) : hex(0x2A2A2E);
    colour = mix(mix(colour, hex(0x8A929C), ease(0.76, 0.82, wear)), hex(0x5A3420), rust * 0.7);
    return {ease(0, 0.015, rim) * 0.015 - sunk * 0.018 + ribs * 0.006 - 0.015,
            colour * (0.45 + 0.55 * ease(0.002, 0.012, rim)), 0.35};
}

void rivets(const Sculptor& door, const Material& metal) {
    for (const Sculptor& side : door.sides()) {
        for (int row = 0; row < 8; ++row) side.ball({0.447, 0.445 - row * 0.114, 0}, 0.014, metal);
        for (int column = 0; column < 4; ++column)
            side.ball({0.056 + column * 0.112, 0.455, 0}, 0.012, metal);
    }
}

Picture plain_door(Palette& palette) {
    Model model;
    const Sculptor door{&model};
    rivets(door, kSteel);
    door.box({0, 0.265, 0}, {0.2, 0.062, 0.018}, 0.016, kSteel);
    door.box({0, 0.265, 0.02}, {0.172, 0.036, 0.018}, 0.014, glow(0xF4C060, 0xC48E1A)).cut();
    for (int bar = -2; bar <= 2; ++bar)
        door.rod({bar * 0.06, 0.22, 0.014}, {bar * 0.06, 0.31, 0.014}, 0.008, kIron);
    door.box({0, 0.02, 0.005}, {0.42, 0.02, 0.012}, 0.008, kSteel);
    for (const Sculptor& side : door.sides())
        side.box({0.32, 0.02, 0.01}, {0.028, 0.045, 0.018}, 0.008, kGunmetal);
    door.ring({0, 0.02, 0.05}, 0.115, 0.017, kRedEnamel).turn(90);
    for (int spoke = 0; spoke < 3; ++spoke)
        door.at({0, 0.02, 0.045}, 0, 0, spoke * 60).rod({0, -0.11, 0}, {0, 0.11, 0}, 0.01, kRedEnamel);
    door.ball({0, 0.02, 0.045}, 0.03, kSteel);
    return wall_picture(std::bind_front(door_leaf, hex(0x2A7076)), model, palette);
}

/// The lock has the shape of its key's bow.
Picture locked_door(bool gold, Palette& palette) {
    Model model;
    const Sculptor door{&model};
    const Material metal = gold ? alloy(0xFFCC3C, 0xC48E1A) : alloy(0xE4ECF4, 0xA0B0C4);
    rivets(door, metal);
    const Sculptor lock = door.at({0, 0.02, 0.01});
    for (const double roll : {-42.0, 42.0}) lock.box({}, {0.52, 0.032, 0.012}, 0.01, metal).turn(0, 0, roll);
    lock.box({}, {0.42, 0.04, 0.016}, 0.012, metal);
    if (gold) {
        for (int ray = 0; ray < 12; ++ray)
            lock.at({}, 0, 0, ray * 30).limb({0, 0.16, 0.015}, {0, 0.26, 0.015}, 0.036, 0.006, metal);
        lock.egg({0, 0, 0.02}, {0.17, 0.17, 0.04}, metal);
        lock.ring({0, 0, 0.035}, 0.165, 0.018, metal).turn(90);
    } else {
        lock.box({}, {0.19, 0.19, 0.04}, 0.02, metal).turn(0, 0, 45);
        lock.box({0, 0, 0.05}, {0.14, 0.14, 0.022}, 0.01, kSteel).turn(0, 0, 45).cut();
    }
    lock.ball({0, 0.03, 0.04}, 0.045, kVoid);
    lock.at({0, 0, 0.06})
        .plate({{-0.015, 0.02}, {0.015, 0.02}, {0.036, -0.095}, {-0.036, -0.095}}, 0.01, 0, kVoid);
    lock.ball({0, 0.03, 0.08}, 0.022, gold ? kAlarm : kPlasma);
    return wall_picture(std::bind_front(door_leaf, hex(gold ? 0x8A5C14 : 0x66748A)), model, palette);
}

}  // namespace

void add_doors(Catalogue& catalogue) {
    catalogue.add_texture("door", plain_door);
    catalogue.add_texture("door_gold", std::bind_front(locked_door, true));
    catalogue.add_texture("door_silver", std::bind_front(locked_door, false));
}

}  // namespace earshot::bake
