#pragma once

#include <chrono>
#include <csignal>
#include <cstdint>
#include <optional>

namespace earshot::cli {

/// Paces a loop at one turn a tick. From its making on, SIGINT and SIGTERM end the loop and not the program.
class RealTime {
public:
    /// With a limit of 0 it goes on until a signal.
    explicit RealTime(double limit_seconds);

    /// Sleeps until a tick is due. Gives the time of the ticks that are, or nothing once the loop should end.
    std::optional<double> wait();

private:
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    double limit_seconds_;
    std::int64_t ticks_ = 0;
    sigset_t stop_signals_{};
};

}  // namespace earshot::cli
