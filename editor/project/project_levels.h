#pragma once

#include <vector>

#include "formats/files/file_io.h"
#include "formats/model/level.h"
#include "formats/model/rules.h"

// The level files of a project. A function that fails has changed nothing, and none replaces a level or a
// map.

namespace earshot {

/// That of the repository, if the folder is only its `assets`.
std::string project_name(const Path& project);
/// What config.json calls the level in that file. Empty unless it lies in the project's levels folder.
std::string listed_name_of(const Path& project, const Path& file);
/// One file a level: the listed ones that are there, in the order of play, then the others by name.
std::vector<Path> project_level_files(const Path& project, const Rules& rules);

/// Fails for a name, given with no ending, that no level's file can have.
Result<> check_level_name(const std::string& name);
/// A file name with no ending, made from a level's title.
std::string file_name_from(std::string_view title);

/// Writes it into the levels folder, as a game level unless the project's are all .earshot files. A number is
/// added to a name that is taken. Gives the file.
Result<Path> create_level(const Path& project, Level level, const std::string& name);
/// Beside the original, with a map of its own.
Result<Path> duplicate_level(const Path& file);

struct RenamedLevel {
    /// From and to: the level, and its source or export beside it.
    std::vector<std::pair<Path, Path>> files;
    std::string map_file;       ///< The map's new name; empty if it kept its own.
    std::string listed_before;  ///< In config.json; both are empty if it could not be listed.
    std::string listed_now;
};

/// Gives the level's file that name, with no ending, in config.json too. Its map follows, unless another
/// level uses it, and so do its earlier versions.
Result<RenamedLevel> rename_level(const Path& project, const Path& file, const std::string& name,
                                  const Path& state_folder);

}  // namespace earshot
