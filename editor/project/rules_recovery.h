#pragma once

#include <optional>
#include <vector>

#include "editor/project/project_session.h"

// Unsaved tuning and campaign edits are kept beside the levels' recovery copies, as NAME.rules.

namespace earshot {

/// Nothing if its rules are saved. `level` is the file of a level that uses them, if any. The result must not
/// outlive the session.
std::optional<UnsavedWork> unsaved_rules(const ProjectSession& session, const Path& level);

/// Edits that an editor left behind. No other editor is offered them while this lasts.
struct RecoverableRules {
    RecoveryFile copy;
    Path project;
    Path level;
    Rules saved;  ///< What they were made to.
    Rules rules;
};

std::vector<RecoverableRules> find_recoverable_rules(const Path& folder, std::vector<DamagedCopy>& damaged);

}  // namespace earshot
