#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "runtime/render/renderer.h"

// The painter's algorithm, a pixel at a time. The tuned painting must give the same pixels.

namespace earshot {

/// The texel under each pixel whose centre lies from `edge` to `edge + span`, and -1 under the others.
inline std::vector<int> plain_texels(int pixels, double edge, double span, int texels, bool backwards) {
    const auto first_from = [pixels](double at) {
        return static_cast<int>(std::clamp<double>(std::ceil(at - 0.5), 0, pixels));
    };
    std::vector<int> found(pixels, -1);
    const double start = std::clamp((first_from(edge) + 0.5 - edge) / span, 0.0, 1.0);
    const auto step = static_cast<std::int64_t>(std::min(1 / span, 1.0) * texels * 0x1p32);
    auto at = static_cast<std::int64_t>((backwards ? 1 - start : start) * texels * 0x1p32);
    for (int pixel = first_from(edge); pixel < first_from(edge + span);
         ++pixel, at += backwards ? -step : step)
        found[pixel] = std::clamp(static_cast<int>(at >> 32U), 0, texels - 1);
    return found;
}

inline void plain_paint(Picture& target, const DrawItem& item) {
    const Picture white({1, 1}, kNoTint);
    const Picture& source = item.picture ? *item.picture : white;
    const auto columns =
        plain_texels(target.size().x, item.box.left, item.box.width, source.size().x, item.mirrored);
    const auto rows = plain_texels(target.size().y, item.box.top, item.box.height, source.size().y, false);
    for (int x = 0; x < std::ssize(columns); ++x) {
        for (int y = 0; columns[x] >= 0 && y < std::ssize(rows); ++y) {
            if (rows[y] < 0) continue;
            const Colour texel =
                tinted(source[{item.column >= 0 ? item.column : columns[x], rows[y]}], item.tint);
            if (alpha_of(texel) != 0) target[{x, y}] = blend(target[{x, y}], texel);
        }
    }
}

inline Picture plain_view(const World& world, Cell size, const ViewOptions& options) {
    const LevelTextures level_textures(*world.setup);
    const Camera camera(options.eye.value_or(viewpoint_of(world, world.players[0], options.alpha)), size,
                        options.fov_degrees, options.fit);
    const Frame frame{world, level_textures, camera, 0, options.alpha};
    std::vector<WallHit> hits((size.x + options.strip_width - 1) / options.strip_width);
    DrawQueue queue;
    submit_walls(queue, frame, options.strip_width, hits);
    submit_sprites(queue, frame);
    submit_weapon(queue, frame);
    submit_flashes(queue, frame);

    Picture view(size, kFloorColour);
    std::vector<int> sky_columns(size.x);
    const Backdrop backdrop = backdrop_of(frame, sky_columns);
    for_each_cell({{}, {size.x, backdrop.first_floor_row}}, [&](Cell at) {
        view[at] = backdrop.sky
                       ? with_alpha((*backdrop.sky)[{sky_columns[at.x], backdrop.sky_row(at.y)}], 255)
                       : kPlainSky;
    });
    std::vector entries(queue.entries().begin(), queue.entries().end());
    std::ranges::stable_sort(entries, std::greater(), &DrawQueue::Entry::depth);
    for (const DrawQueue::Entry& entry : entries) plain_paint(view, entry.item);
    paint_hud(view, frame);
    paint_fade(view, frame);
    return view;
}

}  // namespace earshot
