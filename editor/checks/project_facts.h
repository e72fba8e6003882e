#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "editor/checks/file_facts.h"
#include "editor/solver/supplies.h"
#include "runtime/sim/state.h"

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
    /// The starting weapons and those placed in earlier levels; all, if one of those cannot be read.
    WeaponSet carried;
    bool carried_is_known = true;  ///< Every earlier level could be read.
};

/// What has been read of other levels, so that checking a whole project reads each of them once. It holds
/// for one set of rules, and for as long as no file changes.
struct LevelNotes {
    std::map<Path, std::optional<WeaponSet>> weapons;  ///< Those placed in it, if it can be read.
    std::map<Path, std::string> maps;
    MapUsersCache map_users;
};

/// Earlier levels are those before this one in the project's campaign or, with no project, the files before
/// it in its folder if their names begin with a number.
ProjectFacts read_project_facts(const CheckInput& input);
ProjectFacts read_project_facts(const CheckInput& input, LevelNotes& notes);

/// What a player brings to this level of the campaign: `ProjectFacts::carried`, each weapon as if it had just
/// been picked up, with the first starting one in hand. It reads the earlier levels.
Loadout campaign_loadout(const CheckInput& input);

}  // namespace earshot
