#include "runtime/core/maths.h"
#include "runtime/render/frame.h"

namespace earshot {
namespace {

constexpr Colour kPlainSky = rgba(28, 32, 46);

void paint_sky(Picture& target, const Picture& sky, const Camera& camera, int rows, std::span<int> columns) {
    const double height = camera.size.y / 2.0 + kMaxPitch * camera.unit_height;
    const double natural_width = height * sky.size().x / sky.size().y;
    const double repeats = std::max(1.0, std::round(kFullTurn * camera.unit_width / natural_width));
    for (int x = 0; x < camera.size.x; ++x) {
        const double across = bearing(camera.ray_through(x + 0.5)) / kFullTurn * repeats;
        columns[x] =
            std::min(static_cast<int>((across - std::floor(across)) * sky.size().x), sky.size().x - 1);
    }
    for (int y = 0, last_row = -1; y < rows; ++y) {
        const double down = std::clamp(1 - (camera.horizon - y - 0.5) / height, 0.0, 1.0);
        const int row = std::min(static_cast<int>(down * sky.size().y), sky.size().y - 1);
        Colour* pixels = &target[{0, y}];
        if (row == last_row) {
            std::copy_n(pixels - camera.size.x, camera.size.x, pixels);
        } else {
            const Colour* texels = &sky[{0, row}];
            for (const int column : columns) *pixels++ = with_alpha(texels[column], 255);
        }
        last_row = row;
    }
}

}  // namespace

void paint_backdrop(Picture& target, const Frame& frame, std::span<int> sky_columns) {
    const int horizon = first_pixel_from(frame.camera.horizon, target.size().y);
    if (frame.scenery.sky) {
        paint_sky(target, *frame.scenery.sky, frame.camera, horizon, sky_columns);
    } else {
        paint_rect(target, {{}, {target.size().x, horizon}}, kPlainSky);
    }
    paint_rect(target, {{0, horizon}, target.size()}, kFloorColour);
}

}  // namespace earshot
