#pragma once

#include "editor/analysis/bots/bot.h"
#include "editor/playtest/arena/arena_results.h"
#include "editor/playtest/runs/batch.h"

// Matches between bots, with no network and no clock.

namespace earshot {

inline constexpr int kDefaultArenaMatches = 20;
inline constexpr int kDefaultArenaPlayers = 6;

struct BotMatchSettings {
    MatchSettings match;
    int players = kDefaultArenaPlayers;
    std::optional<BotStyle> style;  ///< Without one, the bots take the styles in turn.
    std::optional<Skill> skill;     ///< Instead of each style's default.

    bool operator==(const BotMatchSettings&) const = default;
};

/// Of `batch`, nothing about recording counts. The same results with any number of jobs. Once stopped, it
/// gives the matches that had ended.
ArenaResults play_bot_matches(const Bundle& arena, const BotMatchSettings& settings, const Batch& batch,
                              const std::stop_token& stop = {});

/// "Deathmatch, frag limit 20, for at most 10:00".
std::string describe(const MatchSettings& settings);
/// "6 bots of mixed styles. Gun race, time limit 5:00."
std::string describe(const BotMatchSettings& settings);

}  // namespace earshot
