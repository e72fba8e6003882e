#pragma once

#include "editor/playtest/arena/arena_results.h"
#include "formats/bundle/bundle.h"
#include "formats/json/json.h"

namespace earshot {

/// The HTML page. `terms` says who played what. Fails only if Earshot's font cannot be read.
Result<std::string> arena_report(const std::string& level_name, const std::string& terms, const Bundle& arena,
                                 const ArenaResults& results);

/// What `earshot playtest --json` prints for an arena.
Json arena_json(const Bundle& arena, const ArenaResults& results);

}  // namespace earshot
