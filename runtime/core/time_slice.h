#pragma once

#include <chrono>

namespace earshot {

/// How long a piece of work may hold up a frame. The default has no end.
class TimeSlice {
public:
    TimeSlice() = default;
    explicit TimeSlice(std::chrono::milliseconds length) : end_(Clock::now() + length) {}

    bool has_end() const { return end_ != Clock::time_point::max(); }
    bool spent() const { return has_end() && Clock::now() >= end_; }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point end_ = Clock::time_point::max();
};

}  // namespace earshot
