#pragma once

#include <functional>

#include "runtime/world/path_search.h"

// Other libraries' A*, on the walls of a PathGrid. They have a folder to themselves as Boost is slow to
// compile.

namespace earshot {

/// Gives the steps of a route, or -1 if there is none. What can be built once has been.
using PeerSearch = std::function<int(SubCell start, SubCell goal)>;

/// Side to side only. libtcod has no weight to set.
PeerSearch libtcod_search(const PathGrid& grid);
/// At the game's weight.
PeerSearch boost_search(const PathGrid& grid);

}  // namespace earshot
