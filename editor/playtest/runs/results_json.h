#pragma once

#include "editor/playtest/runs/batch_json.h"
#include "editor/playtest/runs/findings.h"
#include "formats/files/file_io.h"
#include "formats/json/json.h"

// The document that `earshot playtest --json` prints, which is also how a batch is kept to be merged.

namespace earshot {

/// Relative to the current folder, as a report goes to other people and an absolute path names one's own.
std::string path_in_report(const Path& file);

Json estimate_json(const Estimate& estimate);
Json results_json(const PreparedLevel& prepared, const PlaytestResults& results);
/// Sets `comparison` and `compared_with`.
void set_comparison(Json& document, const BatchComparison& comparison);

/// A batch of bots' runs. Trusts nothing.
Result<PlaytestResults> parse_results(std::string_view text, const std::string& file);
Result<PlaytestResults> read_results(const Path& file);

/// Of either kind. See `is_batch`.
bool holds_results(const Path& file);

/// The settings that a batch was played with. Weapons that the rules lack are left out.
PlaytestSettings settings_of(const BatchSettings& terms, const Rules& rules);

}  // namespace earshot
