#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "editor/playtest/runs/statistics.h"
#include "editor/playtest/suggest/search_input.h"
#include "editor/playtest/suggest/thing_edit.h"

// The search for edits that bring a level's death rate to a target. docs/methods.md tells how it goes.

namespace earshot {

/// A death rate this near the target counts as reaching it.
inline constexpr double kDeathRateTolerance = 0.1;
inline constexpr int kMaxSuggestions = 3;

struct Suggestion {
    ThingEdits edits;
    std::vector<std::string> messages;  ///< One for each edit.
    std::vector<std::string> warnings;  ///< That `check` would add.
    /// The runs from this seed on gave `death_rate`. They had no part in choosing the edits.
    std::uint64_t first_seed = 0;
    int runs = 0;
    Estimate death_rate;
    Estimate change;
};

enum class SearchOutcome : std::uint8_t {
    Reached,
    AlreadyThere,  ///< The level needs no edit.
    Nearer,        ///< The one suggestion is nearer to the target than the level, but not there.
    NothingFound,
};

struct Suggestions {
    double target = 0;
    BatchSettings terms;
    Estimate before;
    int runs_before = 0;
    double gave_up_before = 0;  ///< The share of those that stuck or timed out.
    SearchOutcome outcome = SearchOutcome::NothingFound;
    std::vector<Suggestion> found;  ///< In the order found, but those that add warnings come last.
    int versions = 0;               ///< Played, as are `runs`.
    int runs = 0;
    bool out_of_effort = false;
    bool cancelled = false;
};

/// Looks for `count` different suggestions. `target` is from 0 to 1. The first that it finds is the same
/// whatever the count. Once stopped, it gives those that had been confirmed.
Result<Suggestions> find_suggestions(const SearchInput& input, double target, int count = 1,
                                     const std::stop_token& stop = {});

}  // namespace earshot
