#pragma once

#include <bitset>

#include "runtime/sim/state.h"

namespace earshot {

/// The weapons marked `start`, with the last in hand.
Loadout starting_loadout(const Rules& rules);
/// Every weapon, as if each had just been picked up.
Loadout full_loadout(const Rules& rules);
/// With a full magazine and the starting reserve.
void give_weapon(Loadout& loadout, const Rules& rules, int weapon);
/// Drops what the rules do not allow, and completes a change of weapon.
Loadout fit_loadout(const Loadout& loadout, const Rules& rules);

/// Weapons are numbered as in the rules.
using WeaponSet = std::bitset<kMaxWeapons>;

WeaponSet starting_weapons(const Rules& rules);
WeaponSet weapons_owned(const Loadout& loadout);
/// The starting loadout, and these weapons as if each had just been picked up.
Loadout loadout_with(const Rules& rules, WeaponSet weapons);

/// How long a phase lasts; 0 for Ready.
double phase_seconds(const WeaponRules& weapon, WeaponPhase phase);

/// How many ticks each phase of a weapon lasts.
class WeaponTimes {
public:
    explicit WeaponTimes(const WeaponRules& weapon);

    int of(WeaponPhase phase) const { return ticks_[static_cast<std::size_t>(phase)]; }

private:
    std::array<int, static_cast<std::size_t>(WeaponPhase::Raising) + 1> ticks_{};
};

}  // namespace earshot
