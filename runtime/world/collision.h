#pragma once

#include "runtime/world/terrain.h"

namespace earshot {

/// Where a square body, `radius` from centre to side, ends up after trying to step to `to`. It moves in x and
/// then in y, and an axis on which its leading edge would enter a blocked cell does not move at all.
Vec2 slide_along_walls(const Terrain& terrain, Vec2 from, Vec2 to, double radius);

/// A step that ends within `reach` of `centre` is moved out onto that circle, unless it leads away.
Vec2 push_out_of_circle(Vec2 from, Vec2 to, Vec2 centre, double reach);

bool square_overlaps(Vec2 at, double radius, Cell cell);

/// Whether an enemy would choose to stand there: the point and four around it are unblocked.
bool is_clear(const Terrain& terrain, Vec2 at);

}  // namespace earshot
