#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <mutex>
#include <string>
#include <string_view>

#include "runtime/player/console/console.h"

// What a person at a terminal sees and a script does not.

namespace earshot::cli {

/// Each value is its ANSI code.
enum class TerminalStyle : std::uint8_t { Bold = 1, Dim = 2, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

/// `text` as it should be printed to `stream`: coloured only on a terminal, and never if NO_COLOR is set.
console::Raw styled(std::FILE* stream, TerminalStyle style, std::string_view text);

/// Shows on standard error how far long work has got. Quick work shows nothing. A terminal gets one line that
/// is redrawn and at last wiped; a log gets a plain line every few seconds. Any thread may call it.
class Progress {
public:
    /// `doing` is such as "Checking levels".
    Progress(std::string doing, std::size_t total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void advance(std::size_t steps = 1);
    /// Call it before printing anything else. The next step draws the line again.
    void wipe();

private:
    using Clock = std::chrono::steady_clock;

    std::string doing_;
    std::size_t total_;
    std::size_t done_ = 0;
    bool on_terminal_;
    bool drawn_ = false;
    Clock::time_point next_shown_;
    std::mutex mutex_;
};

}  // namespace earshot::cli
