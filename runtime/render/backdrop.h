#pragma once

#include <algorithm>
#include <span>

#include "formats/model/picture.h"

namespace earshot {

inline constexpr Colour kFloorColour = rgba(50, 50, 50);
inline constexpr Colour kPlainSky = rgba(28, 32, 46);

/// The sky and the floor.
struct Backdrop {
    int first_floor_row = 0;
    const Picture* sky = nullptr;      ///< Without one, the sky is kPlainSky.
    std::span<const int> sky_columns;  ///< The column of `sky` for each column of pixels.
    double sky_bottom = 0;             ///< In pixels, as is the next.
    double sky_height = 1;

    int sky_row(int y) const {
        const double down = std::clamp(1 - (sky_bottom - y - 0.5) / sky_height, 0.0, 1.0);
        return std::min(static_cast<int>(down * sky->size().y), sky->size().y - 1);
    }
};

}  // namespace earshot
