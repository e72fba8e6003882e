#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "editor/analysis/checks/file_facts.h"
#include "runtime/player/storage/campaign_loadout.h"

namespace earshot {

/// From the name of each map to those of the campaign's and the benchmark's level files that use it.
using CampaignMaps = std::map<std::string, std::set<std::string>>;

/// What the checks need from files other than the level's own. No edit of the level changes it.
struct ProjectFacts {
    /// The names in the project's music folder, without their ending. Nothing if there is no project.
    std::optional<std::set<std::string>> tracks;
    /// The level's name in the project's lists, "NAME.json". Empty for a level with no file.
    std::string listed_name;
    FileFacts files;
    std::shared_ptr<const CampaignMaps> campaign_maps;  ///< Null if there is no project.
    CampaignLoadout loadout;

    /// Whether another level of the campaign, or the benchmark's, uses that map.
    bool campaign_uses(const std::string& map) const;
};

/// What has been read of other levels, so that checking a whole project reads each of them once. It holds
/// for one set of rules, and for as long as no file changes.
struct LevelCache {
    PlacedWeaponsCache weapons;
    std::shared_ptr<const CampaignMaps> campaign_maps;
    MapUsersCache map_users;
};

ProjectFacts read_project_facts(const CheckInput& input);
ProjectFacts read_project_facts(const CheckInput& input, LevelCache& notes);

}  // namespace earshot
