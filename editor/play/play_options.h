#pragma once

#include <set>

#include "runtime/sim/loadout.h"
#include "runtime/sim/world.h"

namespace earshot {

enum class WeaponOption : std::uint8_t { Campaign, Starting, Everything, Chosen };

/// What the designer starts a play with.
struct PlayOptions {
    WeaponOption weapon_option = WeaponOption::Campaign;
    std::set<std::string> weapons;  ///< By name, for WeaponOption::Chosen.
    bool gold_key = false;
    bool silver_key = false;
    int seed = 0;
    Cheats cheats;
};

/// `campaign` is what `campaign_loadout` gives for the level.
Loadout play_loadout(const PlayOptions& options, const Rules& rules, WeaponSet campaign);
/// With no difficulty, place or pictures.
StartOptions start_options(const PlayOptions& options, const Rules& rules, WeaponSet campaign);

}  // namespace earshot
