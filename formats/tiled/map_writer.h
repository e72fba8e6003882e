#pragma once

#include "formats/tiled/tiled_map.h"

// Both take a map of fixed size with one tileset, whose layers are of tiles in one chunk or of tile objects.
// They write what Tiled 1.8 and every later version read.

namespace earshot::tiled {

std::string print_tmj(const Map& map);
std::string print_tmx(const Map& map);

}  // namespace earshot::tiled
