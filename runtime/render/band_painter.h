#pragma once

#include <vector>

#include "runtime/core/arena.h"
#include "runtime/render/draw_queue.h"
#include "runtime/render/pixel_loops.h"

namespace earshot {

/// Gives the pixels of painting a queue far to near over a backdrop, but finishes one band of rows before it
/// starts the next, and leaves out what opaque walls will hide. In any one column that order comes down to:
/// the sprites behind the wall, the wall, its decals, and the other sprites.
class BandPainter {
public:
    /// It then allocates nothing for a view this wide, with up to so many strips in one place and sprites.
    void reserve(int width, std::size_t layers, std::size_t sprites);
    void paint(Picture& target, const Backdrop& backdrop, const DrawQueue& queue);

private:
    struct Sprite {
        Stretch stretch;
        float depth;
        std::size_t order;
    };
    struct Decal {
        const DrawItem* item;
        int layer;
    };

    void sort_out(const DrawQueue& queue, Cell size);
    CellRect add_strip(const DrawItem& item, Cell size);
    void paint_band(Picture& target, CellRect band, const Backdrop& backdrop) const;

    Arena arena_;
    WallCover walls_;
    StripColumns columns_;
    int column_count_ = 0;
    std::vector<StripRun> runs_;
    std::vector<Decal> decals_;
    std::vector<Sprite> sprites_;
};

}  // namespace earshot
