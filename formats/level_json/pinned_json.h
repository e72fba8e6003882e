#pragma once

#include "formats/json/json_reader.h"
#include "formats/model/level.h"

namespace earshot {

/// Adds the pinned checks that `object` lists. The level's entities must have been read.
void read_pinned_checks(const JsonReader& object, Level& level);
/// Adds nothing to `object` if the level has none.
void write_pinned_checks(const Level& level, Json& object);

}  // namespace earshot
