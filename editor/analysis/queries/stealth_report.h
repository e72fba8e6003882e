#pragma once

#include <string>
#include <vector>

#include "editor/analysis/solver/stealth.h"
#include "runtime/replay/replay.h"

// What a stealth search found, for people.

namespace earshot {

/// "found", "none", "unknown".
std::string_view name_of(StealthVerdict verdict);

/// Refuses a start or a goal where the player can never be. A goal on the exit's cell becomes the exit. The
/// error has only a cause.
Result<StealthRequest> stealth_request(const Level& level, std::optional<Vec2> from, std::optional<Vec2> to);

/// "a way takes 12.5 s, with 2 waits". Lower case, no full stop.
std::string describe_stealth(const Level& level, const StealthResult& result);
/// Sentences on what else is in the way, and on what the answer does not cover.
std::vector<std::string> stealth_notes(const Level& level, const Rules& rules, const StealthRequest& request,
                                       const StealthResult& result);

/// Of a way that was found. Fails only if the level cannot be put in a replay.
Result<Replay> stealth_replay(const Level& level, const Rules& rules, const StealthResult& result);

}  // namespace earshot
