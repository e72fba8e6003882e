#include "editor/analysis/bots/weapon_choice.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "editor/analysis/bots/movement.h"
#include "runtime/sim/damage.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr double kMiddlingGap = 4.5;
constexpr double kCloseGap = 2;
/// Shots are spread over about this many deviations of the aim.
constexpr double kAimWidth = 2.5;
/// How much of a foe's movement during a projectile's flight cannot be foreseen.
constexpr double kUnforeseen = 0.6;
/// Kept between the bot and the edge of its own blast, since both it and the foe move.
constexpr double kBlastMargin = 0.9;
/// The share of a weapon's best for which a round is spent.
constexpr double kWorthwhileShare = 0.2;
constexpr double kThriftyShare = 0.55;
/// The weapon in hand is kept unless another is this much quicker.
constexpr double kLoyalty = 0.8;
constexpr double kSecondsToClearFlight = 3;
constexpr double kLastChoiceSeconds = 1000;

int rounds_of(const BotContext& now, int weapon) {
    const Gun& gun = now.self().loadout.guns[weapon];
    return gun.magazine + gun.reserve;
}

double safe_gap(const WeaponRules& weapon) {
    return weapon.projectile && weapon.projectile->splash_radius > 0
               ? weapon.projectile->splash_radius + kBlastMargin
               : 0;
}

/// Where the weapon is about at its best.
double best_gap(const WeaponRules& weapon) {
    return std::max(std::min(kCloseGap, weapon.range * 0.8), safe_gap(weapon));
}

/// As play counts it, in whole ticks.
double seconds_in(const WeaponTimes& times, WeaponPhase phase) {
    return seconds_of(times.of(phase));
}

double seconds_to_deal(const BotContext& now, int index, const Foe& foe, double gap, double damage,
                       const BotProfile& profile) {
    const WeaponRules& weapon = now.rules().weapons[index];
    const double shot = expected_damage(weapon, foe, gap, profile);
    if (shot <= 0) return std::numeric_limits<double>::infinity();
    const double shots = damage / shot;
    const WeaponTimes& times = now.world.setup->weapon_times[index];
    const double reload = seconds_in(times, WeaponPhase::Reloading);
    double seconds = shots * seconds_in(times, WeaponPhase::Firing);
    if (weapon.is_melee()) return seconds;
    const int loaded = now.self().loadout.guns[index].magazine;
    if (loaded == 0) seconds += reload / 2;
    seconds += std::max(0.0, shots - loaded) / weapon.magazine * reload;
    // Running dry means another change of weapon.
    return shots > rounds_of(now, index) ? seconds + weapon.lower_seconds + weapon.raise_seconds : seconds;
}

}  // namespace

bool has_rounds(const BotContext& now, int weapon) {
    return now.self().loadout.owned[weapon] &&
           (now.rules().weapons[weapon].is_melee() || rounds_of(now, weapon) > 0);
}

bool is_armed(const BotContext& now) {
    for (int i = 0; std::cmp_less(i, now.rules().weapons.size()); ++i) {
        if (has_rounds(now, i)) return true;
    }
    return false;
}

double firepower(const BotContext& now) {
    constexpr BotProfile kMiddling{.aim_error = 0.025};
    const Foe foe = typical_foe(now);
    double damage = 0;
    for (int i = 0; std::cmp_less(i, now.rules().weapons.size()); ++i) {
        if (has_rounds(now, i))
            damage +=
                rounds_of(now, i) * expected_damage(now.rules().weapons[i], foe, kMiddlingGap, kMiddling);
    }
    return damage;
}

double expected_damage(const WeaponRules& weapon, const Foe& foe, double gap, const BotProfile& profile) {
    const double scatter =
        gap * (kAimWidth * profile.aim_error + (weapon.pellets > 1 ? radians(weapon.spread_degrees) : 0));
    const auto share = [](double width, double spread) { return spread > width ? width / spread : 1; };
    if (!weapon.projectile)
        return weapon.pellets * weapon_damage(weapon, gap) * share(2 * foe.build.half_width, scatter);
    const ProjectileRules& projectile = *weapon.projectile;
    if (gap < safe_gap(weapon) || projectile.speed <= 0) return 0;
    const double drift = length(foe.velocity) * kUnforeseen * gap / projectile.speed;
    const double blast = projectile.splash_radius > 0 ? projectile.splash_damage.near : 0;
    return (weapon_damage(weapon, 0) + blast) *
           share(2 * (foe.radius + projectile.radius), scatter + 2 * drift);
}

