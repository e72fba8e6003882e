#pragma once

#include <array>
#include <string_view>

#include "formats/model/picture.h"

// What play takes from a pack's pictures: the shapes of its figures.

namespace earshot {

/// A figure's clips are its name and one of these, for the front; "@2" to "@8" follow for its other sides.
inline constexpr auto kFigureClipEndings =
    std::to_array<std::string_view>({"_idle", "_walk", "_attack", "_pain", "_death"});

/// The frames of the game's own death clip for that type. They time its drops, so the built-in pack has as
/// many, and play without pictures assumes them.
constexpr int default_death_frames(std::string_view enemy_type) {
    if (enemy_type == "caco_demon" || enemy_type == "demon") return 6;
    if (enemy_type == "minigun_zombie") return 7;
    return enemy_type == "cyber_demon" ? 9 : 5;
}

/// Whether a shot stops at a pixel of that colour.
constexpr bool is_solid(Colour colour) {
    constexpr int kSolidAlpha = 128;
    return alpha_of(colour) >= kSolidAlpha;
}

}  // namespace earshot
