#pragma once

#include <vector>

#include "editor/analysis/checks/problem.h"
#include "formats/files/file_io.h"
#include "formats/files/project_files.h"
#include "formats/model/rules.h"

// What is wrong with a project as a whole. docs/checks.md describes each rule.

namespace earshot {

inline constexpr std::string_view kMergeConflictRule = "merge-conflict";

struct FileProblems {
    Path file;
    std::vector<Problem> problems;
};

/// Those of config.json and of textures.json, each only if it has some. `rules` stand for config.json. All
/// the names that have one fault make one problem.
///
/// In a whole game, what would stop the game is an error. In a partial project it is a warning.
std::vector<FileProblems> check_project(const Path& project, const Rules& rules,
                                        const UnsavedFiles& unsaved = {});

}  // namespace earshot
