#pragma once

#include <cstdint>
#include <vector>

#include "editor/analysis/solver/stealth_guards.h"

namespace earshot {

enum class StealthPass : std::uint8_t {
    /// Gates need no opening, and patrols keep to the rounds that they make with no player. A way that it
    /// finds may not work, but if it finds none there is none on which they do.
    AtBest,
    /// Of the players at one spot, with the same keys and the gates beside them alike, it follows only the
    /// one who has left least open. A way that it finds works, but it may miss one.
    Narrow,
    Full,
};

/// What all passes of one search share.
struct StealthProblem {
    World& world;  ///< For the passes to run.
    Snapshot start;
    KeySet keys = 0;
    const StealthMap& map;
    const GuardFacts& guards;
    const StealthDistances& distances;
    StealthBudget& budget;
    const std::function<void()>& on_step;
};

/// One step: a walk to the next spot, or else standing, perhaps with a press of Use.
struct StealthMove {
    int spot = 0;
    const StealthMap::Use* use = nullptr;
};

struct PassResult {
    bool arrives = false;
    /// From the start, which is the first. If it does not arrive, up to the sighting.
    std::vector<StealthMove> moves;
    /// By the enemy that most often stops the player where they get nearest to the goal.
    std::optional<Sighting> sighting;
    bool left_out_late = false;     ///< Some ways would have taken too long.
    bool left_out_other = false;    ///< By being narrow, or for lack of budget.
    bool may_turn_patrols = false;  ///< The player came to a gate that could.
};

/// Breadth first through space and time, for the soonest arrival within `max_steps`.
PassResult run_stealth_pass(const StealthProblem& problem, StealthPass pass, int max_steps);

}  // namespace earshot
