#pragma once

#include <span>
#include <vector>

#include "runtime/render/paint.h"

namespace earshot {

/// A strip of wall or decal, a sprite, or a veil of colour.
struct DrawItem {
    static constexpr int kWholePicture = -1;

    const Picture* picture = nullptr;  ///< With none, it is a veil of the tint, which must be on the lens.
    ScreenBox box;
    int column = kWholePicture;  ///< The one column of the picture that a strip shows.
    bool mirrored = false;
    Colour tint = kNoTint;
    bool opaque = false;  ///< A promise, for an untinted strip, that nothing shows through.
};

/// Nearer than everything in the world.
inline constexpr double kScreenDepth = 0;

/// What a frame shows. It is painted far to near, and equal depths in the order of submission.
///
/// Strips are submitted from left to right. Those in one place, a wall and then its decals, share a depth.
class DrawQueue {
public:
    struct Entry {
        DrawItem item;
        float depth;
    };

    /// Up to this many items a frame then need no allocation.
    void reserve(std::size_t items) { entries_.reserve(items); }
    void clear() { entries_.clear(); }
    void submit(double depth, const DrawItem& item) { entries_.push_back({item, static_cast<float>(depth)}); }

    /// In the order of submission.
    std::span<const Entry> entries() const { return entries_; }

private:
    std::vector<Entry> entries_;
};

}  // namespace earshot
