#pragma once

#include <algorithm>
#include <cmath>

namespace earshot {

inline constexpr int kTicksPerSecond = 60;
inline constexpr double kTickSeconds = 1.0 / kTicksPerSecond;

constexpr double seconds_of(int ticks) {
    return static_cast<double>(ticks) / kTicksPerSecond;
}

/// The first whole number of ticks that lasts at least this long.
inline int ticks_of(double seconds) {
    const int ticks = static_cast<int>(std::lround(seconds * kTicksPerSecond));
    return seconds_of(ticks) >= seconds ? ticks : ticks + 1;
}

/// Turns frames of any length into whole ticks.
class FixedStepClock {
public:
    /// A longer frame counts as this long, so that a stall is not followed by a rush.
    static constexpr double kMaxFrameSeconds = 0.25;

    /// How many ticks to run for a frame that took this long.
    int advance(double frame_seconds) {
        if (frame_seconds > 0) owed_ += std::min(frame_seconds, kMaxFrameSeconds) * kTicksPerSecond;
        const int ticks = static_cast<int>(owed_);
        owed_ -= ticks;
        return ticks;
    }

    /// How far to draw from the previous tick to the latest, in [0, 1).
    double alpha() const { return owed_; }

private:
    double owed_ = 0;  ///< In ticks.
};

}  // namespace earshot
