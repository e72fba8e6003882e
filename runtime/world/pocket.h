#pragma once

#include <cstdint>
#include <span>

#include "runtime/world/path_search.h"

namespace earshot {

/// The sub-cells joined to a goal, found by flooding out from it. A sealed pocket proves in a few steps that
/// a search from outside would fail, which the search itself learns only by trying everywhere.
class Pocket {
public:
    enum class Status : std::uint8_t { Open, Growing, Sealed };

    Pocket() = default;
    explicit Pocket(const PathGrid& grid);

    void begin(const PathGrid& grid, const PathRequest& request, bool through_enemies);
    /// Floods from up to `steps` more sub-cells. It is Open once it meets the request's start.
    Status grow(const PathGrid& grid, int steps);

    int size() const { return size_; }
    /// Whether it is still sealed for this enemy, with the goal inside and the start outside.
    bool shuts_out(const PathGrid& grid, const PathRequest& request) const {
        return status_ == Status::Sealed && wall_changes_ == grid.wall_changes() && separates(grid, request);
    }

private:
    bool separates(const PathGrid& grid, const PathRequest& request) const;
    bool holds(int index) const { return stamps_[index] == stamp_; }
    void visit(const PathGrid& grid, SubCell sub);

    Arena arena_;
    std::span<std::uint32_t> stamps_;  ///< `stamp_` inside the pocket, and one more on its rim.
    std::span<SubCell> subs_;  ///< The inside from the front; from the back, the rim: enemies that seal it.
    std::uint32_t stamp_ = 0;
    int size_ = 0;
    int flooded_ = 0;
    int rim_size_ = 0;
    PathRequest request_;
    bool through_enemies_ = false;
    Status status_ = Status::Open;
    std::uint64_t wall_changes_ = 0;
};

}  // namespace earshot
