#pragma once

#include <vector>

#include "editor/analysis/checks/problem.h"
#include "formats/files/file_io.h"
#include "formats/model/rules.h"

// What is wrong with a project as a whole. docs/projects.md describes each rule.

namespace earshot {

struct FileProblems {
    Path file;
    std::vector<Problem> problems;
};

/// Those of config.json and of textures.json, each only if it has some. `rules` stand for config.json. All
/// the names that have one fault make one problem.
///
/// A project with a textures.json is a whole game, so what would stop the game is an error. One without is
/// only a part of one, and that is a warning.
std::vector<FileProblems> check_project(const Path& project, const Rules& rules);

/// The pictures that textures.json names, each once, relative to the project.
std::vector<std::string> named_pictures(const Path& project);

}  // namespace earshot
