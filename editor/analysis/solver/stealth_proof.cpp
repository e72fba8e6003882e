#include "editor/analysis/solver/stealth_proof.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "formats/model/neighbours.h"
#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

/// An enemy that walks no farther than this in a step ends in its cell or the next, even if it is jostled.
constexpr double kMaxGuardStride = 0.5;
/// A part's corners are taken this far inside it, so that each lies in its cell.
constexpr double kCornerMargin = 1e-7;
constexpr int kZonePartWork = 100;
/// This bounds memory as well as time.
constexpr int kVisitWork = 60;
constexpr int kPartWork = 2;
constexpr int kCornerWork = 8;

/// A search through the pairs of the player's spot and one enemy's part of its zone.
class PairSearch {
public:
    PairSearch(const World& world, const StealthMap& map, const GuardFacts& guards, int enemy,
               std::vector<ZonePart> zone, StealthBudget& budget)
        : map_(map),
          budget_(budget),
          enemy_(enemy),
          post_(world.enemies[enemy].post.at),
          range_(guards.ranges[enemy]),
          parts_(std::move(zone)),
          neighbours_(parts_.size()),
          blocked_(map.gates().size(), 1),
          seeing_(map.spot_count()) {
        const EnemyRules& type = world.rules_of(world.enemies[enemy]);
        leaps_ = type.speed * type.ai.patrol_pace * seconds_of(map.step_ticks()) > kMaxGuardStride;
        std::map<Cell, int> indexes;
        for (int i = 0; i < count_of(parts_); ++i) indexes[parts_[i].cell] = i;
        for (const auto& [cell, index] : indexes) {
            for (const Cell step : kRing) {
                const auto next = indexes.find(cell + step);
                if (next != indexes.end() &&
                    !(map.solid(cell + Cell{step.x, 0}) && map.solid(cell + Cell{0, step.y})))
                    neighbours_[index].push_back(next->second);
            }
        }
    }

    /// False if the goal is out of reach now.
    bool shut_spots(KeySet keys, StealthDistances& distances) {
        arrive({map_.start(), keys}, {0});
        for (; !waiting_.empty(); waiting_.pop_front()) {
            if (budget_.spent()) return true;
            const auto [spot, held] = waiting_.front();
            const std::vector<int> fresh = spread(spot, visits_[waiting_.front()]);
            if (fresh.empty()) continue;
            map_.for_each_next(spot, [&, from = spot, before = held](int to) {
                const KeySet after = before | map_.keys_on(from, to);
                if ((map_.lock_at(cell_of(map_.place_of(to))) & ~before) == 0 && distances.is_open(to, after))
                    arrive({to, after}, fresh);
            });
        }
        bool arrives = false;
        for (const auto& [state, visit] : visits_) {
            if (visit.unseen) {
                arrives = arrives || distances.steps_left(state.first, state.second) == 0;
            } else {
                distances.shut(state.first, state.second, sighting_at(state.first, visit));
            }
        }
        return arrives;
    }

private:
    using State = std::pair<int, KeySet>;
    struct Visit {
        std::vector<bool> tried;    ///< For each part, whether the enemy may be there by now.
        std::vector<int> arrivals;  ///< The parts that it may have been in a step before.
        bool unseen = false;
    };

    void arrive(State state, const std::vector<int>& parts) {
        Visit& visit = visits_[state];
        if (visit.arrivals.empty()) waiting_.push_back(state);
        visit.arrivals.insert(visit.arrivals.end(), parts.begin(), parts.end());
    }

