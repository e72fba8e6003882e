#pragma once

#include "editor/playtest/suggest/ranking.h"
#include "editor/playtest/suggest/suggestions.h"
#include "formats/json/json.h"

// Suggestions and rankings as the terminal, the panel and the map word them, and as JSON.

namespace earshot {

/// "+9", "0" or "-3".
std::string signed_text(double change);
/// "47% (41% to 53%)".
std::string rate_text(const Estimate& rate);
/// "+45 points (+37 to +52)", for a change in a rate.
std::string points_text(const Estimate& change);
/// "The first-timer bot (typical) on normal dies in 2% (1% to 7%) of 96 runs."
std::string baseline_text(const BatchSettings& terms, const Estimate& death_rate, int runs);
/// What came of the search, in a sentence or two.
std::string outcome_text(const Suggestions& suggestions);
/// "47% (41% to 53%) of 256 fresh runs die: +45 points (+37 to +52)".
std::string effect_text(const Suggestion& suggestion);

/// "deals 12 damage a run".
std::string part_text(const RankedThing& ranked);
/// "without it, in 64 runs: lowest health +9 (+4 to +14), deaths -6 points (-15 to +3)".
std::string removal_text(const RankedThing& ranked);

Json suggestions_json(const Suggestions& suggestions);
Json ranking_json(const Ranking& ranking);

}  // namespace earshot
