#include "editor/analysis/solver/stealth_guards.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <tuple>

#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr double kRangeMargin = 1e-9;
/// Beyond its radius, a patrol still opens doors and swerves round things.
constexpr double kPatrolFringe = 1.5;
constexpr std::int64_t kNoWalk = std::numeric_limits<std::int64_t>::max();
constexpr int kZoneCellWork = 10;
constexpr int kWatchWork = 10;
constexpr int kSpreadWork = 30;

/// For each cell, the last patrol that may come there, or -1.
Grid<int> patrolled_cells(const World& world, const StealthMap& map, StealthBudget& budget) {
    Grid<int> patrols(world.terrain.size(), -1);
    for (int i = 0; i < count_of(world.enemies) && !budget.spent(); ++i) {
        const Enemy& enemy = world.enemies[i];
        if (enemy.state != EnemyState::Patrol) continue;
        for (std::vector<Cell> waiting{cell_of(enemy.post.at)}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            if (patrols.value_or(cell, i) == i) continue;
            patrols[cell] = i;
            budget.used += kZoneCellWork;
            for (const Cell side : kSides) {
                if (!map.solid(cell + side) &&
                    distance(centre_of(cell + side), enemy.post.at) <= enemy.patrol_radius + kPatrolFringe)
                    waiting.push_back(cell + side);
            }
        }
    }
    return patrols;
}

/// Enemies that overlap push each other apart, perhaps against a third.
bool is_crowded(const World& world, const Enemy& enemy) {
    const double reach = 2 * world.setup->largest_enemy_radius;
    return std::ranges::any_of(world.enemies, [&](const Enemy& other) {
        return &other != &enemy && other.living &&
               distance_squared(other.post.at, enemy.post.at) < reach * reach;
    });
}

}  // namespace

GuardFacts find_guard_facts(const World& world, const StealthMap& map, StealthBudget& budget) {
    GuardFacts facts{.ranges = std::vector<double>(world.enemies.size()),
                     .held_doors = std::vector<bool>(world.doors.size())};
    const Grid<int> patrols = patrolled_cells(world, map, budget);
    for (int i = 0; i < count_of(world.enemies) && !budget.spent(); ++i) {
        const Enemy& enemy = world.enemies[i];
        if (!enemy.living) continue;
        facts.ranges[i] = world.rules_of(enemy).ai.notice_range() + kRangeMargin;
        budget.used += count_of(world.enemies) / 4;
        if (patrols.value_or(cell_of(enemy.post.at), 0) >= 0 || is_crowded(world, enemy)) continue;
        facts.sentries.push_back(i);
        for_each_door_in_reach(world.terrain, enemy.post.at,
                               [&](int door) { facts.held_doors[door] = true; });
    }
    for (const StealthMap::Gate& gate : map.gates()) {
        const Cell slide = gate.secret < 0 ? Cell() : world.terrain.secrets()[gate.secret].direction;
        bool patrolled = false;
        for (int along = 0; along <= kSecretTravel; ++along)
            patrolled = patrolled || patrols[gate.cell + slide * along] >= 0;
        facts.patrolled_gates.push_back(patrolled);
    }
    return facts;
}

StealthDistances::StealthDistances(const World& world, const StealthMap& map, const GuardFacts& guards,
                                   StealthBudget& budget)
    : map_(map),
      guards_(guards),
      all_shut_(map.gates().size(), 1),
      watched_(map.spot_count()),
      costs_(index_of(0, map.locks() + 1), kNoWalk) {
    for (const Enemy& enemy : world.enemies) posts_.push_back(enemy.post.at);
    for (const int sentry : guards.sentries) {
        if (budget.spent()) return;
        for (const int spot : map.spots_near(posts_[sentry], guards.ranges[sentry])) {
            budget.used += kWatchWork;
            if (!watched_[spot]) watched_[spot] = watches(sentry, spot);
        }
    }
    spread(budget);
}

bool StealthDistances::watches(int sentry, int spot) const {
    const Vec2 at = map_.place_of(spot);
    return distance(posts_[sentry], at) <= guards_.ranges[sentry] &&
           map_.in_sight(posts_[sentry], at, all_shut_, true);
}

void StealthDistances::spread(StealthBudget& budget) {
    using Entry = std::tuple<std::int64_t, int, KeyBits>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    const auto reach = [&](std::int64_t cost, int spot, KeyBits keys) {
        std::int64_t& known = costs_[index_of(spot, keys)];
        if (cost >= known || (keys & ~map_.locks()) != 0) return;
        known = cost;
        waiting.emplace(cost, spot, keys);
    };
    for (const int goal : map_.goals()) {
        for (KeyBits keys = 0; keys <= map_.locks(); ++keys) reach(0, goal, keys);
    }
    while (!waiting.empty() && !budget.spent()) {
        const auto [cost, spot, keys] = waiting.top();
        waiting.pop();
        if (cost > costs_[index_of(spot, keys)]) continue;
        budget.used += kSpreadWork;
        const KeyBits lock = map_.lock_at(cell_of(map_.place_of(spot)));
        map_.for_each_previous(spot, [&](int from) {
            const KeyBits found = map_.keys_on(from, spot);
            for (KeyBits before = 0; before <= keys; ++before) {
                if ((before | found) == keys && (lock & ~before) == 0)
                    reach(cost + entry_cost(spot), from, before);
            }
        });
    }
}

void StealthDistances::explain(KeyBits keys, StealthResult& result) const {
    int spot = map_.start();
    if (costs_[index_of(spot, keys)] == kNoWalk) return;
    result.way = {map_.place_of(spot)};
    while (costs_[index_of(spot, keys)] > 0) {
        const int from = spot;
        const KeyBits held = keys;
        map_.for_each_next(from, [&](int to) {
            const KeyBits after = held | map_.keys_on(from, to);
            if ((map_.lock_at(cell_of(map_.place_of(to))) & ~held) == 0 &&
                costs_[index_of(to, after)] == costs_[index_of(from, held)] - entry_cost(to)) {
                spot = to;
                keys = after;
            }
        });
        if (result.sightings.empty()) result.way.push_back(map_.place_of(spot));
        if (!watched_[spot]) continue;
        for (const int sentry : guards_.sentries) {
            if (watches(sentry, spot) && std::ranges::count(result.sightings, sentry, &Sighting::enemy) == 0)
                result.sightings.push_back({sentry, posts_[sentry], map_.place_of(spot)});
        }
    }
}

}  // namespace earshot
