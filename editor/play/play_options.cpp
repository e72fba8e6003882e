#include "editor/play/play_options.h"

#include "runtime/sim/systems.h"

namespace earshot {

Loadout play_loadout(const PlayOptions& options, const Rules& rules, WeaponSet campaign) {
    switch (options.armoury) {
    case Armoury::Campaign: return loadout_with(rules, campaign);
    case Armoury::Starting: return starting_loadout(rules);
    case Armoury::Everything: return full_loadout(rules);
    case Armoury::Chosen: break;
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
