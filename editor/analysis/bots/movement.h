#pragma once

#include <vector>

#include "editor/analysis/bots/nav_data.h"

// What a player's body can do, asked of the runtime's own collision.

namespace earshot {

/// Whether the walk touches no wall, shut door or lamp.
bool is_straight_walk(const BotContext& now, Vec2 from, Vec2 to);

/// Where one step ends. Other bodies are left out, as they will have moved.
Vec2 after_step(const BotContext& now, Vec2 from, Vec2 step);

/// Walking forward at one angle.
struct TimedMove {
    double theta = 0;
    int ticks = 0;
};

/// A way through a tight place, last move first, to within `reach` of a goal a few cells off, or as near as
/// can be. Empty if no step brings it nearer. It adds the steps that it tries to `work`.
std::vector<TimedMove> plan_unstick(const BotContext& now, Vec2 goal, double reach, std::int64_t& work);

}  // namespace earshot
