#pragma once

#include <span>
#include <vector>

#include "formats/model/grid.h"

namespace earshot {

/// Finds the numbered points near a place without looking at the rest. Points may lie outside the map.
class PointIndex {
public:
    PointIndex() = default;
    PointIndex(Cell map_size, int count);

    void place(int point, Vec2 at);
    /// In rising order: every point within `reach`, and some beyond. Valid until the next call.
    std::span<const int> near(Vec2 at, double reach);

private:
    struct Link {
        int bucket = -1;
        int previous = -1;
        int next = -1;
    };

    Cell bucket_of(Vec2 at) const;

    Grid<int> firsts_;
    std::vector<Link> links_;
    std::vector<int> found_;
};

}  // namespace earshot
