#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/model/grid.h"
#include "runtime/core/arena.h"

namespace earshot {

/// Finds the numbered points near a place without looking at the rest. Points may lie outside the map.
class PointIndex {
public:
    PointIndex() = default;
    /// It answers fastest for a reach of up to `usual_reach`, which is a power of two.
    PointIndex(Cell map_size, int count, int usual_reach);

    void place(int point, Vec2 at) {
        if (const Cell bucket = bucket_of(at); bucket != links_[point].bucket) move(point, bucket);
    }

    /// In rising order: every point within `reach`, and some beyond. Valid until the next call.
    std::span<const int> near(Vec2 at, double reach) {
        const Block& block = block_at(corner_near(at));
        if (reach > usual_reach_ || block.state != Block::State::Listed) return search(at, reach);
        return {block.points.data(), block.count};
    }

private:
    struct Link {
        Cell bucket{-1, -1};
        int previous = -1;
        int next = -1;
    };
    /// The points in the four buckets round a corner, kept until one enters or leaves those.
    struct Block {
        enum class State : std::uint8_t { Stale, Listed, TooMany };

        State state;
        std::uint8_t count;
        std::array<int, 7> points;
    };

    int slot_of(int coordinate, int last) const { return std::clamp(coordinate >> shift_, 0, last); }
    Cell bucket_of(Vec2 at) const {
        return {slot_of(static_cast<int>(at.x), firsts_.size().x - 1),
                slot_of(static_cast<int>(at.y), firsts_.size().y - 1)};
    }
    Cell corner_near(Vec2 at) const {
        return {slot_of(static_cast<int>(at.x) + usual_reach_, firsts_.size().x),
                slot_of(static_cast<int>(at.y) + usual_reach_, firsts_.size().y)};
    }
    Block& block_at(Cell corner) { return blocks_[corner.y * (firsts_.size().x + 1) + corner.x]; }

    void move(int point, Cell bucket);
    void mark_stale(Cell bucket);
    std::span<const int> search(Vec2 at, double reach);
    std::span<const int> collect(CellRect buckets);

    int usual_reach_ = 0;  ///< Half the side of a bucket.
    int shift_ = 0;        ///< From a cell to its bucket.
    Grid<int> firsts_;
    std::vector<Link> links_;
    std::vector<int> found_;
    Arena arena_;
    std::span<Block> blocks_;
};

}  // namespace earshot
