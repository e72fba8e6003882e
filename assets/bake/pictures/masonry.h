#pragma once

#include <functional>

#include "assets/bake/studio/model.h"
#include "assets/bake/studio/palette.h"

namespace earshot::bake {

/// One point of a wall's face.
struct WallPoint {
    double height = 0;  ///< Towards the viewer, in wall widths.
    Rgb colour;
    double gloss = 0;
};

/// Takes a place from 0 to 1, with y downwards, and repeats beyond.
using WallSurface = std::function<WallPoint(Vec2)>;

/// A lit wall, with fittings that are measured in wall widths from its centre.
Picture wall_picture(const WallSurface& masonry, const Model& fittings, Palette& palette);

struct Block {
    double edge = 0;  ///< The distance to the nearest joint, in wall widths.
    double tone = 0;  ///< From 0 to 1, the same all over one block.
    Vec2 within;      ///< From 0 to 1 across the block.
};

/// Blocks in rows, every other row shifted by `bond` of a block.
Block coursed(Vec2 at, Cell count, double bond, int seed);

}  // namespace earshot::bake
