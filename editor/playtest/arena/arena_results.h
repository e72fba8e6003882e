#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/match/match.h"

// What came of some matches in one arena. Every total is a whole number, so that the order in which matches
// are added changes nothing.

namespace earshot {

/// A death this soon after spawning counts against the spawn point.
inline constexpr int kEarlyDeathTicks = 5 * kTicksPerSecond;

/// Counts by player's name, weapon or tick.
template <class Key>
using CountsBy = std::map<Key, std::int64_t>;

struct SpawnStats {
    std::int64_t chosen = 0;
    /// Lives by the ticks until they first had another player in sight, hurt one or were hurt by one.
    CountsBy<int> first_contacts;
    std::int64_t early_deaths = 0;

    bool operator==(const SpawnStats&) const = default;
};

struct PickupStats {
    CountsBy<std::string> taken_by;
    std::int64_t ticks_waited = 0;  ///< Lying there before each taking.
    std::int64_t matches_held = 0;  ///< Ended matches in which one player took it more than any other.
    std::int64_t holder_wins = 0;   ///< Those of them that this player won.

    bool operator==(const PickupStats&) const = default;
};

struct PlayerStats {
    std::int64_t frags = 0;
    std::int64_t deaths = 0;
    std::int64_t wins = 0;

    bool operator==(const PlayerStats&) const = default;
};

/// Where the killer stood; where the victim stood; the ticks that living players spent there.
enum class ArenaHeat : std::uint8_t { Kills, Deaths, Movement };
inline constexpr std::array kArenaHeats{ArenaHeat::Kills, ArenaHeat::Deaths, ArenaHeat::Movement};

struct MatchRecord {
    std::uint64_t seed = 0;
    int ticks = 0;
    std::uint64_t hash = 0;
    bool timed_out = false;
    std::string winner;  ///< Empty for a draw.
    // Its own part of the totals, to compare batches by. Only bots' matches have these.
    int kills = 0;
    int lives = 0;
    int early_deaths = 0;
    std::optional<double> first_contact_seconds;  ///< The median.

    bool operator==(const MatchRecord&) const = default;
};

struct ArenaResults {
    std::vector<MatchRecord> matches;  ///< Those that have ended; bots' in order of seed.
    std::int64_t ticks = 0;            ///< Played in all, in a match that is still on too.
    std::array<CountsBy<Cell>, kArenaHeats.size()> heat;
    std::vector<SpawnStats> spawns;  ///< These two are in the level's order.
    std::vector<PickupStats> pickups;
    std::map<std::string, PlayerStats> players;
    CountsBy<int> kills_by_weapon;

    bool operator==(const ArenaResults&) const = default;
    CountsBy<Cell>& heat_of(ArenaHeat kind) { return heat[static_cast<std::size_t>(kind)]; }
    const CountsBy<Cell>& heat_of(ArenaHeat kind) const { return heat[static_cast<std::size_t>(kind)]; }
};

ArenaResults empty_arena_results(const Level& level);
/// Of all spawn points together.
SpawnStats all_spawns(const ArenaResults& results);
/// Both must be of the same level.
void add_results(ArenaResults& total, const ArenaResults& more);

template <class Key>
std::int64_t total_of(const CountsBy<Key>& tally) {
    std::int64_t total = 0;
    for (const auto& [key, count] : tally) total += count;
    return total;
}

/// The key with the highest count; null if there is none, or if two share it.
const std::string* unique_max(const CountsBy<std::string>& tally);
/// In seconds: the lower of two middle values. Nothing if no life met anybody.
std::optional<double> median_seconds(const CountsBy<int>& first_contacts);

}  // namespace earshot
