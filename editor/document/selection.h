#pragma once

#include <algorithm>
#include <vector>

#include "editor/document/region.h"
#include "formats/model/level.h"

namespace earshot {

struct Selection {
    Region cells;
    std::vector<EntityId> entities;  ///< Sorted, with no repeats.
    /// What the cells covered when they were moved or pasted here, over `cells.bounds()`. Moving them on puts
    /// it back, so a piece can be nudged across a room without wrecking it. Empty for cells that were only
    /// selected.
    Tiles covered;

    bool empty() const { return cells.empty() && entities.empty(); }
    bool contains(EntityId id) const { return std::ranges::binary_search(entities, id); }
};

}  // namespace earshot
