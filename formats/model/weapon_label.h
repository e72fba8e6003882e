#pragma once

#include <string>
#include <string_view>

#include "formats/model/rules.h"
#include "formats/model/text.h"

namespace earshot {

/// What the game calls a weapon, in lower case: "minigun" for `mp5`. Any other name is given in words.
inline std::string weapon_label(const Rules& rules, std::string_view name) {
    const WeaponRules* weapon = rules.weapon(name);
    return weapon && !weapon->label.empty() ? lower_case(one_line(weapon->label)) : in_words(name);
}

}  // namespace earshot
