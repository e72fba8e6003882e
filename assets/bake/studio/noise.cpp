#include "assets/bake/studio/noise.h"

namespace earshot::bake {
namespace {

double repeating_chance(Cell cell, Cell period, int seed) {
    return hash_noise((cell.x % period.x + period.x) % period.x, (cell.y % period.y + period.y) % period.y,
                      seed);
}

}  // namespace

Grain grain_at(Vec3 at) {
    const Cell cell = cell_of({at.x, at.y});
    const int layer = static_cast<int>(std::floor(at.z));
    const Vec3 in{at.x - cell.x, at.y - cell.y, at.z - layer};
    const Vec3 share{ease(0, 1, in.x), ease(0, 1, in.y), ease(0, 1, in.z)};
    const auto sheet = [&](int z) {
        const double a = hash_noise(cell.x, cell.y, z);
        const double b = hash_noise(cell.x + 1, cell.y, z);
        const double c = hash_noise(cell.x, cell.y + 1, z);
        const double d = hash_noise(cell.x + 1, cell.y + 1, z);
        return Grain{mix(mix(a, b, share.x), mix(c, d, share.x), share.y),
                     {mix(b - a, d - c, share.y), mix(c - a, d - b, share.x), 0}};
    };
    const Grain low = sheet(layer);
    const Grain high = sheet(layer + 1);
    const Vec3 slope = mix(low.slope, high.slope, share.z) + Vec3{0, 0, high.value - low.value};
    return {mix(low.value, high.value, share.z), slope * in * (Vec3{1, 1, 1} - in) * 6};
}

double clouds(Vec2 at, Cell cells, int layers, int seed) {
    double sum = 0;
    double total = 0;
    double weight = 1;
    for (int layer = 0; layer < layers; ++layer) {
        const Vec2 scaled{at.x * cells.x + layer * 0.37, at.y * cells.y + layer * 0.61};
        const Cell cell = cell_of(scaled);
        const auto row = [&](int down) {
            return mix(repeating_chance(cell + Cell{0, down}, cells, seed * 16 + layer),
                       repeating_chance(cell + Cell{1, down}, cells, seed * 16 + layer),
                       ease(0, 1, scaled.x - cell.x));
        };
        sum += weight * mix(row(0), row(1), ease(0, 1, scaled.y - cell.y));
        total += weight;
        weight *= 0.55;
        cells = cells * 2;
    }
    return sum / total;
}

Cobble cobbles(Vec2 at, Cell cells, int seed) {
    const Vec2 scaled{at.x * cells.x, at.y * cells.y};
    const Cell home = cell_of(scaled);
    double nearest = 9;
    double second = 9;
    double tone = 0;
    for_each_cell({home - Cell{1, 1}, home + Cell{2, 2}}, [&](Cell cell) {
        const Vec2 centre = corner_of(cell) + Vec2{0.15 + 0.7 * repeating_chance(cell, cells, seed),
                                                   0.15 + 0.7 * repeating_chance(cell, cells, seed + 1)};
        const double away = distance(centre, scaled);
        second = std::min(second, std::max(nearest, away));
        if (away < nearest) tone = repeating_chance(cell, cells, seed + 2);
        nearest = std::min(nearest, away);
    });
    return {(second - nearest) / 2, tone};
}

}  // namespace earshot::bake
