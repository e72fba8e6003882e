#pragma once

#include "editor/cli/command.h"
#include "editor/projects/project_checks.h"

// What `check` and `export` do with a whole project.

namespace earshot::cli {

/// The problems of each project that one of `places` names, or that holds one of `levels` and lies in one of
/// those folders. Rules that cannot be read are a problem under the rule `unreadable`.
std::vector<FileProblems> check_projects_in(std::span<const std::string> places,
                                            std::span<const Path> levels);

Result<int> export_project(const Path& source, const Path& game, const Common& common);

}  // namespace earshot::cli
