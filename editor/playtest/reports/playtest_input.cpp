#include "editor/playtest/reports/playtest_input.h"

#include "runtime/sim/loadout.h"

namespace earshot {

CampaignLoadout bot_loadout(BotWeapons weapons, const Rules& rules, const Path& project, const Path& file) {
    if (weapons == BotWeapons::Campaign) return campaign_loadout(rules, project, file);
    return {weapons == BotWeapons::All ? weapons_owned(full_loadout(rules)) : starting_weapons(rules)};
}

PlaytestSettings settings_for(const PlaytestInput& subject, const BotChoice& choice) {
    const CampaignLoadout loadout = bot_loadout(choice.weapons, subject.rules, subject.project, subject.file);
    return {.style = choice.style,
            .difficulty = choice.difficulty,
            .loadout = loadout_with(subject.rules, loadout.weapons),
            .unread_levels = loadout.unread,
            .skill = choice.skill};
}

Result<PreparedLevel> prepare_for(const PlaytestInput& subject, const BotChoice& choice) {
    return prepare_level(subject.level, subject.rules, subject.pictures, settings_for(subject, choice));
}

}  // namespace earshot
