#pragma once

#include "runtime/core/maths.h"
#include "runtime/world/terrain.h"

namespace earshot {

/// Where a square body, `radius` from centre to side, ends up after trying to step to `to`. It moves in x and
/// then in y, and an axis on which its leading edge would enter a blocked cell does not move at all.
Vec2 slide_along_walls(const Terrain& terrain, Vec2 from, Vec2 to, double radius);

/// A step that ends within `reach` of `centre` is moved out onto that circle, unless it leads away.
inline Vec2 push_out_of_circle(Vec2 from, Vec2 to, Vec2 centre, double reach) {
    const double gap = distance_squared(to, centre);
    if (gap >= reach * reach || gap >= distance_squared(from, centre)) [[likely]]
        return to;
    const Vec2 out = gap > 0 ? to - centre : from - centre;
    return centre + out * (reach / precise_length(out));
}

bool square_overlaps(Vec2 at, double radius, Cell cell);

inline constexpr double kSpotClearance = 0.35;
/// Whether an enemy would choose to stand there: the point, and four that far from it, are unblocked.
bool is_clear(const Terrain& terrain, Vec2 at);

}  // namespace earshot
