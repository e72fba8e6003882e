#pragma once

#include <vector>

#include "runtime/render/paint.h"

namespace earshot {

/// A strip of wall or decal, or a sprite.
struct DrawItem {
    static constexpr int kWholePicture = -1;

    const Picture* picture = nullptr;
    ScreenBox box;
    int column = kWholePicture;  ///< The one column of the picture that a strip shows.
    bool mirrored = false;
    Colour tint = kNoTint;
};

/// The painter's algorithm: there is no depth buffer, and nearer things simply cover farther ones.
class DrawQueue {
public:
    /// Up to this many items a frame then need no allocation.
    void reserve(std::size_t items);
    void submit(double depth, const DrawItem& item);
    /// Far to near, equal depths in the order of submission. Empties the queue.
    void paint(Picture& target);

private:
    struct Place {
        float depth;
        std::uint32_t order;
    };

    std::vector<DrawItem> items_;
    std::vector<Place> places_;
};

}  // namespace earshot
