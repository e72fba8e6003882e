#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "formats/model/level.h"
#include "formats/model/rules.h"

namespace earshot {

struct PinnedCheckResult {
    bool holds = false;
    std::string description;   ///< As `describe_pinned_check`.
    std::string finding;       ///< What is so now: "it wakes, 7 steps away".
    std::optional<Vec2> from;  ///< Empty for an entity that was deleted.
    std::optional<Vec2> to;
    /// The pinned check names something that is gone, so no change of the map can keep it.
    bool orphaned = false;
    /// It does not hold, but only since a search could not settle it.
    bool undecided = false;
    std::int64_t stealth_work = 0;  ///< The effort that its stealth search made.
};

/// "the shotgun fired at 3.5,4.5 must not wake soldier 2". Lower case, no full stop.
std::string describe_pinned_check(const Level& level, const Rules& rules, const PinnedCheck& check);

/// Whether judging the level's pinned checks may take seconds, however small it is.
bool has_slow_checks(const Level& level);

/// One for each of the level's pinned checks, judged with every enemy at its post, or for stealth from the
/// start of play. After a stop is requested the list is incomplete. With `quick`, slow checks are taken to
/// hold.
std::vector<PinnedCheckResult> evaluate_pinned_checks(const Level& level, const Rules& rules,
                                                      const std::stop_token& stop = {}, bool quick = false);

}  // namespace earshot
