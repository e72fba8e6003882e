#pragma once

#include <map>
#include <vector>

#include "editor/playtest/runs/statistics.h"
#include "runtime/sim/world.h"

// What a search learns from runs. A death is one bit, so it also reads how near each run came to one, and
// where.

namespace earshot {

struct RunSummary {
    bool died = false;
    bool gave_up = false;      ///< It stuck or timed out.
    bool ran_dry = false;      ///< It had no ammunition at its worst moment, or at its end.
    double lowest_health = 0;  ///< 0 for a death.
    int enemies_left = 0;
    int ticks = 0;

    bool operator==(const RunSummary&) const = default;
};

/// `danger` and `need` count a run the more, the nearer it came to death, and its worst fight most.
struct CellTally {
    double visits = 0;  ///< Runs.
    double danger = 0;  ///< Health lost here.
    double need = 0;    ///< How much good a supply would have done here.
};

struct ThingTally {
    double health = 0;  ///< That an enemy took, or a pickup gave.
    double danger = 0;  ///< An enemy's, as in CellTally.
    int runs = 0;       ///< In which an enemy did damage, or a pickup was taken.
};

/// Runs of one version of a level.
struct RunTally {
    std::vector<RunSummary> runs;
    std::map<Cell, CellTally> places;
    std::vector<ThingTally> enemies;  ///< In the level's order, as are `pickups`.
    std::vector<ThingTally> pickups;

    int size() const { return static_cast<int>(runs.size()); }
    /// Of the runs from that one on.
    Estimate death_rate(int first = 0) const;
    double share(bool RunSummary::* flag) const;
    /// Sums are rounded, so the order matters.
    void add(const RunTally& more);
};

/// Watches one run, after each tick.
class RunWatcher {
public:
    explicit RunWatcher(const Level& level);

    void observe(const World& world);
    RunTally finish(bool gave_up);

private:
    struct Moment {
        int tick = 0;
        Cell cell;
        double amount = 0;  ///< Of a hurt, the damage; of a visit, the health that was missing.
        int enemy = -1;
    };

    void note_event(const World& world, const Event& event);

    RunTally tally_;
    RunSummary run_{.lowest_health = kFullHealth};
    std::vector<Moment> hurts_;
    std::vector<Moment> visits_;
    Cell cell_{-1, -1};
    double health_ = kFullHealth;
    int worst_tick_ = 0;
    bool dry_at_worst_ = false;
    Loadout loadout_;
};

}  // namespace earshot
