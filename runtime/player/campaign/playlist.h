#pragma once

#include <string>
#include <vector>

#include "formats/files/file_io.h"
#include "formats/model/level.h"
#include "formats/model/rules.h"

namespace earshot {

/// A page of story, with the small line above its title.
struct Interlude {
    std::string kicker;
    StoryPage page;
};

struct Stage {
    Level level;                   ///< Its name is never empty.
    std::vector<Interlude> story;  ///< Told before its briefing.
};

/// What one run of earshot-play goes through.
struct Playlist {
    Path project;  ///< Empty for the built-in pack.
    Rules rules;
    std::vector<Stage> stages;  ///< At least one.
    std::vector<Interlude> ending;
    std::vector<std::string> notices;  ///< Of levels that were left out.
};

/// A level file alone, a project's campaign, or else the levels in a folder in name order. `project`, unless
/// empty, replaces the one that they belong to. Every level is read now, so none can fail in mid-campaign.
Result<Playlist> open_playlist(const Path& level_or_folder, const Path& project = {});

}  // namespace earshot
