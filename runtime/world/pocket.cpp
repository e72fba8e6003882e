#include "runtime/world/pocket.h"

#include <algorithm>

namespace earshot {

Pocket::Pocket(const PathGrid& grid) {
    const std::size_t area = grid.bordered_marks().size();
    arena_ = Arena(Arena::capacity_for<std::uint32_t>(area) + Arena::capacity_for<SubCell>(area));
    stamps_ = arena_.allocate<std::uint32_t>(area);
    subs_ = arena_.allocate<SubCell>(area);
}

void Pocket::begin(const PathGrid& grid, const PathRequest& request, bool through_enemies) {
    stamp_ += 2;
    if (stamp_ == 0) {
        std::ranges::fill(stamps_, 0);
        stamp_ = 2;
    }
    request_ = request;
    through_enemies_ = through_enemies;
    wall_changes_ = grid.wall_changes();
    status_ = request.start == request.goal ? Status::Open : Status::Growing;
    stamps_[grid.index_of(request.goal)] = stamp_;
    subs_[0] = request.goal;
    size_ = 1;
    flooded_ = 0;
    rim_size_ = 0;
}

inline void Pocket::visit(const PathGrid& grid, SubCell sub) {
    const int index = grid.index_of(sub);
    if (stamps_[index] >= stamp_) return;
    if (sub == request_.start) status_ = Status::Open;
    const PathMarks marks = grid.bordered_marks()[index];
    if ((marks & kWallMark) != 0) return;
    if (!through_enemies_ && (marks & kBodyMark) != 0 &&
        (grid.marks_for(request_.enemy, sub) & kBodyMark) != 0) {
        stamps_[index] = stamp_ + 1;
        subs_[subs_.size() - ++rim_size_] = sub;
    } else {
        stamps_[index] = stamp_;
        subs_[size_++] = sub;
    }
}

Pocket::Status Pocket::grow(const PathGrid& grid, int steps) {
    for (; steps > 0 && status_ == Status::Growing && flooded_ < size_; --steps) {
        const SubCell here = subs_[flooded_++];
#pragma GCC unroll 4
        for (const Cell side : kSides) visit(grid, {here.x + side.x, here.y + side.y});
    }
    if (status_ == Status::Growing && flooded_ == size_) status_ = Status::Sealed;
    return status_;
}

bool Pocket::separates(const PathGrid& grid, const PathRequest& request) const {
    const int start = grid.index_of(request.start);
    if (!holds(grid.index_of(request.goal)) || holds(start)) return false;
    // A start is passable even in a wall or on the rim, so one beside the pocket gets in.
    if (std::ranges::any_of(kSides,
                            [&](Cell side) { return holds(start + side.y * grid.stride() + side.x); }))
        return false;
    return std::ranges::all_of(subs_.last(rim_size_), [&](SubCell sub) {
        return (grid.marks_for(request.enemy, sub) & kBodyMark) != 0;
    });
}

}  // namespace earshot
