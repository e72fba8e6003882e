#pragma once

#include "editor/playtest/runs/intensity.h"
#include "editor/playtest/runs/result_table.h"

namespace earshot {

struct EncounterKiller {
    int enemy = 0;     ///< An index in the level.
    std::string name;  ///< Its own, or "soldier 3".
    int deaths = 0;
};

/// A pinned check about an enemy.
struct PinnedAmbush {
    int check = 0;  ///< An index in the level, as `enemy`.
    int enemy = 0;
    std::string trigger;     ///< "a noise woke soldier 3".
    std::int64_t fired = 0;  ///< Runs.
};

struct EncounterFindings {
    std::string name;  ///< Its room's, or else `who`.
    std::string room;  ///< Empty if that has no name.
    std::string who;   ///< "Warden, 2 soldiers".
    Vec2 at;           ///< The post nearest to its middle.
    std::vector<int> enemies;
    EncounterTotals totals;
    // Means of the runs that reached it.
    double damage = 0;
    double seconds = 0;
    double rounds = 0;
    double health = 0;
    std::vector<EncounterKiller> killers;  ///< The deadliest first.
    std::vector<PinnedAmbush> ambushes;
};

struct PacingFindings {
    std::vector<EncounterFindings> encounters;  ///< In route order.
    IntensityCurve curve;
    ResultTable encounter_table;
    ResultTable stretch_table;

    std::array<const ResultTable*, 2> tables() const { return {&stretch_table, &encounter_table}; }
};

/// Empty for runs that have no pacing totals.
PacingFindings summarise_pacing(const PreparedLevel& prepared, const PlaytestResults& results);

}  // namespace earshot
