#pragma once

#include "editor/playtest/arena/arena_results.h"
#include "editor/playtest/runs/findings.h"
#include "formats/bundle/bundle.h"

namespace earshot {

/// The HTML page. `terms` says who played what. Fails only if Earshot's font cannot be read.
Result<std::string> arena_report(const std::string& level_name, const std::string& terms, const Bundle& arena,
                                 const ArenaResults& results,
                                 const std::optional<BatchComparison>& comparison = {});

}  // namespace earshot
