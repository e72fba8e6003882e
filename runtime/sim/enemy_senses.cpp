#include <algorithm>

#include "runtime/sim/systems.h"

namespace earshot {

void make_noise(World& world, NoiseKind kind, Actor maker, Vec2 at, int range) {
    if (range <= 0) return;
    NoiseFlood& flood = world.scratch.noise;
    flood.spread(world.terrain, cell_of(at), range);
    Heard heard{at, maker, kind, 0, world.now(), range};
    emit(world, {.kind = EventKind::Noise, .who = maker, .at = at, .noise = heard});
    for (Enemy& enemy : world.enemies) {
        const std::optional<int> steps = enemy.living ? flood.steps_to(cell_of(enemy.pose.at)) : std::nullopt;
        if (!steps) continue;
        heard.steps = *steps;
        const bool news = enemy.alert_ticks_left == 0;
        // An enemy that has yet to act on a noise keeps that one as its reason.
        if (news || !enemy.calm()) enemy.heard = heard;
        enemy.alert_ticks_left = world.times_of(enemy).alert;
        if (news && enemy.standing()) {
            emit(world, {.kind = EventKind::EnemyAlerted,
                         .who = actor_of(world, enemy),
                         .at = enemy.pose.at,
                         .other = maker,
                         .noise = heard});
        }
    }
}

void hurt_enemy(World& world, Enemy& enemy, double damage, int slot, int weapon, HitZone zone) {
    const EnemyAi& ai = world.rules_of(enemy).ai;
    const bool has_cried = enemy.hit_at == world.now();
    enemy.health = std::max(0.0, enemy.health - damage);
    enemy.hit_at = world.now();
    enemy.hit_by = player_actor(slot);
    enemy.hit_with = weapon;
    world.players[slot].landed_hit_at = world.now();
    if (enemy.state != EnemyState::Pain) enemy.was_hit = true;

    Event event{.kind = EventKind::EnemyHurt,
                .who = actor_of(world, enemy),
                .at = enemy.pose.at,
                .other = enemy.hit_by,
                .subject = weapon,
                .amount = damage,
                .zone = zone};
    emit(world, event);
    if (!enemy.standing()) {
        event.kind = EventKind::EnemyKilled;
        emit(world, event);
        count_kill(world, enemy);
    }
    // A cry for each pellet would reach no further than the first.
    if (!has_cried) make_noise(world, NoiseKind::Cry, event.who, enemy.pose.at, ai.cry_range);
}

}  // namespace earshot
