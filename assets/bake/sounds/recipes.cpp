#include "assets/bake/sounds/recipes.h"

#include "assets/bake/studio/noise.h"

namespace earshot::bake {
namespace {

constexpr Vowel kAh{750, 1200};
constexpr Vowel kEh{560, 1800};
constexpr Vowel kEe{330, 2250};
constexpr Vowel kUh{560, 1050};
constexpr Vowel kOh{440, 800};
constexpr Vowel kOo{300, 680};
// A beast's longer throat lowers its vowels.
constexpr Vowel kRoar{520, 880};
constexpr Vowel kRumble{260, 540};

/// A crack, a blast that darkens as it fades, and a blow to the chest.
Signal gunshot(double seconds, double brightness, double weight, int seed) {
    Signal shot = hiss({0.035, 5, 0.0005}, {brightness * 2.4, brightness * 1.2}, 0.5, seed);
    shot.add(hiss({seconds * 1.3, 6}, {brightness, brightness / 7}, 0.6, seed + 1), 1.3);
    shot.add(thump({seconds * 0.7, 6}, {weight * 3.5, weight}), 0.9);
    return in_room(overdriven(shot, 3.2), 0.45 + seconds, 0.32);
}

Signal ratchet(double pitch, double gap, int seed) {
    return hiss({gap, 0, gap / 2}, {pitch, pitch * 1.8}, 2, seed)
        .add(clank(0.05, pitch * 0.8, seed), 2)
        .add(clank(0.09, pitch * 1.15, seed + 1), 3, gap);
}

Signal shouted(const Cry& cry, double drive, double room, int seed) {
    return in_room(overdriven(voice(cry, seed), drive), room, 0.2);
}

Signal body_fall(int seed) {
    return thump({0.25}, {130, 48})
        .add(hiss({0.16}, {700, 200}, 0.7, seed), 0.6)
        .add(thump({0.16}, {110, 55}), 0.5, 0.14)
        .add(clank(0.12, 820, seed), 0.15, 0.17);
}

Signal explosion(double seconds, int seed) {
    Signal blast = hiss({seconds, 5, 0.003}, {700, 55}, 0.5, seed);
    blast.add(thump({seconds * 0.6, 5}, {150, 36}), 0.8).add(hiss({0.14}, {3600, 700}, 0.5, seed + 1), 0.7);
    for (int stone = 0; stone < 14; ++stone) {
        const double pitch = 900 + 2200 * hash_noise(stone, seed);
        blast.add(hiss({0.05, 5, 0.003}, {pitch, pitch * 0.7}, 2, stone), 0.1 - stone * 0.006,
                  seconds * (0.12 + stone * 0.04 + 0.03 * hash_noise(stone)));
    }
    return overdriven(blast, 3);
}

Signal chime(std::initializer_list<double> pitches, double gap, double seconds, double ratio) {
    Signal notes;
    for (double start = 0; const double pitch : pitches) {
        notes.add(ring({seconds, 5, 0.004}, {pitch, pitch}, ratio, 0.12), 1, start);
        start += gap;
    }
    return in_room(notes, 0.4, 0.2);
}

Signal footstep(double pitch, int seed) {
    return thump({0.1, 6, 0.003}, {pitch * 2, pitch})
        .add(hiss({0.07, 5, 0.002}, {pitch * 13, pitch * 6}, 0.9, seed), 0.7)
        .add(hiss({0.08, 4, 0.01}, {pitch * 34, pitch * 24}, 1, seed + 1), 0.2, pitch / 1800);
}

Signal sliding_door() {
    Signal door = clank(0.2, 310, 60);
    door.add(hiss({0.35, 4, 0.01}, {5200, 2600}, 1, 61), 0.3, 0.03)
        .add(hiss({0.6, 0, 0.12}, {170, 300}, 2, 62), 0.7, 0.06);
    door.add(ring({0.6, 0, 0.1}, {84, 122}, 3, 0.4), 0.25, 0.06)
        .add(clank(0.25, 190, 63), 0.7, 0.58)
        .add(thump({0.2}, {120, 55}), 0.7, 0.58);
    return in_room(door, 0.4, 0.2);
}

std::vector<Recipe> weapon_recipes() {
    return {
        {"pistol", 0.8, [] { return gunshot(0.22, 2300, 95, 1).add(clank(0.05, 2100, 2), 0.12, 0.07); }},
        {"mp5", 0.72, [] { return gunshot(0.12, 1500, 120, 3).add(clank(0.04, 1250, 4), 0.25, 0.035); }},
        {"shotgun", 0.88, [] { return gunshot(0.42, 1700, 62, 5).add(ratchet(1150, 0.11, 6), 0.11, 0.33); }},
        {"super_shotgun", 0.9,
         [] {
             return overdriven(gunshot(0.7, 1150, 44, 7).add(gunshot(0.5, 1900, 56, 9), 0.8, 0.022), 1.6);
         }},
        {"super_shotgun_reload", 0.55,
         [] {
             Signal load = ratchet(900, 0.08, 10);
             for (const double start : {0.45, 0.62})
                 load.add(hiss({0.07}, {520, 800}, 5, 11), 2, start)
                     .add(clank(0.04, 1900, 12), 0.7, start + 0.04);
             return in_room(load.add(clank(0.14, 640, 13), 3.6, 0.98).add(thump({0.08}, {260, 120}), 2, 0.98),
                            0.25, 0.15);
         }},
        {"saw", 0.55,
         [] {
             return overdriven(engine({0.3, 0, 0.008}, {118, 126}, 14)
                                   .add(ring({0.3, 0, 0.01}, {1420, 1510}, 0.5, 0.3), 0.1),
                               2);
         }},
        {"saw_up", 0.6,
         [] {
             Signal start = hiss({0.2, 0, 0.08}, {700, 2400}, 3, 15);
             return overdriven(start.add(engine({0.4, 0, 0.02}, {17, 44}, 16), 2, 0.12)
                                   .add(engine({0.4, 0, 0.06}, {46, 130}, 17), 2.4, 0.4)
                                   .add(engine({0.45, 1.5, 0.08}, {125, 42}, 18), 2.4, 0.68),
                               1.8);
         }},
        {"saw_hit", 0.68,
         [] {
             return overdriven(engine({0.32, 0, 0.008}, {98, 76}, 19)
                                   .add(hiss({0.3, 1, 0.006}, {3400, 1500}, 3, 20), 0.8)
                                   .add(hiss({0.2, 2, 0.005}, {420, 260}, 2, 21), 0.7),
                               4);
         }},
        {"rocket_launch", 0.82,
         [] {
             return in_room(overdriven(thump({0.25}, {210, 52})
                                           .add(hiss({0.08}, {1500, 700}, 0.6, 22), 0.8)
                                           .add(hiss({0.8, 3.5, 0.05}, {2600, 480}, 1.3, 23), 0.9),
                                       2.4),
                            0.5, 0.2);
         }},
        {"rocket_burst", 0.9, [] { return in_room(explosion(1.3, 24), 0.7, 0.25); }},
        {"plasma", 0.6,
         [] {
             return in_room(ring({0.17, 3.5}, {1900, 260}, 1.5, 0.4)
                                .add(thump({0.1}, {420, 130}), 0.6)
                                .add(hiss({0.1}, {6500, 3000}, 2, 25), 0.3),
                            0.25, 0.2);
         }},
        {"plasma_burst", 0.6,
         [] {
             return in_room(
                 hiss({0.32, 4}, {5200, 1400}, 1.6, 26).add(ring({0.22, 4}, {520, 110}, 3.7, 1.1), 0.6), 0.3,
                 0.2);
         }},
        {"npc_attack", 0.75,
         [] { return gunshot(0.3, 3300, 150, 27).add(ring({0.22, 5}, {2900, 1300}, 1, 0), 0.08, 0.03); }},
        {"dry_fire", 0.4, [] { return clank(0.04, 2500, 29).add(clank(0.06, 1600, 30), 0.7, 0.045); }},
    };
}

std::vector<Recipe> voice_recipes() {
    return {
        // The soldier speaks through a mask and a radio.
        {"enemy_alert", 0.51,
         [] {
             Signal call = shouted({{0.17, 0.4, 0.02}, {150, 195, 180}, kEh, kEe, 0.25}, 3, 0.3, 31);
             return call.add(shouted({{0.32, 1, 0.025}, {190, 225, 140}, kAh, kOh, 0.3}, 3, 0.3, 32), 1, 0.2)
                 .add(hiss({0.09, 0, 0.004}, {2700, 2700}, 2, 33), 0.35, 0.54);
         }},
        {"npc_pain", 0.49,
         [] { return shouted({{0.24, 1.6, 0.012}, {190, 215, 135}, kAh, kUh, 0.35}, 2, 0.25, 34); }},
        {"npc_death", 0.54,
         [] {
             return shouted({{0.75, 1.6, 0.02}, {215, 265, 95}, kAh, kOh, 0.45}, 2.2, 0.35, 35)
                 .add(body_fall(36), 0.7, 0.66);
         }},
        {"zombie_alert", 0.51,
         [] { return shouted({{0.95, 0.5, 0.16}, {78, 112, 84}, kOo, kEh, 0.6, 17}, 2, 0.4, 37); }},
        {"zombie_death", 0.54,
         [] {
             return shouted({{0.95, 1.8, 0.02}, {150, 118, 48}, kEh, kOo, 0.85, 12}, 2.4, 0.35, 38)
                 .add(body_fall(39), 0.7, 0.78);
         }},
        {"demon_alert", 0.6,
         [] {
             return shouted({{0.9, 0.7, 0.08}, {70, 128, 76}, kRumble, kAh, 0.9, 31}, 4, 0.5, 40)
                 .add(voice({{0.85, 1, 0.1}, {44, 62, 40}, kRumble, kRoar, 0.5}, 41), 0.6);
         }},
        {"demon_attack", 0.58,
         [] {
             return shouted({{0.28, 0, 0.04}, {105, 170, 150}, kRoar, kEh, 1, 42}, 4, 0.25, 42)
                 .add(clank(0.05, 760, 43), 1.2, 0.26)
                 .add(thump({0.13}, {240, 80}), 1.1, 0.26);
         }},
        {"demon_pain", 0.54,
         [] { return shouted({{0.36, 1.4, 0.012}, {240, 330, 130}, kEh, kRoar, 0.8, 48}, 3.5, 0.3, 44); }},
        {"demon_death", 0.6,
         [] {
             return shouted({{1.1, 1.6, 0.02}, {165, 195, 38}, kAh, kRumble, 0.9, 24}, 4, 0.45, 45)
                 .add(body_fall(46), 0.9, 0.85);
         }},
        {"caco_alert", 0.49,
         [] {
             return shouted({{0.8, 0.8, 0.1}, {380, 760, 520}, kOo, kEe, 0.3, 14}, 2, 0.6, 47)
                 .add(hiss({0.8, 1, 0.25}, {3200, 6000}, 2, 48), 0.35);
         }},
        {"caco_death", 0.55,
         [] {
             Signal wail = shouted({{0.85, 1.4, 0.015}, {820, 690, 130}, kEe, kOo, 0.45, 19}, 2.4, 0.5, 49);
             for (int bubble = 0; bubble < 7; ++bubble)
                 wail.add(ring({0.06, 3, 0.004}, {170 + 200 * hash_noise(bubble), 640}, 1, 0), 0.3,
                          0.74 + bubble * 0.06);
             return wail.add(hiss({0.3, 5, 0.004}, {1300, 260}, 1.2, 50), 0.8, 0.72);
         }},
        {"cyber_alert", 0.65,
         [] {
             Signal horn = ring({1.15, 0.4, 0.08}, {69, 74}, 1, 0.9)
                               .add(ring({1.15, 0.4, 0.12}, {98, 104}, 2, 0.5), 0.7);
             horn.add(voice({{1.1, 0.5, 0.1}, {48, 66, 46}, kRumble, kRoar, 0.6, 26}, 51), 1.6)
                 .add(clank(0.4, 240, 52), 1.5)
                 .add(hiss({0.5, 3, 0.05}, {5200, 3400}, 1, 53), 0.5, 0.9);
             return in_room(overdriven(horn, 2.5), 0.6, 0.25);
         }},
        {"cyber_death", 0.68,
         [] {
             Signal wreck = ring({1.4, 1.2, 0.02}, {420, 34}, 1.41, 0.7)
                                .add(explosion(0.6, 54), 1.6)
                                .add(explosion(1.1, 55), 2.2, 0.6);
             for (int part = 0; part < 4; ++part)
                 wreck.add(clank(0.35, 210 + 170 * part, 56 + part), 0.7, 0.95 + part * 0.14);
             return in_room(overdriven(wreck, 1.6), 0.6, 0.2);
         }},
        {"player_pain", 0.52,
         [] {
             return overdriven(voice({{0.2, 2, 0.01}, {135, 150, 98}, kUh, kOo, 0.25}, 64)
                                   .add(thump({0.1}, {170, 70}), 0.6),
                               1.6);
         }},
        {"player_fall", 0.58,
         [] {
             return shouted({{0.6, 2, 0.015}, {150, 165, 70}, kUh, kOo, 0.4}, 1.6, 0.3, 65)
                 .add(body_fall(66), 1.2, 0.48)
                 .add(thump({0.2, 5, 0.01}, {75, 46}), 0.6, 1.05);
         }},
    };
}

std::vector<Recipe> world_recipes() {
    return {
        {"pickup", 0.45, [] { return chime({523.3, 784}, 0.07, 0.24, 2); }},
        {"key_pickup", 0.5, [] { return chime({987.8, 1318.5, 1661.2, 1975.5}, 0.075, 0.5, 3.5); }},
        {"ammo_pickup", 0.48,
         [] {
             return clank(0.07, 1750, 70)
                 .add(clank(0.06, 2700, 71), 0.5, 0.04)
                 .add(clank(0.1, 1080, 72), 1, 0.11)
                 .add(thump({0.06}, {320, 170}), 0.5, 0.11);
         }},
        {"weapon_pickup", 0.62,
         [] {
             return ratchet(760, 0.13, 73)
                 .add(thump({0.16}, {190, 75}), 1.8, 0.13)
                 .add(chime({196, 293.7, 392}, 0.04, 0.45, 1), 0.7, 0.15);
         }},
        {"door", 0.6, sliding_door},
        {"step_left", 0.26, [] { return footstep(68, 74); }},
        {"step_right", 0.26, [] { return footstep(88, 76); }},
    };
}

}  // namespace

std::vector<Recipe> sound_recipes() {
    std::vector<Recipe> all;
    for (const auto& group : {weapon_recipes(), voice_recipes(), world_recipes()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

}  // namespace earshot::bake
