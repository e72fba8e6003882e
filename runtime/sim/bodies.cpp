#include "runtime/sim/systems.h"
#include "runtime/world/collision.h"

namespace earshot {

// One push can carry a step towards another body, so each search reaches twice as far as a touch.

Vec2 push_out_of_lamps(World& world, Vec2 from, Vec2 to, double radius) {
    const double reach = radius + world.rules().lamp.radius;
    for (const int lamp : world.scratch.lamps.near(to, 2 * reach))
        to = push_out_of_circle(from, to, world.setup->lamps[lamp].at, reach);
    return to;
}

Vec2 push_out_of_enemies(World& world, Vec2 from, Vec2 to, double radius) {
    for (const int index : world.scratch.enemies.near(to, 2 * (radius + world.setup->largest_enemy_radius))) {
        const Enemy& enemy = world.enemies[index];
        if (enemy.standing())
            to = push_out_of_circle(from, to, enemy.pose.at, radius + world.rules_of(enemy).radius);
    }
    return to;
}

Vec2 push_out_of_players(const World& world, Vec2 from, Vec2 to, double radius, int except_slot) {
    for (int slot = 0; slot < world.setup->slot_count; ++slot) {
        const Player& player = world.players[slot];
        if (player.alive() && slot != except_slot)
            to = push_out_of_circle(from, to, player.pose.at, radius + world.rules().player.radius());
    }
    return to;
}

/// An enemy that is not living may stay in the index where it last was.
void track_enemy(World& world, const Enemy& enemy) {
    const int index = index_of(world, enemy);
    if (enemy.living) {
        world.scratch.enemies.place(index, enemy.pose.at);
        world.paths.set_footprint(index, sub_cell_of(enemy.pose.at), enemy.route);
    } else if (world.paths.footprint(index)) {
        world.paths.set_footprint(index, std::nullopt);
    }
}

void track_entities(World& world) {
    for (int i = 0; i < count_of(world.pickups); ++i) world.scratch.pickups.place(i, world.pickups[i].at);
    for (const Enemy& enemy : world.enemies) track_enemy(world, enemy);
}

}  // namespace earshot
