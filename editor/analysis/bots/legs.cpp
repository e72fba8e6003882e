#include "editor/analysis/bots/legs.h"

#include <algorithm>

#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr double kPassingReach = 0.25;
constexpr double kArrivingReach = 0.1;
constexpr double kFarthestAhead = 9;
constexpr int kLookAheadTicks = 10;
/// A door is opened from this near its centre.
constexpr double kDoorReach = 1.7;
/// It is held up when it has not got this far in so many ticks.
constexpr double kHeadway = 0.15;
constexpr int kHeldTicks = 20;
constexpr int kMostSqueezes = 3;
constexpr double kFacingExactly = 1e-9;

}  // namespace

void Legs::follow(std::vector<Vec2>& way) {
    way_.swap(way);
    next_ = 0;
    looked_at_ = kNever;
    squeeze_.clear();
    if (thwarted_) squeezes_ = 0;
    thwarted_.reset();
}

void Legs::stop() {
    next_ = way_.size();
    squeeze_.clear();
    held_ticks_ = 0;
}

double Legs::reach(const Situation& now) const {
    if (next_ + 1 == way_.size()) return kArrivingReach;
    return now.atlas.in_lamp(way_[next_]) ? now.atlas.lamp_reach + kArrivingReach : kPassingReach;
}

void Legs::look_ahead(const Situation& now) {
    looked_at_ = now.now;
    while (next_ + 1 < way_.size() && distance(now.at(), way_[next_ + 1]) < kFarthestAhead &&
           is_straight_walk(now, now.at(), way_[next_ + 1]))
        ++next_;
}

std::optional<Cell> Legs::shut_door_ahead(const Situation& now) const {
    for (std::size_t i = next_; i < std::min(next_ + 2, way_.size()); ++i) {
        const Cell cell = cell_of(way_[i]);
        if (is_door(now.terrain().tile(cell)) && now.terrain().blocked(cell) &&
            distance(now.at(), centre_of(cell)) < kDoorReach)
            return cell;
    }
    return std::nullopt;
}

void Legs::watch_progress(const Situation& now) {
    if (distance(now.at(), anchor_) > kHeadway) {
        anchor_ = now.at();
        held_ticks_ = 0;
    }
    if (++held_ticks_ < kHeldTicks) return;
    held_ticks_ = 0;
    if (++squeezes_ <= kMostSqueezes) squeeze_ = squeeze_towards(now, way_[next_], reach(now), work_);
    if (squeeze_.empty()) thwarted_ = cell_of(way_[next_]);
}

/// A step goes by the view of the tick before, so each leg waits until the view is on it.
Stride Legs::squeeze_on(const Situation& now) {
    Leg& leg = squeeze_.back();
    Stride stride{.face = leg.theta, .needs_eyes = true};
    if (std::abs(wrap_angle(now.self().pose.theta - leg.theta)) > kFacingExactly) return stride;
    stride.way = heading(leg.theta);
    if (--leg.ticks <= 0) squeeze_.pop_back();
    if (squeezing()) stride.face = squeeze_.back().theta;
    return stride;
}

Stride Legs::stride(const Situation& now) {
    if (squeezing()) return squeeze_on(now);
    while (!arrived() && distance(now.at(), way_[next_]) < reach(now)) {
        ++next_;
        squeezes_ = 0;
        looked_at_ = kNever;
    }
    if (arrived()) return {};
    if (now.now - looked_at_ >= kLookAheadTicks) {
        const std::size_t before = next_;
        look_ahead(now);
        if (next_ > before + 1) squeezes_ = 0;
    }
    const Vec2 way = unit(way_[next_] - now.at());
    Stride stride{.way = way, .face = bearing(way)};
    if (const std::optional<Cell> door = shut_door_ahead(now)) {
        if (now.world.doors[now.terrain().door_at(*door)].phase == DoorPhase::Opening) return stride;
        stride.use = door;
        stride.face = bearing(centre_of(*door) - now.at());
        stride.needs_eyes = true;
    }
    watch_progress(now);
    return stride;
}

}  // namespace earshot
