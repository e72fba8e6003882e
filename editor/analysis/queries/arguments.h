#pragma once

#include "formats/model/error.h"
#include "formats/model/level.h"
#include "formats/model/rules.h"

// For what a user types in asking about a level.

namespace earshot {

Result<> require_on_map(const Level& level, Vec2 at);
Result<> require_enemy(const Level& level, int index);
Result<const WeaponRules*> require_weapon(const Rules& rules, std::string_view name);

}  // namespace earshot
