#pragma once

#include "editor/playtest/runs/prepared_level.h"

namespace earshot {

/// The part of a RunLog that follows how the player finds the way. It reads only what a replay's track holds
/// too.
class WayfindingLog {
public:
    explicit WayfindingLog(const Level& level);

    /// Gives Backtracking or Wandering for a tick that is spent on old ground and not in a fight.
    std::optional<HeatKind> observe(const World& world, bool fighting);
    KeySet keys() const { return keys_; }
    const Wayfinding& result() const { return result_; }

private:
    /// Of the last time that the player stood in a cell or next to it.
    struct Pass {
        int step = 0;  ///< 0 for never.
        int gains = 0;
        std::optional<HeatKind> kind;
    };

    void note_event(const World& world, const Event& event);
    void note_found(Landmark landmark, int tick);
    void enter_cell(const World& world);

    std::optional<Cell> exit_;
    Grid<Pass> passes_;
    Wayfinding result_;
    std::optional<Cell> cell_;
    int steps_ = 0;  ///< From one cell into another.
    int gains_ = 0;  ///< Pickups, kills, secrets and pages of intel.
    KeySet keys_ = 0;
};

}  // namespace earshot
