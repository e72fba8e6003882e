#pragma once

#include <cmath>

#include "formats/model/tile.h"

namespace earshot {

/// The cells that a ray crosses, in order (DDA). It adds up the lengths of its steps as the game does, so
/// rounding decides which way it passes a corner. In an exact tie it steps in y first.
class GridWalk {
public:
    /// Distances count in lengths of `direction`, which must not be zero.
    GridWalk(Vec2 from, Vec2 direction)
        : cell_(cell_of(from)),
          sign_{direction.x < 0 ? -1 : 1, direction.y < 0 ? -1 : 1},
          stride_{stride_for(direction.x), stride_for(direction.y)},
          next_{(direction.x < 0 ? from.x - cell_.x : cell_.x + 1 - from.x) * stride_.x,
                (direction.y < 0 ? from.y - cell_.y : cell_.y + 1 - from.y) * stride_.y} {}

    Cell cell() const { return cell_; }
    /// The last step, from the cell before to this one.
    Cell last_step() const { return last_step_; }
    /// How far along the ray this cell was entered; 0 for the first.
    double entered_at() const { return entered_at_; }

    Axis next_axis() const { return next_.x < next_.y ? Axis::X : Axis::Y; }

    void step() { step(next_axis()); }
    void step(Axis axis) {
        if (axis == Axis::X) {
            last_step_ = {sign_.x, 0};
            cell_.x += sign_.x;
            entered_at_ = next_.x;
            next_.x += stride_.x;
        } else {
            last_step_ = {0, sign_.y};
            cell_.y += sign_.y;
            entered_at_ = next_.y;
            next_.y += stride_.y;
        }
    }

private:
    static double stride_for(double speed) { return speed == 0 ? HUGE_VAL : std::abs(1 / speed); }

    Cell cell_;
    Cell sign_;
    Cell last_step_;
    Vec2 stride_;  ///< Along the ray, from one grid line to the next on each axis.
    Vec2 next_;    ///< Along the ray, from its start to the next grid line on each axis.
    double entered_at_ = 0;
};

}  // namespace earshot
