#pragma once

#include <cstdint>

#include "runtime/render/paint.h"

namespace earshot {

inline CellRect pixels_of(ScreenBox box, Cell size) {
    return {{first_pixel_from(box.left, size.x), first_pixel_from(box.top, size.y)},
            {first_pixel_from(box.left + box.width, size.x), first_pixel_from(box.top + box.height, size.y)}};
}

/// Which texel lies under each pixel along one axis, in 32.32 fixed point.
struct TexelWalk {
    TexelWalk() = default;
    /// `texels` are stretched over `span` pixels from `edge`, of which `first_pixel` is the first in view.
    TexelWalk(int texels, double edge, double span, int first_pixel, bool backwards = false)
        : last(texels - 1) {
        constexpr double kOne = 0x1p32;
        const double start = std::clamp((first_pixel + 0.5 - edge) / span, 0.0, 1.0);
        step = static_cast<std::int64_t>(std::min(1 / span, 1.0) * texels * (backwards ? -kOne : kOne));
        origin =
            static_cast<std::int64_t>((backwards ? 1 - start : start) * texels * kOne) - first_pixel * step;
    }

    int texel_at(int pixel) const {
        return std::clamp(static_cast<int>((origin + pixel * step) >> 32U), 0, last);
    }

    std::int64_t origin = 0;  ///< At pixel 0.
    std::int64_t step = 0;
    int last = 0;
};

/// A whole picture on its way to the screen.
struct Stretch {
    Stretch(const Picture* source, ScreenBox box, Cell screen, bool mirrored, Colour tint_by)
        : picture(source), rect(pixels_of(box, screen)), tint(tint_by) {
        if (source == nullptr || rect.empty()) return;
        rows = {source->size().y, box.top, box.height, rect.begin.y};
        columns = {source->size().x, box.left, box.width, rect.begin.x, mirrored};
    }

    const Picture* picture = nullptr;
    CellRect rect;
    Colour tint = kNoTint;
    TexelWalk rows;
    TexelWalk columns;
};

}  // namespace earshot
