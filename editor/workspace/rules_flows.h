#pragma once

#include "editor/workspace/workspace.h"

// Editing, undoing, saving and recovering a project's config.json.

namespace earshot {

using SharedRules = std::shared_ptr<OpenRules>;

/// Those of the level or the project page in front; null on the welcome screen.
SharedRules front_rules(const Workspace& workspace);
/// Those that are open for that project, or else new ones.
SharedRules rules_for(const Workspace& workspace, const Project& project);
/// Each once.
std::vector<SharedRules> all_open_rules(const Workspace& workspace);

/// Changes the rules in front. Calls with one label make one undo step, until `finish_field`. What fails, or
/// the game would refuse, is told and left undone.
bool edit_rules(Workspace& workspace, RulesPart part, std::string_view label,
                const std::function<Result<>(Rules&)>& change);
/// Gives each tab and the project page a kit with the rules as they are now edited.
void follow_rules(Workspace& workspace);
/// Takes in the config.json files that have changed. True if one has.
bool follow_rules_on_disk(Workspace& workspace);
/// Keeps the recovery copies. Gives the first error.
Result<> keep_rules_copies(Workspace& workspace, double now);

enum class Travel : std::uint8_t { Undo, Redo };
/// In a level, the map's edits and the tuning's are undone as one list, latest first. The project page undoes
/// the campaign's.
bool can_travel(const Workspace& workspace, Travel way);
void travel(Workspace& workspace, Travel way);

/// Runs `write` without the kits taking it for another program's doing, and loading every picture again.
void write_config_quietly(Workspace& workspace, const SharedRules& config,
                          const std::function<bool()>& write);
/// The level in front if there is one, and its rules.
void save_front(Workspace& workspace);
/// `then` runs if and when they have been saved. Rules with no project ask for a folder to become one.
void save_rules(Workspace& workspace, const SharedRules& config, const std::function<void()>& then = {});
/// `then` runs once their unsaved edits are saved or given up.
void settle_rules(Workspace& workspace, const SharedRules& config, const std::function<void()>& then);
/// How many tabs and pages have them open.
std::size_t holders_of(const Workspace& workspace, const SharedRules& config);

/// The path of its config.json, or "the tuning of depot.earshot".
std::string describe_lost(const LostRules& lost);
/// As edits on top of what the project has now.
Result<> recover_rules(Workspace& workspace, LostRules& lost);

}  // namespace earshot
