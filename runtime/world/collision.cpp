#include "runtime/world/collision.h"

#include <algorithm>

namespace earshot {
namespace {

/// The leading edge is tested a little short of its corners, so that a body can slide along a wall.
constexpr double kCornerInset = 0.99;
/// Under a cell, so that no push carries the leading edge over a wall.
constexpr double kMaxStep = 0.9;

/// Where the body ends up on one axis, while it is at `across` on the other.
template <Axis Along>
double step_along(const Terrain& terrain, double from, double across, double step, double radius) {
    if (step == 0) return from;
    const double to = from + std::clamp(step, -kMaxStep, kMaxStep);
    const int edge = floor_to_int(to + std::copysign(radius, step));
    const auto blocks = [&](double corner) {
        const int side = floor_to_int(corner);
        return terrain.blocked(Along == Axis::X ? Cell{edge, side} : Cell{side, edge});
    };
    return blocks(across + radius * kCornerInset) || blocks(across - radius * kCornerInset) ? from : to;
}

}  // namespace

Vec2 slide_along_walls(const Terrain& terrain, Vec2 from, Vec2 to, double radius) {
    const double x = step_along<Axis::X>(terrain, from.x, from.y, to.x - from.x, radius);
    return {x, step_along<Axis::Y>(terrain, from.y, x, to.y - from.y, radius)};
}

bool square_overlaps(Vec2 at, double radius, Cell cell) {
    const Vec2 gap = at - centre_of(cell);
    return std::max(std::abs(gap.x), std::abs(gap.y)) < radius + 0.5;
}

bool is_clear(const Terrain& terrain, Vec2 at) {
    const Cell own = cell_of(at);
    const Cell low = cell_of(at - Vec2{kSpotClearance, kSpotClearance});
    const Cell high = cell_of(at + Vec2{kSpotClearance, kSpotClearance});
    return !terrain.blocked(own) && !terrain.blocked(Cell{low.x, own.y}) &&
           !terrain.blocked(Cell{high.x, own.y}) && !terrain.blocked(Cell{own.x, low.y}) &&
           !terrain.blocked(Cell{own.x, high.y});
}

}  // namespace earshot
