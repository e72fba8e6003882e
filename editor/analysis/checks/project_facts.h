#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "editor/analysis/checks/file_facts.h"
#include "runtime/player/storage/campaign_loadout.h"

namespace earshot {

/// What the checks need from files other than the level's own. No edit of the level changes it.
struct ProjectFacts {
    /// The names in the project's music folder, without their ending. Nothing if there is no project.
    std::optional<std::set<std::string>> tracks;
    /// The level's name in the project's lists, "NAME.json". Empty for a level with no file.
    std::string listed_name;
    FileFacts files;
    /// Who uses each map: the campaign's and the benchmark's level files, other than this one.
    std::set<std::string> campaign_maps;
    CampaignLoadout loadout;
};

/// What has been read of other levels, so that checking a whole project reads each of them once. It holds
/// for one set of rules, and for as long as no file changes.
struct LevelCache {
    PlacedWeaponsCache weapons;
    std::map<Path, std::string> maps;
    MapUsersCache map_users;
};

ProjectFacts read_project_facts(const CheckInput& input);
ProjectFacts read_project_facts(const CheckInput& input, LevelCache& notes);

}  // namespace earshot
