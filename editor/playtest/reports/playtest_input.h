#pragma once

#include "editor/playtest/runs/prepared_level.h"
#include "runtime/player/storage/campaign_loadout.h"

namespace earshot {

/// To show wherever results by a preset skill are.
inline constexpr std::string_view kPresetsCaveat =
    "Novice, typical and expert are chosen settings. They are not measured from people.";

/// Which weapons a bot begins with.
enum class BotWeapons : std::uint8_t { Campaign, Start, All };
/// Reads the earlier levels of the campaign if it must.
CampaignLoadout bot_loadout(BotWeapons weapons, const Rules& rules, const Path& project, const Path& file);

/// A version of a level, with all that a job needs to play it on another thread.
struct PlaytestInput {
    Level level;
    Rules rules;
    std::shared_ptr<const AssetPack> pictures;
    Path project;
    Path file;
};

/// Who plays, as the Playtest panel sets it.
struct BotChoice {
    BotStyle style = BotStyle::FirstTimer;
    Skill skill;
    BotWeapons weapons = BotWeapons::Campaign;
    std::string difficulty;

    bool operator==(const BotChoice&) const = default;
};

/// Reads the earlier levels of the campaign if it must.
PlaytestSettings settings_for(const PlaytestInput& subject, const BotChoice& choice);
Result<PreparedLevel> prepare_for(const PlaytestInput& subject, const BotChoice& choice);

}  // namespace earshot
