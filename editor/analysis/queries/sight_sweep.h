#pragma once

#include <vector>

#include "runtime/world/terrain.h"

// The answers of `sees` for a whole area at once. A sweep outwards from the eye settles the places that are
// plainly lit or plainly in shadow, and asks `sees` itself about every place near a shadow's edge.

namespace earshot {

inline constexpr int kUnlimitedReach = 1 << 20;

/// The reach that takes in every point within a distance.
inline int reach_of(double distance) {
    return static_cast<int>(std::clamp<double>(distance + 1, 0, kUnlimitedReach));
}

/// Replaces `cells` with those whose centres the eye sees, up to `reach` cells away along either axis.
void find_cells_in_sight(const Terrain& terrain, Vec2 eye, int reach, std::vector<Cell>& cells);

/// What an eye sees, on a grid finer than the map.
struct SightArea {
    CellRect cells;
    int samples = 1;  ///< Along each side of a cell.
    Grid<std::uint8_t> seen;

    /// Samples are counted from the map's corner.
    bool sees_sample(Cell sample) const { return seen.value_or(sample - cells.begin * samples, 0) != 0; }
};

constexpr Vec2 centre_of_sample(Cell sample, int samples) {
    return centre_of(sample) / samples;
}

/// How finely an area can be sampled without making a large picture.
int samples_for(CellRect cells);
/// With `samples` at 0, `samples_for` chooses.
SightArea find_sight_area(const Terrain& terrain, Vec2 eye, int reach = kUnlimitedReach, int samples = 0);

}  // namespace earshot
