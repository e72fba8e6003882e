#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "runtime/sim/world.h"

// Looks for a way that no enemy notices. docs/methods.md states the resolution at which None holds.

namespace earshot {

inline constexpr int kDefaultStealthDelayTicks = 180 * kTicksPerSecond;
/// A few seconds' worth.
inline constexpr std::int64_t kDefaultStealthWork = 300'000'000;

struct StealthRequest {
    std::optional<Vec2> from;  ///< Empty is the level's start.
    std::optional<Vec2> to;    ///< Empty is the exit.
    /// How much longer than the shortest walk a way may take, on a level with patrols.
    int max_delay_ticks = kDefaultStealthDelayTicks;
    /// Effort is counted and not timed, so the answer is the same on any machine.
    std::int64_t max_work = kDefaultStealthWork;
    std::function<void()> on_step;  ///< Called as the search gets on. It may be empty.
};

enum class StealthVerdict : std::uint8_t {
    Found,
    None,     ///< However long the player waits, and whatever that or a door does to the patrols.
    Unknown,  ///< No way was found, and some were left untried.
};

struct StealthWait {
    Vec2 at;
    int tick = 0;  ///< When it begins.
    int ticks = 0;
};

/// An enemy, and the places of both when it notices the player.
struct Sighting {
    int enemy = 0;
    Vec2 enemy_at;
    Vec2 player_at;
};

/// The ways that a search has shown to be noticed, where that is not all of them.
struct RuledOut {
    std::optional<int> max_ticks;  ///< Only those that take no longer. Empty for any length.
    bool assumes_rounds = false;   ///< Only those on which no door or secret turns a patrol from its round.
};

struct StealthResult {
    StealthVerdict verdict = StealthVerdict::Unknown;
    /// The player's place after each step: to the goal if a way was found, else as far as the first sighting.
    std::vector<Vec2> way;
    int step_ticks = 0;

    // With Found. These commands have been played from that start, and no enemy noticed.
    StartOptions start;
    std::vector<Command> commands;
    std::vector<StealthWait> waits;

    /// The first shuts the way, and any others would in turn. None if no walk leads there at all.
    std::vector<Sighting> sightings;
    std::optional<RuledOut> ruled_out;  ///< With Unknown, unless the effort ran out too soon.
    std::int64_t work = 0;
};

/// The places must be on the map. Play begins at tick 0, with no keys.
StealthResult find_stealth_way(const Level& level, const Rules& rules, const StealthRequest& request,
                               const std::stop_token& stop = {});

}  // namespace earshot
