#pragma once

#include "formats/files/file_io.h"
#include "formats/model/level.h"

// A project is a game's assets folder: it holds levels/config.json, textures.json, or both.

namespace earshot {

Path rules_path(const Path& project);
bool is_project(const Path& folder);

/// The project that a level names, or else the one whose levels folder it lies in. Empty for none.
Path project_folder_of(const Level& level, const Path& level_file);

/// What LevelSettings::project must be for a level stored at `level_file` to belong to `project`.
std::string project_reference(const Path& project, const Path& level_file);

}  // namespace earshot
