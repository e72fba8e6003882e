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

/// The weapons placed in each level file, or nothing for one that cannot be read. It holds for one set of
/// rules, and for as long as no file changes.
using PlacedWeaponsCache = std::map<Path, std::optional<WeaponSet>>;

/// Earlier levels are those before `file` in the project's campaign. For a level outside a campaign whose
/// name begins with a number, they are the files of that kind before it in its folder.
CampaignLoadout campaign_loadout(const Rules& rules, const Path& project, const Path& file,
                                 PlacedWeaponsCache* cache = nullptr);

/// Names the unread levels, in lower case and with no full stop. Empty if there are none.
std::string unread_levels_warning(const CampaignLoadout& loadout);

/// Gives the playlist the loadout of its first level, and a notice of any unread levels.
void apply_campaign_loadout(Playlist& playlist);

}  // namespace earshot
