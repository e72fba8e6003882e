#pragma once

#include "formats/model/level.h"
#include "formats/saving/write_plan.h"

namespace earshot {

struct LevelSave {
    WritePlan plan;
    std::string map_file;  ///< The level's own, unless that one is another level's too.
    std::string notice;    ///< Says so, if it is another.
};

/// Plans the level as `file`, in the format that the name asks for.
Result<LevelSave> plan_level_save(Level level, const Path& file, const FileOrigin& origin = {});

/// Gives a game level a map that it can write without changing any other level in the folder of `file`. If
/// that is not the one that it named, the result says why, as a clause.
std::string give_own_map(Level& level, const Path& file);

/// What the game would get of a level, whatever its map's name and its file's layout. It is for comparing.
std::string gameplay_text(Level level);

}  // namespace earshot
