#pragma once

#include "editor/document/project.h"
#include "editor/projects/rules_recovery.h"

namespace earshot {

/// The rules that are being edited. A project's page and tabs share one; a level with no project has its own.
struct OpenRules {
    OpenRules(const Project& project, const Path& recovery_folder)
        : draft(project.folder, project.rules), copy(std::make_unique<RulesCopy>(recovery_folder)) {}

    RulesDraft draft;
    std::unique_ptr<RulesCopy> copy;
};

}  // namespace earshot
