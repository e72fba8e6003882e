#pragma once

#include "editor/playtest/arena/arena_results.h"
#include "editor/playtest/runs/findings.h"

// An arena's results in words, which the terminal, the panel and the report all show.

namespace earshot {

struct ArenaRow {
    std::vector<std::string> cells;
    std::optional<Vec2> at;
    bool warns =
        false;  ///< A spawn point that is never chosen or often deadly; a pickup that is never taken.
};

struct ArenaTable {
    std::string title;
    std::string explanation;
    std::vector<std::string> headings;
    std::vector<ArenaRow> rows;
};

struct ArenaFindings {
    std::vector<ReportFigure> figures;
    ArenaTable spawns;  ///< A row for each, in the level's order.
    ArenaTable pickups;
    ArenaTable players;
    ArenaTable weapons;

    std::array<const ArenaTable*, 4> tables() const { return {&spawns, &pickups, &players, &weapons}; }
};

ArenaFindings summarise_arena(const Bundle& arena, const ArenaResults& results);

}  // namespace earshot
