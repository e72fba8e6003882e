#include "runtime/world/point_index.h"

#include <bit>

namespace earshot {

PointIndex::PointIndex(Cell map_size, int count, int usual_reach)
    : usual_reach_(usual_reach),
      shift_(std::countr_zero(static_cast<unsigned>(usual_reach)) + 1),
      firsts_({(map_size.x >> shift_) + 1, (map_size.y >> shift_) + 1}, -1),
      links_(count),
      found_(count) {
    const std::size_t corners = static_cast<std::size_t>(firsts_.size().x + 1) * (firsts_.size().y + 1);
    arena_ = Arena(Arena::capacity_for<Block>(corners));
    blocks_ = arena_.allocate<Block>(corners);
}

void PointIndex::move(int point, Cell bucket) {
    Link& link = links_[point];
    if (link.bucket.x >= 0) {
        (link.previous >= 0 ? links_[link.previous].next : firsts_[link.bucket]) = link.next;
        if (link.next >= 0) links_[link.next].previous = link.previous;
        mark_stale(link.bucket);
    }
    int& first = firsts_[bucket];
    link = {bucket, -1, first};
    if (first >= 0) links_[first].previous = point;
    first = point;
    mark_stale(bucket);
}

void PointIndex::mark_stale(Cell bucket) {
    for_each_cell({bucket, bucket + Cell{2, 2}},
                  [this](Cell corner) { block_at(corner).state = Block::State::Stale; });
}

std::span<const int> PointIndex::search(Vec2 at, double reach) {
    const Cell corner = corner_near(at);
    Block& block = block_at(corner);
    if (reach > usual_reach_ || block.state == Block::State::TooMany)
        return collect(spanning(bucket_of(at - Vec2{reach, reach}), bucket_of(at + Vec2{reach, reach})));
    const std::span<const int> found =
        collect(intersection({corner - Cell{1, 1}, corner + Cell{1, 1}}, firsts_.bounds()));
    block.state = found.size() > block.points.size() ? Block::State::TooMany : Block::State::Listed;
    if (block.state == Block::State::Listed) {
        block.count = static_cast<std::uint8_t>(found.size());
        std::ranges::copy(found, block.points.begin());
    }
    return found;
}

std::span<const int> PointIndex::collect(CellRect buckets) {
    std::size_t count = 0;
    for_each_cell(buckets, [&](Cell bucket) {
        for (int point = firsts_[bucket]; point >= 0; point = links_[point].next) found_[count++] = point;
    });
    const std::span found = std::span(found_).first(count);
    if (count > 1) std::ranges::sort(found);
    return found;
}

}  // namespace earshot
