#pragma once

#include <cstdint>
#include <span>

#include "runtime/render/backdrop.h"
#include "runtime/render/texel_walk.h"

// The loops that touch every pixel, several pixels at a time. Highway picks the widest that the processor
// has; all give the same pixels. Nothing here clips: every rectangle must lie inside the target.

namespace earshot {

/// The rows that are finished together, few enough to stay in the processor's cache meanwhile.
inline constexpr int kBandRows = 64;

/// Columns of pixels that each show one column of a picture. Each array has an entry for each.
struct StripColumns {
    std::span<std::int32_t> top;
    std::span<std::int32_t> bottom;
    std::span<std::int32_t> column;
    // The halves of a TexelWalk's origin and step.
    std::span<std::int32_t> origin_whole;
    std::span<std::uint32_t> origin_part;
    std::span<std::int32_t> step_whole;
    std::span<std::uint32_t> step_part;
    /// Over this many rows, the walk moves on by at most one texel.
    std::span<std::int32_t> steady_rows;
};

/// Neighbouring StripColumns of one picture.
struct StripRun {
    const Picture* picture = nullptr;
    Colour tint = kNoTint;
    bool opaque = false;
    CellRect rect;
    int first = 0;  ///< Its place in the arrays.
};

/// For each column of the screen, how far away its wall is, and the rows that the wall hides completely.
struct WallCover {
    std::span<float> depth;
    std::span<std::int32_t> top;
    std::span<std::int32_t> bottom;
};

/// Picks the columns in which something at `depth` is on one side of the walls. With no walls, it picks all.
struct WallSide {
    const WallCover* walls = nullptr;
    float depth = 0;
    bool behind = false;
};

void cover_pixels(Picture& target, CellRect rect, Colour colour);

// These paint a part that is at most kBandRows tall.
void paint_backdrop_part(Picture& target, CellRect part, const Backdrop& backdrop, const WallCover& walls);
void paint_strips_part(Picture& target, CellRect part, const StripRun& run, const StripColumns& columns);
void paint_stretch_part(Picture& target, CellRect part, const Stretch& stretch, WallSide side = {});

}  // namespace earshot