double expected_rate(const WeaponRules& weapon, const WeaponTimes& times, const Foe& foe, double gap,
                     const BotProfile& profile) {
    const double reloading =
        weapon.is_melee() ? 0 : seconds_in(times, WeaponPhase::Reloading) / weapon.magazine;
    return expected_damage(weapon, foe, gap, profile) / (seconds_in(times, WeaponPhase::Firing) + reloading);
}

bool is_worth_a_shot(const WeaponRules& weapon, const Foe& foe, double gap, const BotProfile& profile,
                     bool low_on_ammo) {
    const double damage = expected_damage(weapon, foe, gap, profile);
    const double best = expected_damage(weapon, foe, best_gap(weapon), profile);
    const double share =
        low_on_ammo ? kThriftyShare : between(kWorthwhileShare / 2, kWorthwhileShare, profile.thrift);
    return damage > 0 && damage >= best * share;
}

bool has_clear_flight(const BotContext& now, const WeaponRules& weapon, Vec2 from, Vec2 to) {
    if (!weapon.projectile) return true;
    const double radius = weapon.projectile->radius;
    const double safe = safe_gap(weapon);
    const Vec2 way = unit(to - from);
    // With a blast, the first stretch must have room for the aim to be off.
    const Vec2 side = right_of(way) * (safe > 0 ? 2 * radius : 0);
    const Vec2 out = from + way * safe;
    bool clear = sees(now.terrain(), from, to) && sees(now.terrain(), from, out + side) &&
                 sees(now.terrain(), from, out - side);
    const auto passes = [&](Vec2 at, double size, Vec2 end) {
        clear = clear && (dot(at - from, way) < 0 ||
                          distance_to_segment(at, from, end) > size + radius * (safe > 0 ? 2 : 1));
    };
    now.nav.for_each_lamp_near(between(from, to, 0.5), distance(from, to) / 2 + 1,
                               [&](Vec2 lamp) { passes(lamp, now.rules().lamp.radius, to); });
    if (safe == 0) return clear;
    for (const Enemy& enemy : now.world.enemies) {
        if (enemy.standing())
            passes(enemy.pose.at, now.world.rules_of(enemy).radius, from + way * (safe - kBlastMargin));
    }
    for (const Player& other : now.world.players) {
        if (other.alive() && &other != &now.self())
            passes(other.pose.at, now.nav.body_radius, from + way * (safe - kBlastMargin));
    }
    return clear;
}

int best_weapon(const BotContext& now, const Foe& foe, double damage, const BotProfile& profile,
                CombatPhase combat_phase) {
    const bool real = combat_phase != CombatPhase::OutOfCombat;
    const Loadout& loadout = now.self().loadout;
    const double gap = distance(now.at(), foe.at);
    const double speed = std::max(now.rules().player.speed, kTickSeconds);
    int best = -1;
    double min = std::numeric_limits<double>::infinity();
    for (int i = 0; std::cmp_less(i, now.rules().weapons.size()); ++i) {
        if (!has_rounds(now, i)) continue;
        const WeaponRules& weapon = now.rules().weapons[i];
        // Walking into a foe's fire to use a weapon costs a wary bot more than the time.
        const double walk = std::abs(gap - best_gap(weapon)) / speed * (profile.stands_to_fight ? 3 : 1.5);
        double seconds = std::min(seconds_to_deal(now, i, foe, gap, damage, profile),
                                  walk + seconds_to_deal(now, i, foe, best_gap(weapon), damage, profile));
        if (real && !has_clear_flight(now, weapon, now.at(), foe.at)) seconds += kSecondsToClearFlight;
        if (combat_phase == CombatPhase::Stalemate && (weapon.projectile || weapon.is_melee()))
            seconds += kLastChoiceSeconds;
        if (weapon.is_melee() && profile.stands_to_fight) seconds *= 2;
        if (i == loadout.wanted) {
            seconds *= kLoyalty;
        } else if (real) {
            seconds += now.rules().weapons[loadout.held].lower_seconds + weapon.raise_seconds;
        }
        if (seconds >= min) continue;
        min = seconds;
        best = i;
    }
    return best;
}

Foe typical_foe(const BotContext& now) {
    return {.at = now.at() + Vec2{kMiddlingGap, 0},
            .health = kFullHealth,
            .radius = now.nav.body_radius,
            .build = now.nav.player_shape};
}

}  // namespace earshot
