#pragma once

#include <cmath>

#include "formats/model/tile.h"

namespace earshot {

/// The cells that a ray crosses, in order (DDA). Through a corner it steps in y first.
class GridWalk {
public:
    /// Distances count in lengths of `direction`, which must not be zero.
    GridWalk(Vec2 from, Vec2 direction)
        : cell_(cell_of(from)),
          sign_{direction.x < 0 ? -1 : 1, direction.y < 0 ? -1 : 1},
          speed_{std::abs(direction.x), std::abs(direction.y)},
          gap_{direction.x < 0 ? from.x - cell_.x : cell_.x + 1 - from.x,
               direction.y < 0 ? from.y - cell_.y : cell_.y + 1 - from.y} {}

    Cell cell() const { return cell_; }
    /// The last step, from the cell before to this one.
    Cell last_step() const { return last_step_; }
    /// How far along the ray this cell was entered; 0 for the first.
    double entered_at() const {
        if (last_step_.x != 0) return speed_.x > 0 ? (gap_.x - 1) / speed_.x : 0;
        return last_step_.y != 0 && speed_.y > 0 ? (gap_.y - 1) / speed_.y : 0;
    }

    /// Cross-multiplied, so that a ray through a corner is an exact tie and not left to rounding.
    Axis next_axis() const {
        return speed_.y == 0 || gap_.x * speed_.y < gap_.y * speed_.x ? Axis::X : Axis::Y;
    }

    void step() { step(next_axis()); }
    void step(Axis axis) {
        if (axis == Axis::X) {
            last_step_ = {sign_.x, 0};
            cell_.x += sign_.x;
            gap_.x += 1;
        } else {
            last_step_ = {0, sign_.y};
            cell_.y += sign_.y;
            gap_.y += 1;
        }
    }

private:
    Cell cell_;
    Cell sign_;
    Cell last_step_;
    Vec2 speed_;
    Vec2 gap_;  ///< From the ray's start to the next grid line on each axis.
};

}  // namespace earshot
