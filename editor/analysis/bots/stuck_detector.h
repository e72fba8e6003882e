#pragma once

#include <tuple>

#include "runtime/sim/world.h"

namespace earshot {

/// A bot is stuck after this long with no hit, pickup, secret, page or discovery, and no ground that is new
/// since the last.
inline constexpr int kStuckTicks = 30 * kTicksPerSecond;

/// Tells a bot that is getting nowhere from one on a long walk back.
class StuckDetector {
public:
    explicit StuckDetector(const World& world) : visited_at_(world.terrain.size()) {}

    /// Call it after every tick, with the bot's own count of `discoveries`.
    bool is_stuck(const World& world, int discoveries = 0);

private:
    using Counters = std::tuple<int, int, int, int, int>;

    Grid<int> visited_at_;  ///< The last tick in each cell.
    Counters counters_;
    int counted_at_ = 0;
    int progress_at_ = 0;
};

}  // namespace earshot
