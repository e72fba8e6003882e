#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "editor/analysis/solver/stealth.h"
#include "editor/analysis/solver/stealth_zones.h"

// What is true of a level's calm enemies at any time.

namespace earshot {

struct GuardFacts {
    GuardZones zones;
    bool has_patrols = false;
    /// For each enemy. A little more than in the rules, as rounding decides the very edge in play.
    std::vector<double> ranges;
    /// Those that stay at their posts: they do not patrol, and nobody can jostle them.
    std::vector<int> sentries;
    /// For each door, whether a sentry keeps it open.
    std::vector<bool> held_doors;
    /// For each gate, whether an enemy that moves comes near enough for the gate to change its walk.
    std::vector<bool> patrolled_gates;
};

/// `world` is at tick 0.
GuardFacts find_guard_facts(const World& world, const StealthMap& map, StealthBudget& budget);

/// How far the goal is from each spot, for a player who keeps off the spots that are shut and ignores all
/// else. At first those are the ones that sentries see.
class StealthDistances {
public:
    /// It is incomplete if the budget is spent.
    StealthDistances(const World& world, const StealthMap& map, const GuardFacts& guards,
                     StealthBudget& budget);

    /// Nothing if every walk passes a shut spot, or there is none.
    std::optional<int> steps_left(int spot, KeySet keys) const {
        const std::int64_t cost = costs_[index_of(spot, keys)];
        return cost < kWatchedCost ? std::optional(static_cast<int>(cost)) : std::nullopt;
    }
    bool is_open(int spot, KeySet keys) const {
        return steps_left(spot, keys) && entry_cost(spot, keys) < kWatchedCost;
    }
    /// No player with those keys comes there unnoticed. Distances follow at the next `spread`.
    void shut(int spot, KeySet keys, const Sighting& sighting) {
        stops_.emplace(index_of(spot, keys), sighting);
    }
    void spread(StealthBudget& budget);
    /// Fills in the way and the sightings of the walk over the fewest shut spots, if there is one.
    void explain(KeySet keys, StealthResult& result) const;

private:
    /// Of a step onto a shut spot. It is more than any number of other steps.
    static constexpr std::int64_t kWatchedCost = std::int64_t{1} << 32U;

    std::size_t index_of(int spot, KeySet keys) const {
        return static_cast<std::size_t>(keys) * map_.spot_count() + spot;
    }
    std::int64_t entry_cost(int spot, KeySet keys) const {
        return watched_[spot] || stops_.contains(index_of(spot, keys)) ? kWatchedCost : 1;
    }
    bool watches(int sentry, int spot) const;

    const StealthMap& map_;
    const GuardFacts& guards_;
    std::vector<Vec2> posts_;
    double head_start_;  ///< How far the player can get before sentries have opened the doors beside them.
    std::vector<std::uint8_t> all_shut_;
    std::vector<std::uint8_t> shut_unless_held_;
    std::vector<bool> watched_;
    std::map<std::size_t, Sighting> stops_;
    std::vector<std::int64_t> costs_;
};

}  // namespace earshot
