#pragma once

#include <map>

#include "formats/json/json.h"
#include "formats/model/level.h"
#include "formats/tiled/tiled_map.h"

// All of a level but its tiles and entities, as the properties of a map.

namespace earshot::tiled {

/// On one line and in ASCII, which Tiled leaves as it is.
std::string kept_text(const Json& value);

/// Whether a level's settings are read from a map's property of that name.
bool is_settings_property(std::string_view name);

/// `object_ids` gives the Tiled object of each entity that a pinned check names. The error has only a cause.
Result<Properties> settings_properties(const Level& level, const std::map<EntityId, int>& object_ids);
/// The level's entities must have been read; `entities` gives the one that each object became. The error has
/// no file.
Result<> read_settings(const Properties& properties, const std::map<int, EntityId>& entities, Level& level);

/// Whether the map was written by an Earshot whose files this one cannot read.
bool is_from_newer_earshot(const Properties& properties);

}  // namespace earshot::tiled
