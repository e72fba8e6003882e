#pragma once

#include "editor/playtest/runs/fight_log.h"
#include "editor/playtest/runs/wayfinding_log.h"

namespace earshot {

/// Watches one run, a bot's or a person's, and makes results of it. The World may be of another version of
/// the level: things are matched by where they are.
class RunLog {
public:
    explicit RunLog(const PreparedLevel& prepared)
        : prepared_(prepared), results_(prepared.empty_results()), fights_(prepared), way_(prepared.level) {}

    /// Before the first tick if it can be, and after each.
    void observe(const World& world);
    /// `run` has the seed, the ending and the hash; the rest is filled in. Once only.
    PlaytestResults finish(RunRecord run);

private:
    void note_event(const World& world, const Event& event);
    void note_pickup(const World& world, const Event& event);
    void add_heat(HeatKind kind, std::int64_t amount);

    const PreparedLevel& prepared_;
    PlaytestResults results_;
    FightLog fights_;
    WayfindingLog way_;
    RunRecord last_;
    std::vector<bool> alerted_;  ///< By enemy.
    Cell cell_;
    CellHeat* here_ = nullptr;  ///< That of `cell_`; null off the map.
    bool over_ = false;
};

}  // namespace earshot
