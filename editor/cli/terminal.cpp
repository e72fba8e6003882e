#include "editor/cli/terminal.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "formats/platform/platform.h"

namespace earshot::cli {
namespace {

constexpr std::chrono::milliseconds kQuietStart{300};
constexpr std::chrono::milliseconds kBetweenRedraws{100};
constexpr std::chrono::milliseconds kBetweenLogLines{5000};
constexpr std::size_t kProgressBarWidth = 24;

std::string_view environment_text(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

bool takes_escape_codes(std::FILE* stream) {
    return platform::is_terminal(stream) && environment_text("TERM") != "dumb";
}

}  // namespace

console::Raw styled(std::FILE* stream, TerminalStyle style, std::string_view text) {
    if (!environment_text("NO_COLOR").empty() || !takes_escape_codes(stream)) return {one_line(text)};
    return {fmt::format("\x1B[{}m{}\x1B[0m", static_cast<int>(style), one_line(text))};
}

Progress::Progress(std::string doing, std::size_t total)
    : doing_(std::move(doing)),
      total_(total),
      on_terminal_(takes_escape_codes(stderr)),
      next_shown_(Clock::now() + (on_terminal_ ? kQuietStart : kBetweenLogLines)) {}

Progress::~Progress() {
    wipe();
}

void Progress::advance(std::size_t steps) {
    const std::scoped_lock lock(mutex_);
    done_ = std::min(done_ + steps, total_);
    if (done_ == total_ || Clock::now() < next_shown_) return;
    next_shown_ = Clock::now() + (on_terminal_ ? kBetweenRedraws : kBetweenLogLines);
    if (!on_terminal_) {
        console::print(stderr, "{}: {} of {}\n", doing_, done_, total_);
        return;
    }
    console::print(stderr, "\r\x1B[K{} [{:<{}}] {} of {}", doing_,
                   std::string(kProgressBarWidth * done_ / total_, '#'), kProgressBarWidth, done_, total_);
    drawn_ = true;
}

void Progress::wipe() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(drawn_, false)) console::print(stderr, "\r\x1B[K");
}

}  // namespace earshot::cli
