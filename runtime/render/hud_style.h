#pragma once

#include "runtime/render/paint.h"

namespace earshot {

inline constexpr Colour kHudBone = rgba(236, 230, 212);
inline constexpr Colour kHudDim = rgba(158, 156, 148);
inline constexpr Colour kHudAmber = rgba(255, 190, 72);
inline constexpr Colour kHudRed = rgba(240, 72, 56);
inline constexpr Colour kHudGreen = rgba(126, 214, 110);
inline constexpr Colour kHudSilver = rgba(196, 210, 226);
inline constexpr Colour kHudPlate = rgba(12, 13, 17, 188);
inline constexpr Colour kHudEdge = rgba(236, 230, 212, 44);

/// Pixels to one dot of the HUD, which is laid out for about 400 by 300 dots.
inline int hud_dot(Cell view) {
    return std::max(1, std::min((view.x + 130) / 400, (view.y + 100) / 300));
}

/// A smoked plate with a faint edge.
inline void paint_plate(Picture& target, CellRect rect, int dot, Colour colour = kHudPlate) {
    paint_rect(target, rect, colour);
    paint_outline(target, rect, std::max(1, dot / 2), kHudEdge);
}

}  // namespace earshot
