#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "runtime/player/stop_signal/stop_signal.h"

namespace earshot::cli {

/// Paces a loop in whole ticks. From its making on, SIGINT and SIGTERM end the loop and not the program.
class TickPacer {
public:
    /// With a limit of 0 it goes on until a signal.
    explicit TickPacer(double limit_seconds) : limit_seconds_(limit_seconds) {}

    /// Sleeps until so many ticks are due. Gives the time of all that are, or nothing once the loop should
    /// end.
    std::optional<double> wait(int ticks = 1);

private:
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    double limit_seconds_;
    std::int64_t ticks_ = 0;
    StopSignal stop_;
};

}  // namespace earshot::cli
