#include "runtime/core/maths.h"
#include "runtime/render/frame.h"

namespace earshot {

Backdrop backdrop_of(const Frame& frame, std::span<int> sky_columns) {
    const Camera& camera = frame.camera;
    const Backdrop backdrop{first_pixel_from(camera.horizon, camera.size.y), frame.level_textures.sky,
                            sky_columns, camera.horizon,
                            camera.size.y / 2.0 + kMaxPitch * camera.unit_height};
    if (!backdrop.sky) return backdrop;
    const Cell texels = backdrop.sky->size();
    const double natural_width = backdrop.sky_height * texels.x / texels.y;
    const double repeats = std::max(1.0, std::round(kFullTurn * camera.unit_width / natural_width));
    for (int x = 0; x < camera.size.x; ++x) {
        const double across = bearing(camera.ray_through(x + 0.5)) / kFullTurn * repeats;
        sky_columns[x] = std::min(static_cast<int>((across - std::floor(across)) * texels.x), texels.x - 1);
    }
    return backdrop;
}

}  // namespace earshot
