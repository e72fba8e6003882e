#pragma once

#include <optional>

#include "formats/model/level.h"

namespace earshot {

/// A piece cut from a level: what the clipboard and a stamp hold. Positions count from its corner.
struct Fragment {
    Grid<std::optional<Tile>> tiles;  ///< An empty cell leaves what is under it alone.
    Entities entities;                ///< Never a player start.

    bool operator==(const Fragment&) const = default;
};

}  // namespace earshot
