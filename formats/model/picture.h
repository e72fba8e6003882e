#pragma once

#include <cstdint>

#include "formats/model/grid.h"

namespace earshot {

/// Red, green, blue and straight alpha, one byte each, red lowest: the byte order of PNG and OpenGL.
using Colour = std::uint32_t;

constexpr Colour rgba(int red, int green, int blue, int alpha = 255) {
    return static_cast<Colour>(red) | static_cast<Colour>(green) << 8U | static_cast<Colour>(blue) << 16U |
           static_cast<Colour>(alpha) << 24U;
}
constexpr int red_of(Colour colour) {
    return static_cast<int>(colour & 255U);
}
constexpr int green_of(Colour colour) {
    return static_cast<int>(colour >> 8U & 255U);
}
constexpr int blue_of(Colour colour) {
    return static_cast<int>(colour >> 16U & 255U);
}
constexpr int alpha_of(Colour colour) {
    return static_cast<int>(colour >> 24U);
}
constexpr Colour with_alpha(Colour colour, int alpha) {
    return (colour & 0xFFFFFFU) | static_cast<Colour>(alpha) << 24U;
}

/// `top` laid over `below`, which is taken as opaque.
constexpr Colour blend(Colour below, Colour top) {
    const int alpha = alpha_of(top);
    const auto mix = [alpha](int under, int over) {
        return (under * (255 - alpha) + over * alpha + 127) / 255;
    };
    return rgba(mix(red_of(below), red_of(top)), mix(green_of(below), green_of(top)),
                mix(blue_of(below), blue_of(top)));
}

using Picture = Grid<Colour>;

}  // namespace earshot
