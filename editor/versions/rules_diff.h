#pragma once

#include "editor/versions/level_diff.h"
#include "formats/model/rules.h"

namespace earshot {

/// One change for each value of config.json that differs: "weapons.pistol.range changed from 5.0 to 7.0".
std::vector<LevelChange> diff_rules(const Rules& before, const Rules& after);

}  // namespace earshot
