#include "editor/analysis/bots/stuck_detector.h"

#include <utility>

namespace earshot {

bool StuckDetector::is_stuck(const World& world, int discoveries) {
    const Player& player = world.players[0];
    const Counters feats{player.landed_hit_at, player.picked_up_at, world.progress->secrets_found,
                         world.progress->intel_read, discoveries};
    if (std::exchange(counters_, feats) != feats) counted_at_ = progress_at_ = world.now();
    const Cell cell = cell_of(player.pose.at);
    if (visited_at_.contains(cell) && std::exchange(visited_at_[cell], world.now()) < counted_at_)
        progress_at_ = world.now();
    return world.now() - progress_at_ >= kStuckTicks;
}

}  // namespace earshot
