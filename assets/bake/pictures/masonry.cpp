#include "assets/bake/pictures/masonry.h"

#include "assets/bake/studio/lighting.h"
#include "assets/bake/studio/noise.h"

namespace earshot::bake {

Picture wall_picture(const WallSurface& masonry, const Model& fittings, Palette& palette) {
    constexpr int kPixels = 128;
    constexpr int kSide = kPixels * kSamples;
    Relief relief({{kPixels, kPixels}, {kPixels / 2.0, kPixels / 2.0}, kPixels});
    relief.tiles = true;
    for_each_cell(relief.heights.bounds(), [&](Cell sample) {
        const WallPoint facing = masonry(centre_of(sample) / kSide);
        relief.heights[sample] = facing.height;
        relief.surfaces[sample] = {.colour = facing.colour, .gloss = facing.gloss};
    });
    for_each_cell(relief.heights.bounds(), [&](Cell sample) {
        const auto height = [&](int x, int y) {
            return relief.heights[{(sample.x + x + kSide) % kSide, (sample.y + y + kSide) % kSide}];
        };
        relief.surfaces[sample].normal =
            unit({height(-1, 0) - height(1, 0), height(0, 1) - height(0, -1), 2.0 / kSide});
    });
    trace(relief, fittings);
    return render_relief(relief, palette);
}

Block coursed(Vec2 at, Cell count, double bond, int seed) {
    const double down = fraction(at.y) * count.y;
    const int row = static_cast<int>(down);
    const double across = fraction(at.x + row % 2 * bond / count.x) * count.x;
    const Vec2 within{fraction(across), fraction(down)};
    return {std::min((0.5 - std::abs(within.x - 0.5)) / count.x, (0.5 - std::abs(within.y - 0.5)) / count.y),
            hash_noise(static_cast<int>(across), row, seed), within};
}

}  // namespace earshot::bake
