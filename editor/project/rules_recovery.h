#pragma once

#include <optional>
#include <vector>

#include "editor/project/project_session.h"

// A project's unsaved edits are kept beside the levels' recovery copies, as NAME.rules. The bytes of its
// unsaved files lie end to end in the file beside that.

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
    FileChanges files;
    TypeRenames renames;
    EarlierTexts texts;
};

/// Makes the edits on top of what the draft has. Gives the values that had changed there too.
std::vector<std::string> apply_recovered(const RecoverableRules& work, ProjectDraft& draft);

std::vector<RecoverableRules> find_recoverable_rules(const Path& folder, std::vector<DamagedCopy>& damaged);

}  // namespace earshot