    /// Gives the parts in which the enemy may newly be, without seeing the player at the spot.
    std::vector<int> spread(int spot, Visit& visit) {
        const std::vector<bool>& seeing = parts_seeing(spot);
        budget_.used += kVisitWork;
        visit.tried.resize(parts_.size());
        std::vector<int> fresh;
        const auto enter = [&](int part) {
            if (!visit.tried[part] && !seeing[part]) fresh.push_back(part);
            visit.tried[part] = true;
        };
        std::size_t done = 0;
        for (int part = 0; leaps_ && part < count_of(parts_); ++part) enter(part);
        const std::vector<int> arrivals = std::exchange(visit.arrivals, {});
        for (const int part : arrivals) {
            enter(part);
            if (seeing[part]) std::ranges::for_each(neighbours_[part], enter);
        }
        while (done < fresh.size()) std::ranges::for_each(neighbours_[fresh[done++]], enter);
        budget_.used += kPartWork * std::ssize(fresh) + (std::ssize(arrivals) + std::ssize(parts_) / 8) / 4;
        visit.unseen = visit.unseen || !fresh.empty();
        return fresh;
    }

    const std::vector<bool>& parts_seeing(int spot) {
        std::vector<bool>& seeing = seeing_[spot];
        if (!seeing.empty()) return seeing;
        const Vec2 at = map_.place_of(spot);
        for (const ZonePart& part : parts_) seeing.push_back(surely_sees(part, at));
        budget_.used += std::ssize(parts_) / 2;
        return seeing;
    }

    /// No wall fits between the lines from the corners of a part.
    bool surely_sees(const ZonePart& part, Vec2 at) {
        const Vec2 low = part.low + Vec2{kCornerMargin, kCornerMargin};
        const Vec2 high = part.high - Vec2{kCornerMargin, kCornerMargin};
        const Vec2 farthest{std::max(at.x - low.x, high.x - at.x), std::max(at.y - low.y, high.y - at.y)};
        if (dot(farthest, farthest) > range_ * range_) return false;
        // A gate that it has walked into is open.
        const int gate = part.cell == cell_of(post_) ? -1 : map_.gate_at(part.cell);
        if (gate >= 0) blocked_[gate] = 0;
        const bool sees = std::ranges::all_of(std::array{low, high, Vec2{low.x, high.y}, Vec2{high.x, low.y}},
                                              [&](Vec2 corner) {
                                                  budget_.used += kCornerWork;
                                                  return map_.in_sight(corner, at, blocked_, true);
                                              });
        if (gate >= 0) blocked_[gate] = 1;
        return sees;
    }

    /// From as near to its post as it may be by then.
    Sighting sighting_at(int spot, const Visit& visit) const {
        if (visit.tried[0]) return {enemy_, post_, map_.place_of(spot)};
        const ZonePart& part = parts_[std::ranges::find(visit.tried, true) - visit.tried.begin()];
        return {enemy_, between(part.low, part.high, 0.5), map_.place_of(spot)};
    }

    const StealthMap& map_;
    StealthBudget& budget_;
    int enemy_;
    Vec2 post_;
    double range_;
    bool leaps_ = false;
    std::vector<ZonePart> parts_;
    std::vector<std::vector<int>> neighbours_;
    std::vector<std::uint8_t> blocked_;
    std::vector<std::vector<bool>> seeing_;  ///< By spot, of each part. Empty until it is needed.
    std::map<State, Visit> visits_;
    std::deque<State> waiting_;
};

}  // namespace

void shut_spots_of_patrols(const World& world, const StealthMap& map, const GuardFacts& guards, KeySet keys,
                           StealthDistances& distances, StealthBudget& budget) {
    std::vector<std::pair<int, std::vector<ZonePart>>> zones;
    for (int i = 0; i < count_of(world.enemies) && !budget.spent(); ++i) {
        if (guards.zones.stays_put(i)) continue;
        zones.emplace_back(i, guards.zones.zone_of(i));
        budget.used += kZonePartWork * std::ssize(zones.back().second);
    }
    // A small zone is the quickest to search, and the likeliest to shut a way.
    std::ranges::sort(zones, {}, [](const auto& zone) { return std::pair(zone.second.size(), zone.first); });
    for (auto& [enemy, zone] : zones) {
        if (budget.spent() ||
            !PairSearch(world, map, guards, enemy, std::move(zone), budget).shut_spots(keys, distances))
            return;
    }
}

}  // namespace earshot
