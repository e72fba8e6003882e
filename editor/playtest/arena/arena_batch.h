#pragma once

#include "editor/playtest/arena/bot_matches.h"
#include "editor/playtest/runs/findings.h"
#include "formats/json/json.h"

// Bots' matches as they are kept, merged and compared.

namespace earshot {

struct ArenaBatch {
    std::string version;  ///< Of `level_version`.
    BotMatchSettings settings;
    ArenaResults results;
    Provenance provenance;
    std::optional<Shard> shard;  ///< Known only for a batch that was read from a file.
};

/// Refuses another version, other settings, another simulation version, or a seed that both have, and then
/// changes nothing. `file` names `more` in errors.
Result<> merge_matches(ArenaBatch& total, const ArenaBatch& more, const std::string& file);

/// Each match counts as one value of each measure. `name` is that of `before`.
BatchComparison compare_matches(std::string name, const ArenaBatch& before, const ArenaBatch& after);

/// What `earshot playtest --json` prints for an arena.
Json arena_json(const Bundle& arena, const ArenaBatch& batch);
/// Trusts nothing. Kills by a weapon that the rules lack are left out, as those are of another version.
Result<ArenaBatch> parse_arena_batch(std::string_view text, const std::string& file, const Rules& rules);

}  // namespace earshot
