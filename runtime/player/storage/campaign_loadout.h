#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/files/file_io.h"
#include "runtime/player/campaign/playlist.h"
#include "runtime/sim/loadout.h"

namespace earshot {

/// What a player brings to a level. Play, bots, the solver and the web export all start from it.
struct CampaignLoadout {
    WeaponSet weapons;         ///< The starting ones, and those placed in earlier levels.
    std::vector<Path> unread;  ///< The earlier levels that could not be read, and so add nothing.
};

/// Levels that are played one after another, and what has been read of them from the first on.
struct LevelSequence {
    std::vector<Path> files;
    std::map<Path, std::size_t> places;    ///< In a campaign, by the stem of each file.
    std::vector<WeaponSet> placed_before;  ///< For each file that has been read, and one more.
    std::vector<std::size_t> unread;       ///< The places of those that could not be.
};

/// With it, asking about every level of a campaign reads each once. It holds for one project and its rules,
/// and for as long as no file changes.
struct PlacedWeaponsCache {
    std::optional<LevelSequence> campaign;
    std::map<Path, LevelSequence> numbered;  ///< By folder.
};

/// Earlier levels are those before `file` in the project's campaign. For a level outside a campaign whose
/// name begins with a number, they are the files of that kind before it in its folder.
CampaignLoadout campaign_loadout(const Rules& rules, const Path& project, const Path& file,
                                 PlacedWeaponsCache* cache = nullptr);

/// Names the unread levels, in lower case and with no full stop. Empty if there are none.
std::string unread_levels_warning(const CampaignLoadout& loadout);

/// Gives the playlist the loadout of its first level, and a notice of any unread levels.
void apply_campaign_loadout(Playlist& playlist);

}  // namespace earshot
