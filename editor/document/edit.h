#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "formats/model/level.h"

// A step holds the values that the level does not have at present. Doing, undoing and redoing it are all the
// same exchange, so only what changed is stored, and only once.

namespace earshot {

struct TileSwap {
    std::uint32_t index;
    Tile tile;
};

struct EntitySwap {
    EntityId id;
    std::optional<Entity> entity;  ///< Empty: the entity does not exist.
};

/// Entity swaps are sorted by id, with no repeats. A whole grid is swapped only when its size changes.
using Step = std::variant<std::vector<TileSwap>, std::vector<EntitySwap>, Tiles, LevelSettings>;

/// Exchanges the step's values with the level's, and leaves it ready to be exchanged back.
void exchange(Step& step, Level& level);
/// About how much it holds.
std::size_t memory_bytes_of(const Step& step);

}  // namespace earshot
