#include "runtime/world/sight.h"

#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// Whether the line goes so far into the cell that no rounding could take a GridWalk past it.
bool surely_crosses(Vec2 from, Vec2 to, Cell cell) {
    constexpr double kHalfSide = 0.5 - 1e-4;
    const Vec2 half = (to - from) * 0.5;
    const Vec2 offset = centre_of(cell) - (from + half);
    const Vec2 extent{std::abs(half.x), std::abs(half.y)};
    return std::abs(offset.x) < kHalfSide + extent.x && std::abs(offset.y) < kHalfSide + extent.y &&
           std::abs(dot(offset, right_of(half))) < kHalfSide * (extent.x + extent.y);
}

}  // namespace

Sightline trace_sight(const Terrain& terrain, Vec2 from, Vec2 to) {
    return trace_sight(terrain, from, to, [](Cell) {});
}

[[gnu::flatten]] bool sees(const Terrain& terrain, Vec2 from, Vec2 to) {
    return trace_sight(terrain, from, to, [](Cell) {}).visible;
}

[[gnu::flatten]] bool sees(const Terrain& terrain, Vec2 from, Vec2 to, Cell& blocker) {
    if (surely_crosses(from, to, blocker) && terrain.blocked(blocker)) return false;
    return trace_sight(terrain, from, to, [&](Cell cell) { blocker = cell; }).visible;
}

double sight_ray_length(const Terrain& terrain, Vec2 from, Vec2 to) {
    if (cell_of(from) != cell_of(to)) return trace_sight(terrain, from, to).walked;
    const double limit = distance(from, to) + kSightOvershoot;
    GridWalk walk(from, unit(to - from));
    while (!terrain.blocked(walk.cell()) && walk.entered_at() <= limit) walk.step();
    return walk.entered_at();
}

}  // namespace earshot
