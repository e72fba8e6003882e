#include "editor/playtest/arena/arena_results.h"

#include <algorithm>

namespace earshot {
namespace {

template <class Key>
void add_tally(CountsBy<Key>& total, const CountsBy<Key>& more) {
    for (const auto& [key, count] : more) total[key] += count;
}

}  // namespace

ArenaResults empty_arena_results(const Level& level) {
    return {.spawns = std::vector<SpawnStats>(level.spawns().size()),
            .pickups = std::vector<PickupStats>(level.pickups().size())};
}

SpawnStats all_spawns(const ArenaResults& results) {
    SpawnStats all;
    for (const SpawnStats& spawn : results.spawns) {
        all.chosen += spawn.chosen;
        all.early_deaths += spawn.early_deaths;
        add_tally(all.first_contacts, spawn.first_contacts);
    }
    return all;
}

void add_results(ArenaResults& total, const ArenaResults& more) {
    total.matches.insert(total.matches.end(), more.matches.begin(), more.matches.end());
    total.ticks += more.ticks;
    for (const ArenaHeat kind : kArenaHeats) add_tally(total.heat_of(kind), more.heat_of(kind));
    for (std::size_t i = 0; i < more.spawns.size(); ++i) {
        total.spawns[i].chosen += more.spawns[i].chosen;
        total.spawns[i].early_deaths += more.spawns[i].early_deaths;
        add_tally(total.spawns[i].first_contacts, more.spawns[i].first_contacts);
    }
    for (std::size_t i = 0; i < more.pickups.size(); ++i) {
        add_tally(total.pickups[i].taken_by, more.pickups[i].taken_by);
        total.pickups[i].ticks_waited += more.pickups[i].ticks_waited;
        total.pickups[i].matches_held += more.pickups[i].matches_held;
        total.pickups[i].holder_wins += more.pickups[i].holder_wins;
    }
    for (const auto& [name, player] : more.players) {
        PlayerStats& sum = total.players[name];
        sum = {sum.frags + player.frags, sum.deaths + player.deaths, sum.wins + player.wins};
    }
    add_tally(total.kills_by_weapon, more.kills_by_weapon);
}

const std::string* unique_max(const CountsBy<std::string>& tally) {
    constexpr auto kCount = &CountsBy<std::string>::value_type::second;
    const auto max = std::ranges::max_element(tally, {}, kCount);
    if (max == tally.end() || std::ranges::count(tally, max->second, kCount) > 1) return nullptr;
    return &max->first;
}

std::optional<double> median_seconds(const CountsBy<int>& first_contacts) {
    std::int64_t to_pass = (total_of(first_contacts) + 1) / 2;
    for (const auto& [ticks, lives] : first_contacts) {
        to_pass -= lives;
        if (to_pass <= 0) return seconds_of(ticks);
    }
    return std::nullopt;
}

}  // namespace earshot
