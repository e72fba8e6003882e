#pragma once

#include "editor/playtest/runs/pacing.h"
#include "formats/json/json_reader.h"

// The part of a batch's JSON that is about pacing and finding the way.

namespace earshot {

/// Sets `encounters`, `intensity` and `stretches`, which are for people and scripts.
void set_pacing_findings(Json& document, const PacingFindings& pacing);

/// Sets `retraced` and `pacing_totals`, which merging reads. Neither is set for runs that have no such
/// totals.
void set_pacing_totals(Json& document, const PlaytestResults& results);
void read_pacing_totals(const JsonReader& document, PlaytestResults& results);

void set_wayfinding(Json& run, const Wayfinding& wayfinding);
std::optional<Wayfinding> read_wayfinding(const JsonReader& run);

}  // namespace earshot
