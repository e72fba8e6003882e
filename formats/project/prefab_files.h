#pragma once

#include "formats/project/level_file.h"

// Prefabs on disk, and levels as they are once their instances have followed them.

namespace earshot {

/// In the project, or beside a level that has none. Empty for a level that has neither a project nor a file.
Path prefab_folder(const Path& project, const Path& level_file);

/// Brings the level's instances up to date with their prefabs' files, and says what that did as a clause, or
/// nothing. One whose prefab is missing stays as it is. It fails if a prefab that the level uses is damaged.
Result<std::string> update_instances(Level& level, const Path& project, const Path& level_file);

/// `read_level` and `update_instances`: the level to check, play or export.
Result<LoadedLevel> read_updated_level(const Path& file, const ReadOptions& options = {});

}  // namespace earshot
