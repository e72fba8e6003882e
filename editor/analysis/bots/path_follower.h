#pragma once

#include <optional>
#include <vector>

#include "editor/analysis/bots/movement.h"

namespace earshot {

/// What the path follower asks of one tick.
struct MoveInput {
    std::optional<Vec2> way;     ///< The direction to step in.
    std::optional<double> face;  ///< Where to look, unless a fight needs the aim.
    bool needs_aim = false;      ///< It gets no further while it looks elsewhere.
    std::optional<Cell> use;     ///< Use is pressed once it would land here.
};

/// Follows a way: cuts its corners, opens its doors, and squeezes past what it catches on.
class PathFollower {
public:
    /// The way is exchanged for the last one, whose memory the caller can use again.
    void follow(std::vector<Vec2>& way);
    void stop();
    MoveInput stride(const BotContext& now);

    bool arrived() const { return next_ >= way_.size(); }
    bool unsticking() const { return !unstick_moves_.empty(); }
    /// The cell that it has failed to get to.
    std::optional<Cell> blocked_cell() const { return blocked_cell_; }
    /// How many steps its squeezes have tried.
    std::int64_t work() const { return work_; }

private:
    /// How near the next place it must come.
    double reach(const BotContext& now) const;
    void look_ahead(const BotContext& now);
    std::optional<Cell> shut_door_ahead(const BotContext& now) const;
    void watch_progress(const BotContext& now);
    MoveInput unstick_step(const BotContext& now);

    std::vector<Vec2> way_;
    std::size_t next_ = 0;
    int looked_at_ = kNever;
    Vec2 anchor_;  ///< Where it last was getting on.
    int held_ticks_ = 0;
    int unstick_count_ = 0;  ///< Since it last passed a place on the way.
    std::vector<TimedMove> unstick_moves_;
    std::optional<Cell> blocked_cell_;
    std::int64_t work_ = 0;
};

}  // namespace earshot
