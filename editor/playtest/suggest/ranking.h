#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "editor/playtest/runs/statistics.h"
#include "editor/playtest/suggest/search_input.h"

namespace earshot {

/// How the same seeds went without a thing.
struct RemovalEffect {
    int runs = 0;
    Estimate lowest_health;  ///< The change in a run's lowest health, which is 0 for a death.
    Estimate death_rate;     ///< The change.
};

struct RankedThing {
    Entity thing;
    std::string name;   ///< "soldier 3 (in Armoury)".
    double health = 0;  ///< That an enemy takes in a run, or a supply gives, on average.
    double share = 0;   ///< Of the runs in which an enemy does damage, or a supply is taken.
    /// Nothing if the effort ran out first, or the level cannot be finished without it.
    std::optional<RemovalEffect> without;

    bool clearly_matters() const { return without && without->lowest_health.excludes_zero(); }
};

struct Ranking {
    BatchSettings terms;
    Estimate death_rate;
    int runs_before = 0;
    /// Those that clearly matter, by their effect, and then the rest by their `health` and `share`.
    std::vector<RankedThing> things;
    int runs = 0;  ///< In all.
    bool cancelled = false;
};

/// Plays the level without each enemy and supply of the area in turn. Once stopped, it gives what it has.
Result<Ranking> rank_things(const SearchInput& input, const std::stop_token& stop = {});

}  // namespace earshot
