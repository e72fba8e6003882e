#include "editor/analysis/bots/perception.h"

#include <algorithm>
#include <utility>

#include "runtime/sim/damage.h"
#include "runtime/sim/fighters.h"
#include "runtime/world/sight.h"
#include "runtime/world/wall_ray.h"

namespace earshot {
namespace {

/// How far ahead a bot reckons with a foe's advance.
constexpr double kAdvanceSeconds = 1.2;
constexpr double kPlayerThreat = 20;

}  // namespace

double threat_of(const Foe& foe, double gap, const Difficulty& difficulty) {
    if (!foe.rules) return kPlayerThreat * std::max(0.0, 1 - gap / kViewDistance);
    const EnemyWeapon& weapon = foe.rules->weapon;
    const double advance = std::max(foe.rules->speed * kAdvanceSeconds, 0.5);
    const double share = std::clamp((weapon.range + advance - gap) / advance, 0.0, 1.0);
    if (share == 0 || weapon.range <= 0) return 0;
    const double damage = linear_damage(weapon.damage, weapon.range, std::min(gap, weapon.range));
    return share * damage * difficulty.enemy_damage / foe.attack_cycle;
}

void Perception::perceive(const BotContext& now, const BotProfile& profile, const Foe& foe, bool loud,
                          Sighting& sighting) {
    const Vec2 offset = foe.at - now.at();
    const double gap = length(offset);
    if (gap > kViewDistance) return;
    if (now.now - sighting.last > kRememberedTicks) {
        if (!loud && gap > kSensedWithin && !is_in_front(offset, heading(now.self().pose.theta))) return;
        sighting.since = now.now;
    }
    sighting.last = now.now;
    if (now.now - sighting.since >= profile.reaction_ticks) foes_.push_back(foe);
}

void Perception::look(const BotContext& now, const BotProfile& profile) {
    foes_.clear();
    const World& world = now.world;
    sightings_.resize(kMaxPlayers + world.enemies.size());
    for (int i = 0; std::cmp_less(i, world.enemies.size()); ++i) {
        const Enemy& enemy = world.enemies[i];
        // An enemy has already looked for the player that it minds, and sight goes both ways.
        if (!enemy.standing() || (kHuntedSlot == now.slot && !enemy.sees_player)) continue;
        if (kHuntedSlot != now.slot && !sees(world.terrain, now.at(), enemy.pose.at)) continue;
        const EnemyRules& rules = world.rules_of(enemy);
        const Foe foe{{ActorKind::Enemy, i},
                      enemy.pose.at,
                      (enemy.pose.at - enemy.previous.at) * kTicksPerSecond,
                      enemy.health,
                      rules.radius,
                      now.nav.enemy_shapes[enemy.type],
                      &rules,
                      enemy.engaged(),
                      seconds_of(world.times_of(enemy).aim + world.times_of(enemy).attack)};
        perceive(now, profile, foe, foe.hostile, sightings_[kMaxPlayers + i]);
    }
    for (int slot = 0; world.match != nullptr && slot < kMaxPlayers; ++slot) {
        const Player& other = world.players[slot];
        if (slot == now.slot || !other.alive() || is_shielded(world, slot) ||
            !sees(world.terrain, now.at(), other.pose.at))
            continue;
        Vec2 velocity = (other.pose.at - other.previous.at) * kTicksPerSecond;
        if (length(velocity) > 2 * now.rules().player.speed) velocity = {};
        const Foe foe{{ActorKind::Player, slot}, other.pose.at,       velocity, other.health,
                      now.nav.body_radius,       now.nav.player_shape};
        perceive(now, profile, foe, other.weapon_phase == WeaponPhase::Firing, sightings_[slot]);
    }
}

}  // namespace earshot
