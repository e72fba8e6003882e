#pragma once

#include <optional>

#include "runtime/core/clock.h"

namespace earshot {

/// Measures how far play falls behind when its ticks take longer than they stand for.
class SpeedMeter {
public:
    /// `overran` is whether the frame had no time for all of its ticks. A stall for any other reason, such as
    /// a window being dragged, does not count as slow play.
    void add_frame(double seconds, int ticks, bool overran) {
        seconds_ += seconds;
        ticks_ += ticks;
        overran_ = overran_ || overran;
        if (seconds_ < kPeriodSeconds) return;
        const int percent = static_cast<int>(100 * seconds_of(ticks_) / seconds_);
        slow_percent_ = overran_ && percent < kSlowPercent ? std::optional(percent) : std::nullopt;
        seconds_ = 0;
        ticks_ = 0;
        overran_ = false;
    }

    /// Of full speed, over the last period. Nothing if play kept up.
    std::optional<int> slow_percent() const { return slow_percent_; }

private:
    static constexpr double kPeriodSeconds = 1;
    static constexpr int kSlowPercent = 95;

    double seconds_ = 0;
    int ticks_ = 0;
    bool overran_ = false;
    std::optional<int> slow_percent_;
};

}  // namespace earshot
