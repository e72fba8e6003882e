#pragma once

#include "editor/playtest/arena/arena_results.h"
#include "editor/playtest/runs/findings.h"

// An arena's results in words, which the terminal, the panel and the report all show.

namespace earshot {

/// A row warns of a spawn point that is never chosen or often deadly, and of a pickup that is never taken.
struct ArenaFindings {
    std::vector<ReportFigure> figures;
    ResultTable spawns;  ///< A row for each, in the level's order.
    ResultTable pickups;
    ResultTable players;
    ResultTable weapons;

    std::array<const ResultTable*, 4> tables() const { return {&spawns, &pickups, &players, &weapons}; }
};

ArenaFindings summarise_arena(const Bundle& arena, const ArenaResults& results);

}  // namespace earshot
