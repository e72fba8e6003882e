#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/model/level.h"
#include "formats/model/rules.h"
#include "runtime/sim/loadout.h"

namespace earshot {

/// A page of story, with the small line above its title.
struct StoryScreen {
    std::string kicker;
    StoryPage page;
};

struct PlaylistStage {
    Level level;                     ///< Its name is never empty.
    std::vector<StoryScreen> story;  ///< Told before its briefing.
    std::filesystem::path file;      ///< Empty unless it was read from one.
};

/// What one sitting goes through.
struct Playlist {
    std::filesystem::path project;  ///< Empty for the built-in pack.
    Rules rules;
    std::vector<PlaylistStage> stages;  ///< At least one.
    std::vector<StoryScreen> ending;
    std::vector<std::string> notices;  ///< Of levels that were left out.
    WeaponSet weapons;                 ///< Those brought to the first stage, besides the starting ones.
};

}  // namespace earshot
