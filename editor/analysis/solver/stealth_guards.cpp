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
constexpr std::int64_t kNoWalk = std::numeric_limits<std::int64_t>::max();
constexpr int kWatchWork = 10;
constexpr int kSpreadWork = 30;

}  // namespace

GuardFacts find_guard_facts(const World& world, const StealthMap& map, StealthBudget& budget) {
    GuardFacts facts{.zones = GuardZones(world, map, budget),
                     .has_patrols = std::ranges::count(world.enemies, EnemyState::Patrol, &Enemy::state) > 0,
                     .ranges = std::vector<double>(world.enemies.size()),
                     .held_doors = std::vector<bool>(world.doors.size())};
    for (int i = 0; i < count_of(world.enemies) && !budget.spent(); ++i) {
        const Enemy& enemy = world.enemies[i];
        if (!enemy.living) continue;
        facts.ranges[i] = world.rules_of(enemy).ai.notice_range() + kRangeMargin;
        if (!facts.zones.stays_put(i)) continue;
        facts.sentries.push_back(i);
        for_each_door_in_reach(world.terrain, enemy.post.at,
                               [&](int door) { facts.held_doors[door] = true; });
    }
    for (const StealthMap::Gate& gate : map.gates()) {
        const Cell slide = gate.secret < 0 ? Cell() : world.terrain.secrets()[gate.secret].direction;
        bool patrolled = false;
        for (int along = 0; along <= kSecretTravel; ++along)
            patrolled = patrolled || facts.zones.is_near_traffic(gate.cell + slide * along);
        facts.patrolled_gates.push_back(patrolled);
    }
    return facts;
}

StealthDistances::StealthDistances(const World& world, const StealthMap& map, const GuardFacts& guards,
                                   StealthBudget& budget)
    : map_(map),
      guards_(guards),
      head_start_(world.rules().player.speed * seconds_of(kDoorPassableTicks + map.step_ticks())),
      all_shut_(map.gates().size(), 1),
      watched_(map.spot_count()),
      costs_(index_of(0, map.locks() + 1), kNoWalk) {
    for (const StealthMap::Gate& gate : map.gates())
        shut_unless_held_.push_back(gate.door >= 0 && guards.held_doors[gate.door] ? 0 : 1);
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
    const bool early = distance(at, map_.place_of(map_.start())) <= head_start_;
    return distance(posts_[sentry], at) <= guards_.ranges[sentry] &&
           map_.in_sight(posts_[sentry], at, early ? all_shut_ : shut_unless_held_, true);
}

void StealthDistances::spread(StealthBudget& budget) {
    std::ranges::fill(costs_, kNoWalk);
    using Entry = std::tuple<std::int64_t, int, KeySet>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    const auto reach = [&](std::int64_t cost, int spot, KeySet keys) {
        std::int64_t& known = costs_[index_of(spot, keys)];
        if (cost >= known || (keys & ~map_.locks()) != 0) return;
        known = cost;
        waiting.emplace(cost, spot, keys);
    };
    for (const int goal : map_.goals()) {
        for (KeySet keys = 0; keys <= map_.locks(); ++keys) reach(0, goal, keys);
    }
    while (!waiting.empty() && !budget.spent()) {
        const auto [cost, spot, keys] = waiting.top();
        waiting.pop();
        if (cost > costs_[index_of(spot, keys)]) continue;
        budget.used += kSpreadWork;
        const std::int64_t onwards = cost + entry_cost(spot, keys);
        const KeySet lock = map_.lock_at(cell_of(map_.place_of(spot)));
        map_.for_each_previous(spot, [&](int from) {
            const KeySet found = map_.keys_on(from, spot);
            for (KeySet before = 0; before <= keys; ++before) {
                if ((before | found) == keys && (lock & ~before) == 0) reach(onwards, from, before);
            }
        });
    }
}

void StealthDistances::explain(KeySet keys, StealthResult& result) const {
    int spot = map_.start();
    if (costs_[index_of(spot, keys)] == kNoWalk) return;
    result.way = {map_.place_of(spot)};
    result.sightings.clear();
    const auto note = [&](const Sighting& sighting) {
        if (std::ranges::count(result.sightings, sighting.enemy, &Sighting::enemy) == 0)
            result.sightings.push_back(sighting);
    };
    while (costs_[index_of(spot, keys)] > 0) {
        const int from = spot;
        const KeySet held = keys;
        map_.for_each_next(from, [&](int to) {
            const KeySet after = held | map_.keys_on(from, to);
            if ((map_.lock_at(cell_of(map_.place_of(to))) & ~held) == 0 &&
                costs_[index_of(to, after)] == costs_[index_of(from, held)] - entry_cost(to, after)) {
                spot = to;
                keys = after;
            }
        });
        if (result.sightings.empty()) result.way.push_back(map_.place_of(spot));
        if (const auto stop = stops_.find(index_of(spot, keys)); stop != stops_.end()) note(stop->second);
        if (!watched_[spot]) continue;
        for (const int sentry : guards_.sentries) {
            if (watches(sentry, spot)) note({sentry, posts_[sentry], map_.place_of(spot)});
        }
    }
}

}  // namespace earshot
