#pragma once

#include "formats/json/json.h"
#include "formats/model/level.h"

namespace earshot {

/// Keeps the comments of a level's file as notes, each beside the entity or the row of the grid that it stood
/// by. The others share a note in the map's first cell. Fails only for a level with no room for any note.
Result<> add_comments_as_notes(const JsonFile& json, const std::string& file, Level& level);

}  // namespace earshot
