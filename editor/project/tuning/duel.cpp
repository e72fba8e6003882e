#include "editor/project/tuning/duel.h"

#include <cmath>

#include "runtime/core/maths.h"
#include "runtime/sim/damage.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/systems.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr Cell kHallCells{22, 7};
constexpr Vec2 kShooterPlace{1.5, 3.5};
constexpr int kMaxDuelTicks = static_cast<int>(kMaxDuelSeconds) * kTicksPerSecond;
/// More than any shot takes away, and small enough to leave the difference exact to a millionth.
constexpr double kTargetHealth = 1e9;

Level duel_level() {
    Level hall = blank_level(kHallCells);
    Entity& player = hall.entities.of(EntityKind::Player).front();
    player.at = kShooterPlace;
    player.theta = 0;
    // With no exit, a level ends once it has no enemies.
    hall.tiles[{0, 1}] = Tile::Exit;
    return hall;
}

World start_duel(Rules rules, std::size_t enemy, const StartOptions& options) {
    EnemyRules& type = rules.enemies[enemy];
    type.speed = 1e-9;
    type.drops.clear();
    Level hall = duel_level();
    hall.entities.add(EntityKind::Enemy,
                      {.type = type.name, .at = kShooterPlace + Vec2{3, 0}, .theta = kFullTurn / 2});
    return start_world(hall, rules, options);
}

double aim_height(const Figure& figure, const HitZones& zones, AimZone aim) {
    double top = 0;
    double bottom = 1;
    if (figure.picture) {
        const SolidRows rows = solid_rows(*figure.picture);
        top = rows.top / static_cast<double>(figure.picture->size().y);
        bottom = rows.bottom / static_cast<double>(figure.picture->size().y);
    }
    double share = (zones.head_share + 1 - zones.leg_share) / 2;
    if (aim != AimZone::Body) share = aim == AimZone::Head ? zones.head_share / 2 : 1 - zones.leg_share / 2;
    return (1 - std::lerp(top, bottom, share)) * figure.size.height;
}

/// How many of them it takes, counted as the runtime subtracts. Nothing if more than `max`.
std::optional<std::size_t> hits_to_kill(double health, double damage, std::size_t max) {
    for (std::size_t blows = 1; blows <= max && damage > 0; ++blows) {
        health -= damage;
        if (health <= 0) return blows;
    }
    return std::nullopt;
}

}  // namespace

Duel::Duel(const Rules& rules, std::size_t enemy, const std::string& difficulty,
           std::shared_ptr<const AssetPack> pictures)
    : world_(start_duel(rules, enemy, {.difficulty = difficulty, .pictures = std::move(pictures)})),
      start_(snapshot(world_)) {}

double Duel::nearest() const {
    return world_.rules().player.radius() + world_.rules_of(world_.enemies.front()).radius;
}

void Duel::place_at_distance(double distance) {
    restore(world_, start_);
    world_.enemies.front().pose.at = kShooterPlace + Vec2{distance, 0};
    track_entities(world_);
}

Duel::Shot Duel::shoot(std::size_t weapon, double distance, AimZone aim) {
    place_at_distance(distance);
    Enemy& enemy = world_.enemies.front();
    Player& player = world_.players.front();
    enemy.health = kTargetHealth;
    const double height = aim_height(figure_of(world_, enemy, enemy.pose, kShooterPlace),
                                     world_.rules_of(enemy).hit_zones, aim);
    player.pitch = std::clamp((height - kEyeHeight) / distance, -kMaxPitch, kMaxPitch);
    player.loadout = {};
    give_weapon(player.loadout, world_.rules(), static_cast<int>(weapon));
    player.weapon_phase = WeaponPhase::Ready;
    run_weapon(world_, 0, {.fire = true});

    Shot shot;
    const auto has_burst = [&] {
        return std::ranges::count(world_.events, EventKind::Burst, &Event::kind) > 0;
    };
    while (world_.rules().weapons[weapon].projectile && shot.flight_ticks < kMaxDuelTicks) {
        run_projectiles(world_);
        if (has_burst()) break;
        ++shot.flight_ticks;
    }
    for (const Event& event : world_.events) {
        if (event.kind == EventKind::EnemyHurt) shot.damage += event.amount;
    }
    return shot;
}

std::optional<double> Duel::seconds_to_kill(std::size_t weapon, const std::vector<int>& shot_ticks,
                                            double distance, AimZone aim) {
    const Shot shot = shoot(weapon, distance, aim);
    const auto shots = hits_to_kill(enemy_health(), shot.damage, shot_ticks.size());
    if (!shots) return std::nullopt;
    return seconds_of(shot_ticks[*shots - 1] + shot.flight_ticks);
}

std::vector<Event> Duel::run_enemy_attacks(double distance, int ticks, std::size_t max_attacks) {
    place_at_distance(distance);
    std::vector<Event> attacks;
    for (int i = 0; i < ticks && attacks.size() < max_attacks; ++i) {
        make_noise(world_, NoiseKind::Shot, player_actor(0), world_.enemies.front().pose.at, 1);
        tick(world_, {.cheats = {.god = true}});
        std::ranges::copy_if(world_.events, std::back_inserter(attacks),
                             [](const Event& event) { return event.kind == EventKind::EnemyFired; });
    }
    return attacks;
}

double Duel::attack_damage(double distance) {
    const EnemyWeapon& weapon = world_.rules_of(world_.enemies.front()).weapon;
    if (distance > weapon.range) return 0;
    return world_.setup->difficulty.enemy_damage *
           linear_damage(weapon.damage, weapon.range,
                         sight_ray_length(world_.terrain, kShooterPlace + Vec2{distance, 0}, kShooterPlace));
}

std::optional<double> Duel::seconds_to_die(double distance) {
    const double damage = attack_damage(distance);
    if (damage <= 0) return std::nullopt;
    if (!attack_period_) {
        const std::vector<Event> attacks = run_enemy_attacks(distance, 2 * kMaxDuelTicks, 2);
        attack_period_ = attacks.size() < 2 ? 0 : attacks[1].tick - attacks[0].tick;
    }
    if (*attack_period_ == 0) return std::nullopt;
    const auto attacks = hits_to_kill(kFullHealth, damage, kMaxDuelTicks / *attack_period_ + 1);
    if (!attacks) return std::nullopt;
    return seconds_of(static_cast<int>(*attacks - 1) * *attack_period_);
}

std::vector<int> shot_schedule(const Rules& rules, std::size_t weapon) {
    // When a shot leaves does not depend on what it hits or who hears it, which is where the time would go.
    Rules blanks = rules;
    blanks.weapons[weapon].pellets = 1;
    blanks.weapons[weapon].noise_range = 0;
    blanks.weapons[weapon].projectile.reset();
    Loadout loadout;
    give_weapon(loadout, blanks, static_cast<int>(weapon));
    loadout.guns[weapon].reserve = std::max(loadout.guns[weapon].reserve, blanks.weapons[weapon].reserve.max);
    World world = start_world(duel_level(), blanks, {.loadout = loadout});
    Player& player = world.players.front();
    player.weapon_phase = WeaponPhase::Ready;
    std::vector<int> ticks;
    for (int now = 0; now <= kMaxDuelTicks; ++now) {
        const int fired = player.shots;
        run_weapon(world, 0, {.fire = true, .reload = player.loadout.guns[weapon].magazine == 0});
        if (player.shots > fired) ticks.push_back(now);
    }
    return ticks;
}

}  // namespace earshot
