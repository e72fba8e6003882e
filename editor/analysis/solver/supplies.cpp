#include "editor/analysis/solver/supplies.h"

#include <algorithm>
#include <cmath>

namespace earshot {
namespace {

constexpr double kReckoningDistance = 3;
/// An exponential weapon's damage grows e-fold over this distance.
constexpr double kFalloffLength = 1.5;

double pellet_damage(const WeaponRules& weapon) {
    const auto [near, far] = weapon.damage;
    const double spare = weapon.range - kReckoningDistance;
    if (weapon.falloff == Falloff::Linear)
        return weapon.range > 0 ? far + (near - far) * spare / weapon.range : 0;
    return std::max(far, std::min(near, std::exp(spare / kFalloffLength)));
}

}  // namespace

void add_pickup(Supplies& supplies, const PickupRules& pickup, const Rules& rules) {
    supplies.ammo_boxes += pickup.ammo_boxes;
    supplies.health += pickup.health;
    if (const int weapon = index_named(rules.weapons, pickup.weapon); weapon >= 0)
        supplies.weapons.set(weapon);
}

Supplies placed_supplies(const Level& level, const Rules& rules) {
    Supplies supplies;
    for (const Entity& pickup : level.pickups()) {
        if (const PickupRules* type = rules.pickup(pickup.type)) add_pickup(supplies, *type, rules);
    }
    return supplies;
}

double total_damage(const Supplies& supplies, const Rules& rules, const Difficulty& difficulty) {
    double damage = 0;
    for (std::size_t i = 0; i < rules.weapons.size(); ++i) {
        const WeaponRules& weapon = rules.weapons[i];
        if (!supplies.weapons[i] || weapon.is_melee()) continue;
        const double found = supplies.ammo_boxes * weapon.reserve.box * difficulty.supplies;
        const double rounds =
            weapon.magazine + std::min<double>(weapon.reserve.start + found, weapon.reserve.max);
        damage += rounds * weapon.pellets * pellet_damage(weapon);
    }
    return damage;
}

double total_enemy_health(const Level& level, const Rules& rules) {
    double health = 0;
    for (const Entity& enemy : level.enemies()) {
        if (const EnemyRules* type = rules.enemy(enemy.type)) health += type->health;
    }
    return health;
}

}  // namespace earshot
