#include "editor/analysis/bots/path_follower.h"

#include <algorithm>

#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr double kPassingReach = 0.25;
constexpr double kArrivingReach = 0.1;
constexpr double kMaxAhead = 9;
constexpr int kLookAheadTicks = 10;
/// A door is opened from this near its centre.
constexpr double kDoorReach = 1.7;
/// It is held up when it has not got this far in so many ticks.
constexpr double kHeadway = 0.15;
constexpr int kHeldTicks = 20;
constexpr int kMaxUnstickTries = 3;
constexpr double kFacingExactly = 1e-9;

}  // namespace

void PathFollower::follow(std::vector<Vec2>& way) {
    way_.swap(way);
    next_ = 0;
    looked_at_ = kNever;
    unstick_moves_.clear();
    if (blocked_cell_) unstick_count_ = 0;
    blocked_cell_.reset();
}

void PathFollower::stop() {
    next_ = way_.size();
    unstick_moves_.clear();
    held_ticks_ = 0;
}

double PathFollower::reach(const BotContext& now) const {
    if (next_ + 1 == way_.size()) return kArrivingReach;
    return now.nav.in_lamp(way_[next_]) ? now.nav.lamp_reach + kArrivingReach : kPassingReach;
}

void PathFollower::look_ahead(const BotContext& now) {
    looked_at_ = now.now;
    while (next_ + 1 < way_.size() && distance(now.at(), way_[next_ + 1]) < kMaxAhead &&
           is_straight_walk(now, now.at(), way_[next_ + 1]))
        ++next_;
}

std::optional<Cell> PathFollower::shut_door_ahead(const BotContext& now) const {
    for (std::size_t i = next_; i < std::min(next_ + 2, way_.size()); ++i) {
        const Cell cell = cell_of(way_[i]);
        if (is_door(now.terrain().tile(cell)) && now.terrain().blocked(cell) &&
            distance(now.at(), centre_of(cell)) < kDoorReach)
            return cell;
    }
    return std::nullopt;
}

void PathFollower::watch_progress(const BotContext& now) {
    if (distance(now.at(), anchor_) > kHeadway) {
        anchor_ = now.at();
        held_ticks_ = 0;
    }
    if (++held_ticks_ < kHeldTicks) return;
    held_ticks_ = 0;
    if (++unstick_count_ <= kMaxUnstickTries)
        unstick_moves_ = plan_unstick(now, way_[next_], reach(now), work_);
    if (unstick_moves_.empty()) blocked_cell_ = cell_of(way_[next_]);
}

/// A step goes by the view of the tick before, so each move waits until the view is on it.
MoveInput PathFollower::unstick_step(const BotContext& now) {
    TimedMove& leg = unstick_moves_.back();
    MoveInput stride{.face = leg.theta, .needs_aim = true};
    if (std::abs(wrap_angle(now.self().pose.theta - leg.theta)) > kFacingExactly) return stride;
    stride.way = heading(leg.theta);
    if (--leg.ticks <= 0) unstick_moves_.pop_back();
    if (unsticking()) stride.face = unstick_moves_.back().theta;
    return stride;
}

MoveInput PathFollower::stride(const BotContext& now) {
    if (unsticking()) return unstick_step(now);
    while (!arrived() && distance(now.at(), way_[next_]) < reach(now)) {
        ++next_;
        unstick_count_ = 0;
        looked_at_ = kNever;
    }
    if (arrived()) return {};
    if (now.now - looked_at_ >= kLookAheadTicks) {
        const std::size_t before = next_;
        look_ahead(now);
        if (next_ > before + 1) unstick_count_ = 0;
    }
    const Vec2 way = unit(way_[next_] - now.at());
    MoveInput stride{.way = way, .face = bearing(way)};
    if (const std::optional<Cell> door = shut_door_ahead(now)) {
        if (now.world.doors[now.terrain().door_at(*door)].phase == DoorPhase::Opening) return stride;
        stride.use = door;
        stride.face = bearing(centre_of(*door) - now.at());
        stride.needs_aim = true;
    }
    watch_progress(now);
    return stride;
}

}  // namespace earshot
