#include "runtime/world/sight.h"

#include "runtime/core/maths.h"

namespace earshot {

Sightline trace_sight(const Terrain& terrain, Vec2 from, Vec2 to) {
    return trace_sight(terrain, from, to, [](Cell) {});
}

double sight_ray_length(const Terrain& terrain, Vec2 from, Vec2 to) {
    if (cell_of(from) != cell_of(to)) return trace_sight(terrain, from, to).walked;
    const double limit = distance(from, to) + kSightOvershoot;
    GridWalk walk(from, unit(to - from));
    while (!terrain.blocked(walk.cell()) && walk.entered_at() <= limit) walk.step();
    return walk.entered_at();
}

}  // namespace earshot
