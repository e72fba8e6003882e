#include "runtime/sim/loadout.h"

#include <algorithm>
#include <utility>

namespace earshot {

void give_weapon(Loadout& loadout, const Rules& rules, int weapon) {
    const WeaponRules& kind = rules.weapons[weapon];
    loadout.owned[weapon] = true;
    loadout.guns[weapon] = {kind.magazine, kind.reserve.start};
    if (loadout.held < 0) loadout.held = loadout.wanted = weapon;
}

Loadout starting_loadout(const Rules& rules) {
    Loadout loadout;
    for (int i = 0; std::cmp_less(i, rules.weapons.size()); ++i) {
        if (!rules.weapons[i].start) continue;
        give_weapon(loadout, rules, i);
        loadout.held = loadout.wanted = i;
    }
    return loadout;
}

Loadout full_loadout(const Rules& rules) {
    Loadout loadout = starting_loadout(rules);
    for (int i = 0; std::cmp_less(i, rules.weapons.size()); ++i) give_weapon(loadout, rules, i);
    return loadout;
}

Loadout fit_loadout(const Loadout& loadout, const Rules& rules) {
    Loadout fitted;
    for (int i = 0; std::cmp_less(i, rules.weapons.size()); ++i) {
        if (!loadout.owned[i]) continue;
        const WeaponRules& kind = rules.weapons[i];
        give_weapon(fitted, rules, i);
        fitted.guns[i] = {
            std::clamp(loadout.guns[i].magazine, 0, kind.magazine),
            std::clamp(loadout.guns[i].reserve, 0, std::max(kind.reserve.max, kind.reserve.start))};
        if (i == (loadout.wanted >= 0 ? loadout.wanted : loadout.held)) fitted.held = fitted.wanted = i;
    }
    return fitted;
}

WeaponSet starting_weapons(const Rules& rules) {
    return weapons_owned(starting_loadout(rules));
}

WeaponSet weapons_owned(const Loadout& loadout) {
    WeaponSet weapons;
    for (std::size_t i = 0; i < weapons.size(); ++i) weapons[i] = loadout.owned[i];
    return weapons;
}

Loadout loadout_with(const Rules& rules, WeaponSet weapons) {
    Loadout loadout = starting_loadout(rules);
    for (int i = 0; std::cmp_less(i, rules.weapons.size()); ++i) {
        if (weapons[i] && !loadout.owned[i]) give_weapon(loadout, rules, i);
    }
    return loadout;
}

double phase_seconds(const WeaponRules& weapon, WeaponPhase phase) {
    switch (phase) {
    case WeaponPhase::Firing:
    case WeaponPhase::Clicking: return weapon.shot_seconds;
    case WeaponPhase::Reloading: return weapon.reload_seconds;
    case WeaponPhase::Lowering: return weapon.lower_seconds;
    case WeaponPhase::Raising: return weapon.raise_seconds;
    case WeaponPhase::Ready: break;
    }
    return 0;
}

WeaponTimes::WeaponTimes(const WeaponRules& weapon) {
    for (std::size_t phase = 0; phase < ticks_.size(); ++phase)
        ticks_[phase] = ticks_to_reach(phase_seconds(weapon, static_cast<WeaponPhase>(phase)));
}

}  // namespace earshot
