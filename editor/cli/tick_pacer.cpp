#include "editor/cli/tick_pacer.h"

#include <algorithm>
#include <utility>

#include "runtime/core/clock.h"

namespace earshot::cli {

std::optional<double> TickPacer::wait(int ticks) {
    const auto elapsed = [this] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    };
    const double pause = std::max(static_cast<double>(ticks_ + ticks) * kTickSeconds - elapsed(), 0.0);
    std::this_thread::sleep_for(std::chrono::duration<double>(pause));
    if (stop_.requested()) return std::nullopt;
    const double now = elapsed();
    if (limit_seconds_ > 0 && now >= limit_seconds_) return std::nullopt;
    const std::int64_t due = std::max(static_cast<std::int64_t>(now * kTicksPerSecond), ticks_ + ticks);
    return static_cast<double>(due - std::exchange(ticks_, due)) / kTicksPerSecond;
}

}  // namespace earshot::cli
