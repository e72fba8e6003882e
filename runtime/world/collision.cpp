#include "runtime/world/collision.h"

#include <algorithm>

#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// The leading edge is tested a little short of its corners, so that a body can slide along a wall.
constexpr double kCornerInset = 0.99;
/// Under a cell, so that no push carries the leading edge over a wall.
constexpr double kMaxStep = 0.9;
constexpr double kClearance = 0.35;

Vec2 step_along(const Terrain& terrain, Vec2 from, Vec2 axis, double step, double radius) {
    if (step == 0) return from;
    const Vec2 to = from + axis * std::clamp(step, -kMaxStep, kMaxStep);
    const Vec2 edge = to + axis * std::copysign(radius, step);
    const Vec2 across = right_of(axis) * (radius * kCornerInset);
    return terrain.blocked(edge + across) || terrain.blocked(edge - across) ? from : to;
}

}  // namespace

Vec2 slide_along_walls(const Terrain& terrain, Vec2 from, Vec2 to, double radius) {
    const Vec2 halfway = step_along(terrain, from, {1, 0}, to.x - from.x, radius);
    return step_along(terrain, halfway, {0, 1}, to.y - from.y, radius);
}

Vec2 push_out_of_circle(Vec2 from, Vec2 to, Vec2 centre, double reach) {
    const double gap = distance_squared(to, centre);
    if (gap >= reach * reach || gap >= distance_squared(from, centre)) return to;
    const Vec2 out = gap > 0 ? to - centre : from - centre;
    return centre + out * (reach / precise_length(out));
}

bool square_overlaps(Vec2 at, double radius, Cell cell) {
    const Vec2 gap = at - centre_of(cell);
    return std::max(std::abs(gap.x), std::abs(gap.y)) < radius + 0.5;
}

bool is_clear(const Terrain& terrain, Vec2 at) {
    const auto blocks = [&](Cell side) { return terrain.blocked(at + corner_of(side) * kClearance); };
    return !terrain.blocked(at) && std::ranges::none_of(kSides, blocks);
}

}  // namespace earshot
