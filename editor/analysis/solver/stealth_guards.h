#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/analysis/solver/stealth.h"
#include "editor/analysis/solver/stealth_budget.h"
#include "editor/analysis/solver/stealth_map.h"

// What is true of a level's calm enemies at any time.

namespace earshot {

struct GuardFacts {
    /// For each enemy. A little more than in the rules, as rounding decides the very edge in play.
    std::vector<double> ranges;
    /// Those that stay at their posts: they do not patrol, and nobody can jostle them.
    std::vector<int> sentries;
    /// For each door, whether a sentry keeps it open.
    std::vector<bool> held_doors;
    /// For each gate, whether a patrol comes near enough for it to change that patrol's round.
    std::vector<bool> patrolled_gates;
};

/// `world` is at tick 0.
GuardFacts find_guard_facts(const World& world, const StealthMap& map, StealthBudget& budget);

/// How far the goal is from each spot, for a player who keeps out of the sentries' sight and ignores all
/// else.
class StealthDistances {
public:
    /// It is incomplete if the budget is spent.
    StealthDistances(const World& world, const StealthMap& map, const GuardFacts& guards,
                     StealthBudget& budget);

    /// Nothing if every walk passes a sentry, or there is none.
    std::optional<int> steps_left(int spot, KeyBits keys) const {
        const std::int64_t cost = costs_[index_of(spot, keys)];
        return cost < kWatchedCost ? std::optional(static_cast<int>(cost)) : std::nullopt;
    }
    /// Fills in the way and the sightings of the walk that is in the sentries' sight least, if there is one.
    void explain(KeyBits keys, StealthResult& result) const;

private:
    /// Of a step into a sentry's sight. It is more than any number of other steps.
    static constexpr std::int64_t kWatchedCost = std::int64_t{1} << 32U;

    std::size_t index_of(int spot, KeyBits keys) const {
        return static_cast<std::size_t>(keys) * map_.spot_count() + spot;
    }
    std::int64_t entry_cost(int spot) const { return watched_[spot] ? kWatchedCost : 1; }
    bool watches(int sentry, int spot) const;
    void spread(StealthBudget& budget);

    const StealthMap& map_;
    const GuardFacts& guards_;
    std::vector<Vec2> posts_;
    std::vector<std::uint8_t> all_shut_;
    std::vector<bool> watched_;
    std::vector<std::int64_t> costs_;
};

}  // namespace earshot
