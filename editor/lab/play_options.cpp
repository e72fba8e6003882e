#include "editor/lab/play_options.h"

#include "runtime/sim/loadout.h"
#include "runtime/sim/systems.h"

namespace earshot {

StartOptions start_options(const PlayOptions& options, const Rules& rules) {
    StartOptions start{.seed = static_cast<std::uint64_t>(options.seed),
                       .gold_key = options.gold_key,
                       .silver_key = options.silver_key,
                       .walk_empty_level = true};
    if (options.armoury == Armoury::Everything) start.loadout = full_loadout(rules);
    if (options.armoury == Armoury::Chosen) {
        start.loadout.emplace();
        for (int i = 0; i < count_of(rules.weapons); ++i) {
            if (options.weapons.contains(rules.weapons[i].name)) give_weapon(*start.loadout, rules, i);
        }
    }
    return start;
}

}  // namespace earshot
