#include "editor/play/play_options.h"

#include "runtime/sim/systems.h"

namespace earshot {

Loadout play_loadout(const PlayOptions& options, const Rules& rules, WeaponSet campaign) {
    switch (options.weapon_option) {
    case WeaponOption::Campaign: return loadout_with(rules, campaign);
    case WeaponOption::Starting: return starting_loadout(rules);
    case WeaponOption::Everything: return full_loadout(rules);
    case WeaponOption::Chosen: break;
    }
    Loadout loadout;
    for (int i = 0; i < count_of(rules.weapons); ++i) {
        if (options.weapons.contains(rules.weapons[i].name)) give_weapon(loadout, rules, i);
    }
    return loadout;
}

StartOptions start_options(const PlayOptions& options, const Rules& rules, WeaponSet campaign) {
    return {.seed = static_cast<std::uint64_t>(options.seed),
            .loadout = play_loadout(options, rules, campaign),
            .gold_key = options.gold_key,
            .silver_key = options.silver_key,
            .walk_empty_level = true};
}

}  // namespace earshot
