#include <algorithm>

#include "runtime/sim/damage.h"
#include "runtime/sim/fighters.h"
#include "runtime/sim/systems.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

/// Less than any body is wide, so that nothing is flown through.
constexpr double kFlightStep = 0.05;
constexpr double kLaunchAdvance = 0.3;
constexpr double kSelfDamageShare = 0.5;
/// Longer than any clip of a puff or burst.
constexpr int kPuffTicks = 2 * kTicksPerSecond;

const ProjectileRules& rules_of(const World& world, const Projectile& projectile) {
    return *world.rules().weapons[projectile.weapon].projectile;
}

bool hits_lamp_or_wall(World& world, Vec2 at, Vec2 direction, double radius) {
    const double reach = radius + world.rules().lamp.radius;
    return world.terrain.blocked(at + direction * radius) ||
           std::ranges::any_of(world.scratch.lamps.near(at, reach),
                               [&](int lamp) { return distance(at, world.setup->lamps[lamp].at) < reach; });
}

std::optional<Actor> touched_by(World& world, const Projectile& projectile) {
    const double radius = rules_of(world, projectile).radius;
    const auto touches = [&](Vec2 centre, double other) {
        return distance(projectile.at, centre) < radius + other;
    };
    for (const int index :
         world.scratch.enemies.near(projectile.at, radius + world.setup->largest_enemy_radius)) {
        const Enemy& enemy = world.enemies[index];
        if (enemy.standing() && touches(enemy.pose.at, world.rules_of(enemy).radius))
            return actor_of(world, enemy);
    }
    for (int slot = 0; slot < world.setup->slot_count; ++slot) {
        const Player& player = world.players[slot];
        if (slot != projectile.shooter && player.alive() &&
            touches(player.pose.at, world.rules().player.radius()))
            return player_actor(slot);
    }
    return std::nullopt;
}

/// Of the direct hit and the blast together; nothing if neither reaches the body.
std::optional<double> burst_damage(const World& world, const Projectile& projectile, bool direct, Vec2 centre,
                                   double radius) {
    const ProjectileRules& rules = rules_of(world, projectile);
    const double gap = std::max(0.0, precise_length(projectile.at - centre) - radius);
    std::optional<double> damage;
    if (direct) damage = weapon_damage(world.rules().weapons[projectile.weapon], 0);
    if (rules.splash_radius > 0 && gap <= rules.splash_radius && sees(world.terrain, projectile.at, centre)) {
        const Damage& blast = rules.splash_damage;
        damage = damage.value_or(0) + between(blast.far, blast.near, 1 - gap / rules.splash_radius);
    }
    return damage;
}

void burst(World& world, const Projectile& projectile, Actor struck) {
    const ProjectileRules& rules = rules_of(world, projectile);
    const Actor shooter = player_actor(projectile.shooter);
    emit(world, {.kind = EventKind::Burst,
                 .who = shooter,
                 .at = projectile.at,
                 .other = struck,
                 .subject = projectile.weapon,
                 .sound = rules.burst_sound});
    world.progress->puffs.add({projectile.at, kProjectileHeight, PuffKind::Burst, projectile.weapon,
                               world.now(), projectile.shooter});
    make_noise(world, NoiseKind::Burst, shooter, projectile.at, rules.noise_range);
    bool landed = false;
    for (Enemy& enemy : world.enemies) {
        if (!enemy.standing()) continue;
        const auto damage = burst_damage(world, projectile, struck == actor_of(world, enemy), enemy.pose.at,
                                         world.rules_of(enemy).radius);
        if (damage) hurt_enemy(world, enemy, *damage, projectile.shooter, projectile.weapon, HitZone::Body);
        landed = landed || damage.has_value();
    }

    for (int slot = 0; slot < world.setup->slot_count; ++slot) {
        const auto damage = burst_damage(world, projectile, struck == player_actor(slot),
                                         world.players[slot].pose.at, world.rules().player.radius());
        if (!damage || !world.players[slot].alive() || is_shielded(world, slot)) continue;
        const bool own = slot == projectile.shooter;
        hurt_player(world, slot, *damage * (own ? kSelfDamageShare : 1), shooter, projectile.weapon);
        landed = landed || !own;
    }
    if (landed) ++world.players[projectile.shooter].hits;
}

/// False if it burst on the way.
bool fly(World& world, Projectile& projectile, double length) {
    const double radius = rules_of(world, projectile).radius;
    const int steps = static_cast<int>(std::ceil(length / kFlightStep));
    for (int step = 0; step < steps; ++step) {
        const Vec2 next =
            projectile.at + projectile.direction * std::min(kFlightStep, length - step * kFlightStep);
        if (hits_lamp_or_wall(world, next, projectile.direction, radius)) {
            burst(world, projectile, {});
            return false;
        }
        projectile.at = next;
        if (const std::optional<Actor> struck = touched_by(world, projectile)) {
            burst(world, projectile, *struck);
            return false;
        }
    }
    return true;
}

}  // namespace

void launch_projectile(World& world, int slot) {
    const Player& player = world.players[slot];
    Projectile projectile{player.pose.at, player.pose.at, heading(player.pose.theta), player.loadout.held,
                          slot};
    if (fly(world, projectile, kLaunchAdvance)) world.progress->projectiles.add(projectile);
}

void run_projectiles(World& world) {
    Progress& progress = *world.progress;
    progress.projectiles.for_each([&](Handle handle, Projectile& projectile) {
        projectile.previous = projectile.at;
        if (!fly(world, projectile, rules_of(world, projectile).speed * kTickSeconds))
            progress.projectiles.remove(handle);
    });
    progress.puffs.for_each([&](Handle handle, const Puff& puff) {
        if (world.now() - puff.made_at >= kPuffTicks) progress.puffs.remove(handle);
    });
}

}  // namespace earshot
