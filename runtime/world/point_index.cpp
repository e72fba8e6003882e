#include "runtime/world/point_index.h"

#include <algorithm>

namespace earshot {
namespace {

constexpr int kBucketSide = 4;

}  // namespace

PointIndex::PointIndex(Cell map_size, int count)
    : firsts_({map_size.x / kBucketSide + 1, map_size.y / kBucketSide + 1}, -1),
      links_(count),
      found_(count) {}

Cell PointIndex::bucket_of(Vec2 at) const {
    return {std::clamp(static_cast<int>(at.x) / kBucketSide, 0, firsts_.size().x - 1),
            std::clamp(static_cast<int>(at.y) / kBucketSide, 0, firsts_.size().y - 1)};
}

void PointIndex::place(int point, Vec2 at) {
    const int bucket = static_cast<int>(firsts_.index_of(bucket_of(at)));
    Link& link = links_[point];
    if (link.bucket == bucket) return;
    if (link.bucket >= 0) {
        (link.previous >= 0 ? links_[link.previous].next : firsts_.values()[link.bucket]) = link.next;
        if (link.next >= 0) links_[link.next].previous = link.previous;
    }
    int& first = firsts_.values()[bucket];
    link = {bucket, -1, first};
    if (first >= 0) links_[first].previous = point;
    first = point;
}

std::span<const int> PointIndex::near(Vec2 at, double reach) {
    std::size_t count = 0;
    const Vec2 corner{reach, reach};
    for_each_cell(spanning(bucket_of(at - corner), bucket_of(at + corner)), [&](Cell bucket) {
        for (int point = firsts_[bucket]; point >= 0; point = links_[point].next) found_[count++] = point;
    });
    const std::span found = std::span(found_).first(count);
    if (count > 1) std::ranges::sort(found);
    return found;
}

}  // namespace earshot
