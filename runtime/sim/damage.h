#pragma once

#include <algorithm>

#include "formats/model/rules.h"
#include "runtime/core/maths.h"

namespace earshot {

/// Not clamped: past the range it goes on falling.
constexpr double linear_damage(Damage damage, double range, double distance) {
    return damage.far + (damage.near - damage.far) * ((range - distance) / range);
}

/// Of one pellet, before hit zones.
inline double weapon_damage(const WeaponRules& weapon, double distance) {
    constexpr double kCellsPerE = 1.5;
    if (distance > weapon.range) return 0;
    if (weapon.falloff == Falloff::Linear) return linear_damage(weapon.damage, weapon.range, distance);
    const double raw = exponential((weapon.range - distance) / kCellsPerE);
    return std::max(weapon.damage.far, std::min(raw, weapon.damage.near));
}

/// How far a pellet is turned from the aim, in radians.
constexpr double pellet_turn(const WeaponRules& weapon, int pellet) {
    if (weapon.pellets < 2) return 0;
    return radians(weapon.spread_degrees) * (static_cast<double>(pellet) / (weapon.pellets - 1) - 0.5);
}

}  // namespace earshot
