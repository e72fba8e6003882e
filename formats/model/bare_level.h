#pragma once

#include "formats/model/level.h"

namespace earshot {

/// The first cell with floor all round it; failing that the first floor cell, or the map's first cell.
Vec2 open_start(const Tiles& tiles);

/// The settings of a new level, these tiles, and a player start at `open_start`.
Level bare_level(Tiles tiles);

}  // namespace earshot
