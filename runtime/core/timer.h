#pragma once

#include "runtime/core/clock.h"

// The game's timers add or subtract kTickSeconds in doubles, and rounding makes some last a tick longer than
// their time: 0.1 s is 7 ticks. These functions do the same sums, so that the simulation can count whole
// ticks.

namespace earshot {

/// Until a timer that starts at 0 is at least `seconds`.
constexpr int ticks_to_reach(double seconds) {
    int ticks = 0;
    double timer = 0;
    for (; timer < seconds; ++ticks) timer += kTickSeconds;
    return ticks;
}

/// Until a timer that starts at 0 is more than `seconds`.
constexpr int ticks_to_exceed(double seconds) {
    int ticks = 0;
    double timer = 0;
    for (; timer <= seconds; ++ticks) timer += kTickSeconds;
    return ticks;
}

/// Until a timer that starts at `seconds` is no longer above 0.
constexpr int ticks_to_count_down(double seconds) {
    int ticks = 0;
    for (; seconds > 0; ++ticks) seconds -= kTickSeconds;
    return ticks;
}

}  // namespace earshot
