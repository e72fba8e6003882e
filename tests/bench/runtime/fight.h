#pragma once

#include "runtime/sim/world.h"

namespace earshot {

/// Nobody dies or calms down, so that the load lasts. The player runs in circles, firing.
inline void fight_one_tick(World& world) {
    world.players[0].health = kFullHealth;
    world.players[0].loadout.guns[0].magazine = 1;
    for (Enemy& enemy : world.enemies) {
        enemy.health = enemy.full_health;
        enemy.alert_ticks_left = kTicksPerSecond;
    }
    tick(world, {.forward = 1, .turn = 1, .fire = true});
}

}  // namespace earshot
