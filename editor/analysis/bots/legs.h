#pragma once

#include <optional>
#include <vector>

#include "editor/analysis/bots/steps.h"

namespace earshot {

/// What the legs ask of one tick.
struct Stride {
    std::optional<Vec2> way;     ///< The direction to step in.
    std::optional<double> face;  ///< Where to look, unless a fight needs the eyes.
    bool needs_eyes = false;     ///< It gets no further while it looks elsewhere.
    std::optional<Cell> use;     ///< Use is pressed once it would land here.
};

/// Follows a way: cuts its corners, opens its doors, and squeezes past what it catches on.
class Legs {
public:
    /// The way is exchanged for the last one, whose memory the caller can use again.
    void follow(std::vector<Vec2>& way);
    void stop();
    Stride stride(const Situation& now);

    bool arrived() const { return next_ >= way_.size(); }
    bool squeezing() const { return !squeeze_.empty(); }
    /// The cell that it has failed to get to.
    std::optional<Cell> thwarted() const { return thwarted_; }
    /// How many steps its squeezes have tried.
    std::int64_t work() const { return work_; }

private:
    /// How near the next place it must come.
    double reach(const Situation& now) const;
    void look_ahead(const Situation& now);
    std::optional<Cell> shut_door_ahead(const Situation& now) const;
    void watch_progress(const Situation& now);
    Stride squeeze_on(const Situation& now);

    std::vector<Vec2> way_;
    std::size_t next_ = 0;
    int looked_at_ = kNever;
    Vec2 anchor_;  ///< Where it last was getting on.
    int held_ticks_ = 0;
    int squeezes_ = 0;  ///< Since it last passed a place on the way.
    std::vector<Leg> squeeze_;
    std::optional<Cell> thwarted_;
    std::int64_t work_ = 0;
};

}  // namespace earshot
