#pragma once

#include <algorithm>
#include <cmath>

#include "formats/model/picture.h"

// Flat drawing. Everything is clipped to the picture and honours alpha.

namespace earshot {

/// In pixels, which need not be whole. It covers the pixels whose centres it holds.
struct ScreenBox {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;
};

/// The first pixel of `count` whose centre is at or past `edge`.
inline int first_pixel_from(double edge, int count) {
    // Rounded up by hand, as `ceil` is a call to the library on plain x86-64.
    const double least = edge > 0.5 ? std::min<double>(edge - 0.5, count) : 0;
    const int whole = static_cast<int>(least);
    return whole + static_cast<int>(whole < least);
}

/// `blend`, two channels at a time.
inline Colour blend_over(Colour below, Colour top) {
    const Colour alpha = top >> 24U;
    if (alpha == 255) return top;
    if (alpha == 0) return below;
    constexpr Colour kLanes = 0x00FF00FF;
    const auto mix = [alpha](Colour under, Colour over) {
        const Colour sum = (under & kLanes) * (255 - alpha) + (over & kLanes) * alpha + 0x00800080;
        return (sum + (sum >> 8U & kLanes)) >> 8U & kLanes;
    };
    return mix(below, top) | mix(below >> 8U, top >> 8U) << 8U | 0xFF000000U;
}

/// Each channel, alpha too, times the tint's over 255.
inline Colour tinted(Colour colour, Colour tint) {
    return rgba(red_of(colour) * red_of(tint) / 255, green_of(colour) * green_of(tint) / 255,
                blue_of(colour) * blue_of(tint) / 255, alpha_of(colour) * alpha_of(tint) / 255);
}
inline constexpr Colour kNoTint = rgba(255, 255, 255);

/// The colour with its alpha scaled by a share from 0 to 1.
inline Colour faded(Colour colour, double share) {
    return with_alpha(colour, static_cast<int>(alpha_of(colour) * std::clamp(share, 0.0, 1.0)));
}

void paint_rect(Picture& target, CellRect rect, Colour colour);
/// A border just inside the rectangle.
void paint_outline(Picture& target, CellRect rect, int thickness, Colour colour);
void paint_triangle(Picture& target, Vec2 a, Vec2 b, Vec2 c, Colour colour);

/// Stretches the picture over the box, nearest pixel.
void paint_picture(Picture& target, const Picture& source, ScreenBox box, bool mirrored = false,
                   Colour tint = kNoTint);

}  // namespace earshot
