#pragma once

#include <vector>

#include "formats/model/tile.h"

namespace earshot {

inline constexpr int kNoRoom = -1;

struct Room {
    Cell middle;  ///< The one of its cells that is nearest to its centre.
    int cells = 0;
};

/// A room is floor that is at least two cells wide, up to its walls, doors and narrower passages.
struct Rooms {
    std::vector<Room> list;  ///< Line by line, as on screen.
    Grid<int> room_of;       ///< An index in `list`, or kNoRoom.
};

Rooms find_rooms(const Tiles& tiles);

}  // namespace earshot
