#pragma once

#include <memory>

#include "editor/analysis/bots/bot.h"
#include "editor/playtest/runs/encounters.h"
#include "editor/playtest/runs/results.h"
#include "formats/files/file_io.h"
#include "formats/model/rooms.h"

namespace earshot {

struct PlaytestSettings {
    BotStyle style = BotStyle::FirstTimer;
    std::string difficulty{kNormalDifficulty};
    std::optional<Loadout> loadout;   ///< Instead of the starting weapons.
    int max_ticks = 0;                ///< 0 for a limit that suits the level's size.
    std::vector<Path> unread_levels;  ///< Earlier levels whose weapons `loadout` lacks.
    std::optional<Skill> skill;       ///< Instead of the style's default.
};

/// One version of a level, made ready to be played many times. Threads may share it.
struct PreparedLevel {
    Level level;
    Rules rules;
    BotStyle style = BotStyle::FirstTimer;
    Skill skill;
    StartOptions start;  ///< Each run has its own seed.
    BatchSettings terms;
    SharedBundleBytes bundle;
    std::shared_ptr<const NavData> nav;
    Rooms rooms;
    Encounters encounters;
    std::vector<Path> unread_levels;  ///< As in PlaytestSettings.

    /// Of no runs.
    PlaytestResults empty_results() const;
};

/// As `BatchSettings::version`.
Result<std::string> level_version(const Level& level, const Rules& rules, const AssetPack* pictures);

Result<PreparedLevel> prepare_level(Level level, Rules rules, std::shared_ptr<const AssetPack> pictures,
                                    const PlaytestSettings& settings = {});

}  // namespace earshot
