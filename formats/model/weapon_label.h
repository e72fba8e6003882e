#pragma once

#include <string>
#include <string_view>

#include "formats/model/rules.h"
#include "formats/model/text.h"

namespace earshot {

/// What the game calls a weapon, in lower case: "minigun" for `mp5`.
inline std::string weapon_label(const WeaponRules& weapon) {
    return weapon.label.empty() ? in_words(weapon.name) : lower_case(one_line(weapon.label));
}

/// A name that is not a weapon's is given in words.
inline std::string weapon_label(const Rules& rules, std::string_view name) {
    const WeaponRules* weapon = rules.weapon(name);
    return weapon ? weapon_label(*weapon) : in_words(name);
}

}  // namespace earshot
