#include "editor/playtest/arena/arena_findings.h"

#include <fmt/core.h>

#include <algorithm>

#include "editor/analysis/solver/naming.h"
#include "formats/model/text.h"
#include "formats/model/weapon_label.h"

namespace earshot {
namespace {

/// A spawn point that is never chosen is remarked on once the others have had this many turns each.
constexpr std::int64_t kTurnsBeforeUnused = 5;

double ratio(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

std::string with_share(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? fmt::format("{} ({})", part, percent_text(ratio(part, whole))) : kNoFigure;
}

std::string seconds_text(std::optional<double> seconds) {
    return seconds ? fmt::format("{:.1f} s", *seconds) : kNoFigure;
}

bool is_deadlier(const SpawnStats& spawn, const SpawnStats& all) {
    const auto rate = [](std::int64_t deaths, std::int64_t lives) {
        return estimate_rate(static_cast<int>(deaths), static_cast<int>(lives));
    };
    return rate_difference(rate(all.early_deaths - spawn.early_deaths, all.chosen - spawn.chosen),
                           rate(spawn.early_deaths, spawn.chosen))
               .low > 0;
}

ResultTable spawn_table(const Level& level, const ArenaResults& results, const SpawnStats& all) {
    ResultTable table{"Spawn points",
                      "First contact is the median time until another player is in sight, hurts or is hurt. "
                      "Marked: never used, or significantly deadlier than the others.",
                      {"Spawn", "At", "Times used", "First contact", "Died within 5 s"}};
    const bool had_turns = all.chosen >= kTurnsBeforeUnused * std::ssize(results.spawns);
    const PlaceNames places(level);
    for (std::size_t i = 0; i < results.spawns.size(); ++i) {
        const SpawnStats& spawn = results.spawns[i];
        const Entity& placed = level.spawns()[i];
        const Vec2 at = placed.at;
        const std::string name =
            is_named(placed) ? thing_name(placed, {}, Unnamed::Plain) : std::to_string(placed.number);
        table.rows.push_back(
            {{name, coordinates_of(at) + places.suffix(at), with_share(spawn.chosen, all.chosen),
              seconds_text(median_seconds(spawn.first_contacts)),
              with_share(spawn.early_deaths, spawn.chosen)},
             at,
             spawn.chosen == 0 ? had_turns : is_deadlier(spawn, all)});
    }
    return table;
}

ResultTable pickup_table(const Level& level, const Rules& rules, const ArenaResults& results) {
    ResultTable table{
        "Pickups",
        "Average wait is how long it lay there before it was collected. A match's top collector "
        "took it more often than anyone else. Marked: never collected.",
        {"Pickup", "At", "Collected", "Average wait", "Top collector", "Top collector won"}};
    const PlaceNames places(level);
    for (std::size_t i = 0; i < results.pickups.size(); ++i) {
        const PickupStats& pickup = results.pickups[i];
        const Entity& placed = level.pickups()[i];
        const std::int64_t taken = total_of(pickup.taken_by);
        std::string top_collector = taken > 0 ? "Tied" : kNoFigure;
        if (const std::string* name = unique_max(pickup.taken_by))
            top_collector =
                fmt::format("{}, {}", *name, percent_text(ratio(pickup.taken_by.at(*name), taken)));
        table.rows.push_back(
            {{thing_name(placed, rules, Unnamed::Plain), coordinates_of(placed.at) + places.suffix(placed.at),
              std::to_string(taken),
              taken > 0 ? seconds_text(ratio(pickup.ticks_waited, taken) / kTicksPerSecond) : kNoFigure,
              top_collector,
              pickup.matches_held > 0 ? fmt::format("{} of {}", pickup.holder_wins, pickup.matches_held)
                                      : kNoFigure},
             placed.at,
             taken == 0 && !results.matches.empty()});
    }
    return table;
}

ResultTable player_table(const ArenaResults& results) {
    std::vector<std::pair<std::string, PlayerStats>> players(results.players.begin(), results.players.end());
    std::ranges::stable_sort(players, std::greater{}, [](const auto& player) { return player.second.frags; });
    ResultTable table{"Players", {}, {"Player", "Frags", "Deaths", "Wins"}};
    for (const auto& [name, player] : players) {
        table.rows.push_back({{name, std::to_string(player.frags), std::to_string(player.deaths),
                               std::to_string(player.wins)}});
    }
    return table;
}

ResultTable weapon_table(const Rules& rules, const ArenaResults& results) {
    ResultTable table{"Weapons", {}, {"Weapon", "Kills"}};
    const std::int64_t all = total_of(results.kills_by_weapon);
    for (const auto& [weapon, kills] : results.kills_by_weapon)
        table.rows.push_back({{weapon_label(rules, rules.weapons[weapon].name), with_share(kills, all)}});
    return table;
}

}  // namespace

ArenaFindings summarise_arena(const Bundle& arena, const ArenaResults& results) {
    const SpawnStats all = all_spawns(results);
    const std::int64_t kills = total_of(results.kills_by_weapon);
    const double minutes = static_cast<double>(results.ticks) / kTicksPerSecond / 60;
    const auto timeouts = std::ranges::count_if(results.matches, &MatchRecord::timed_out);
    return {
        {{"Matches ended", std::to_string(results.matches.size()),
          fmt::format("{:.1f} minutes of play; {} ran out of time", minutes, timeouts)},
         {"Kills", std::to_string(kills),
          fmt::format("{:.1f} per minute", minutes > 0 ? static_cast<double>(kills) / minutes : 0)},
         {"First contact", seconds_text(median_seconds(all.first_contacts)), "after spawning, median"},
         {"Died within 5 s", all.chosen > 0 ? percent_text(ratio(all.early_deaths, all.chosen)) : kNoFigure,
          fmt::format("of {}", counted(static_cast<std::size_t>(all.chosen), "spawn"))}},
        spawn_table(arena.level, results, all),
        pickup_table(arena.level, arena.rules, results),
        player_table(results),
        weapon_table(arena.rules, results)};
}

}  // namespace earshot
