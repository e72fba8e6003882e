#include "editor/analysis/solver/stealth_zones.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "editor/analysis/solver/ground.h"
#include "formats/model/flood_fill.h"
#include "formats/model/neighbours.h"
#include "runtime/sim/systems.h"
#include "runtime/world/collision.h"

namespace earshot {
namespace {

/// How far out of its cells a lamp or another enemy can push an enemy that is walking back in.
constexpr double kMaxShove = 0.5;
/// A round is tried with a margin of one cell beyond the spots, and then of more, up to this many.
constexpr int kMaxRoundMargin = 3;
/// The game's search gives a route that costs at most this many times the cheapest.
constexpr double kMaxRouteExcess = kGameWeight / (1 - kGameWeight);
/// What a lamp or another enemy can add to the cheapest route, in cells.
constexpr int kObstacleWalk = 4;
constexpr int kZoneCellWork = 20;

/// Enemies that overlap push each other apart.
bool overlaps_another(const World& world, const Enemy& enemy) {
    return std::ranges::any_of(world.enemies, [&](const Enemy& other) {
        if (&other == &enemy || !other.living) return false;
        const double reach = world.rules_of(enemy).radius + world.rules_of(other).radius;
        return distance_squared(other.post.at, enemy.post.at) < reach * reach;
    });
}

}  // namespace

GuardZones::GuardZones(const World& world, const StealthMap& map, StealthBudget& budget)
    : map_(map),
      budget_(budget),
      guards_(world.enemies.size()),
      walkable_(world.terrain.size()),
      by_lamp_(world.terrain.size()),
      loop_at_(world.terrain.size(), -1),
      traffic_(world.terrain.size()) {
    for_each_cell(walkable_.bounds(),
                  [&](Cell cell) { walkable_[cell] = !map.solid(cell) && map.lock_at(cell) == 0 ? 1 : 0; });
    for (const Entity& lamp : world.setup->lamps) {
        const CellRect cells =
            cells_within(lamp.at, world.rules().lamp.radius + world.setup->largest_enemy_radius);
        for_each_cell(intersection(cells, by_lamp_.bounds()), [&](Cell cell) { by_lamp_[cell] = 1; });
    }
    for (int i = 0; i < count_of(guards_) && !budget.spent(); ++i) {
        const Enemy& enemy = world.enemies[i];
        if (!enemy.living || !walkable_.contains(cell_of(enemy.post.at))) continue;
        guards_[i] = {enemy.post.at, world.rules_of(enemy).radius, enemy.state != EnemyState::Patrol,
                      spots_of(enemy)};
        // No route leads through a locked door, but one may end in it while it is open.
        for (const Cell cell : guards_[i].spots) walkable_[cell] = 1;
    }
    find_loops();
    std::vector<bool> roamed(loops_.size());
    for (Guard& guard : guards_) {
        if (guard.stays_put || budget.spent()) continue;
        guard.round = round_of(guard);
        for (const Cell cell : guard.round) traffic_[cell] = 1;
        for (const int loop : guard.loops) roamed[loop] = roamed[loop] || guard.round.empty();
    }
    for_each_cell(traffic_.bounds(), [&](Cell cell) {
        if (loop_at_[cell] >= 0 && roamed[loop_at_[cell]]) traffic_[cell] = 1;
    });
    find_jostled(world);
}

/// A line of sight goes from cell to cell, ever farther from the post.
std::vector<Cell> GuardZones::spots_of(const Enemy& enemy) {
    const Cell post = cell_of(enemy.post.at);
    const auto steps_to = [&](Cell cell) { return std::abs(cell.x - post.x) + std::abs(cell.y - post.y); };
    std::set<Cell> taken;
    std::vector<Cell> spots = flood_from({post}, [&](Cell cell, Cell from) {
        return enemy.state == EnemyState::Patrol && !map_.solid(cell) && steps_to(cell) > steps_to(from) &&
               gap_to_cell(enemy.post.at, cell) < enemy.patrol_radius && taken.insert(cell).second;
    });
    budget_.used += kZoneCellWork * std::ssize(spots);
    // A spot lies clear of the walls, so the radius may end in a cell and still hold none there.
    const auto holds_spot = [&](Cell cell) {
        const auto inset = [&](Cell side) { return map_.solid(cell + side) ? kSpotClearance : 0; };
        const Vec2 nearest{std::clamp(enemy.post.at.x, cell.x + inset({-1, 0}), cell.x + 1 - inset({1, 0})),
                           std::clamp(enemy.post.at.y, cell.y + inset({0, -1}), cell.y + 1 - inset({0, 1}))};
        return distance(nearest, enemy.post.at) < enemy.patrol_radius;
    };
    for (std::size_t i = spots.size() - 1; i > 0; --i) {
        const Cell cell = spots[i];
        const auto leads_on = [&](Cell side) {
            return steps_to(cell + side) > steps_to(cell) && taken.contains(cell + side);
        };
        if (!holds_spot(cell) && std::ranges::none_of(kSides, leads_on)) taken.erase(cell);
    }
    std::erase_if(spots, [&](Cell cell) { return cell != post && !taken.contains(cell); });
    return spots;
}

/// Tarjan's search for bridges.
void GuardZones::find_loops() {
    struct Visit {
        Cell cell;
        int lowest = 0;  ///< The earliest cell that a step leads back to, from here or beyond.
        std::size_t side = 0;
    };
    Grid<int> order(walkable_.size());
    int count = 0;
    std::vector<Visit> path;
    std::vector<Cell> unplaced;
    const auto enter = [&](Cell cell) {
        order[cell] = ++count;
        path.push_back({cell, count});
        unplaced.push_back(cell);
    };
    const auto leave = [&] {
        const Visit done = path.back();
        path.pop_back();
        if (!path.empty()) path.back().lowest = std::min(path.back().lowest, done.lowest);
        if (done.lowest < order[done.cell]) return;
        loops_.emplace_back();
        for (; loop_at_[done.cell] < 0; unplaced.pop_back()) {
            loop_at_[unplaced.back()] = count_of(loops_) - 1;
            loops_.back().push_back(unplaced.back());
        }
    };
    for (Guard& guard : guards_) {
        if (!guard.spots.empty() && order[guard.spots.front()] == 0) enter(guard.spots.front());
        while (!path.empty()) {
            Visit& visit = path.back();
            if (visit.side == kSides.size()) {
                leave();
                continue;
            }
            const Cell next = visit.cell + kSides[visit.side++];
            if (!is_walkable(next) || (path.size() > 1 && next == path[path.size() - 2].cell)) continue;
            if (order[next] == 0) {
                enter(next);
            } else {
                visit.lowest = std::min(visit.lowest, order[next]);
            }
        }
        std::set<int> loops;
        for (const Cell cell : guard.spots) loops.insert(loop_at_[cell]);
        guard.loops.assign(loops.begin(), loops.end());
        loop_guards_.resize(loops_.size());
        for (const int loop : loops) ++loop_guards_[loop];
    }
}

bool GuardZones::has_company(const Guard& guard) const {
    return std::ranges::any_of(guard.loops, [&](int loop) { return loop_guards_[loop] > 1; });
}

std::vector<Cell> GuardZones::round_of(const Guard& guard) {
    CellRect box;
    for (const Cell cell : guard.spots) box = enclosing(box, spanning(cell, cell));
    for (int margin = 1; margin <= kMaxRoundMargin; ++margin) {
        box = {box.begin - Cell{1, 1}, box.end + Cell{1, 1}};
        std::set<Cell> taken(guard.spots.begin(), guard.spots.end());
        std::vector<Cell> round = flood_from(guard.spots, [&](Cell cell, Cell) {
            return box.contains(cell) && is_walkable(cell) && map_.gate_at(cell) < 0 &&
                   std::ranges::binary_search(guard.loops, loop_at_[cell]) && taken.insert(cell).second;
        });
        budget_.used += kZoneCellWork * std::ssize(round) + count_of(guards_);
        if (may_be_cut(guard, round)) break;
        const auto obstacles = std::ranges::count_if(round, [&](Cell cell) { return by_lamp_[cell] != 0; }) +
                               std::ranges::count_if(guards_, [&](const Guard& other) {
                                   return &other != &guard && box.contains(cell_of(other.post));
                               });
        // The way by the post is no longer than this.
        const auto cheapest = static_cast<double>(box.size().x + box.size().y + obstacles * kObstacleWalk);
        if (!has_way_round(guard, round, static_cast<int>(cheapest * kMaxRouteExcess))) return round;
    }
    return {};
}

/// Whether the way between two of its cells may be barred, so that a detour of any length is the best route.
bool GuardZones::may_be_cut(const Guard& guard, std::span<const Cell> round) const {
    const std::set<Cell> cells(round.begin(), round.end());
    const bool crowded = has_company(guard);
    return std::ranges::any_of(round, [&](Cell cell) {
        const int gate = map_.gate_at(cell);
        if (gate >= 0 && (map_.gates()[gate].door < 0 || map_.lock_at(cell) != 0)) return true;
        // Other enemies can plug a passage that is one cell wide.
        return crowded && std::ranges::any_of(kSides, [&](Cell step) {
                   const Cell aside{-step.y, step.x};
                   const auto has_lane = [&](Cell by) { return is_walkable(by) && is_walkable(by + step); };
                   return cells.contains(cell + step) && loop_at_[cell] == loop_at_[cell + step] &&
                          !has_lane(cell + aside) && !has_lane(cell - aside);
               });
    });
}

/// Whether a short walk leaves the round by one opening and comes back by another. One that comes back by the
/// same is longer than the walk along that opening.
bool GuardZones::has_way_round(const Guard& guard, std::span<const Cell> round, int max_walk) {
    const std::set<Cell> cells(round.begin(), round.end());
    const auto is_outside = [&](Cell cell) {
        return is_walkable(cell) && !cells.contains(cell) &&
               std::ranges::binary_search(guard.loops, loop_at_[cell]);
    };
    struct Reached {
        Cell opening;  ///< Its first cell.
        int walk = 0;
    };
    std::map<Cell, Reached> reached;
    std::vector<Cell> edge;
    for (const Cell first : round) {
        flood_fill(first, [&](Cell cell) {
            const bool joins =
                cells.contains(cell) && by_lamp_[cell] == 0 &&
                std::ranges::any_of(kSides, [&](Cell side) { return is_outside(cell + side); }) &&
                reached.try_emplace(cell, first).second;
            if (joins) edge.push_back(cell);
            return joins;
        });
    }
    bool meet = false;
    flood_from(edge, [&](Cell cell, Cell from) {
        const Reached way{reached[from].opening, reached[from].walk + 1};
        if (meet || !is_outside(cell) || 2 * way.walk > max_walk + 1) return false;
        const auto [known, fresh] = reached.try_emplace(cell, way);
        meet = known->second.opening != way.opening;
        return fresh;
    });
    budget_.used += kZoneCellWork * std::ssize(reached);
    return meet;
}

/// One that is jostled does not go back to its post, and may be pushed against the next.
void GuardZones::find_jostled(const World& world) {
    const double reach = kMaxShove + 2 * world.setup->largest_enemy_radius;
    for (bool first = true, more = true; more && !budget_.spent(); first = false) {
        more = false;
        for (int i = 0; i < count_of(guards_) && !budget_.spent(); ++i) {
            Guard& guard = guards_[i];
            if (!guard.stays_put || guard.spots.empty()) continue;
            budget_.used += kZoneCellWork + (first ? count_of(guards_) / 4 : 0);
            std::set<Cell> taken{guard.spots.front()};
            const std::vector<Cell> near = flood_from(guard.spots, [&](Cell cell, Cell) {
                return !map_.solid(cell) && gap_to_cell(guard.post, cell) < reach &&
                       taken.insert(cell).second;
            });
            if (std::ranges::none_of(near, [&](Cell cell) { return traffic_[cell] != 0; }) &&
                !(first && overlaps_another(world, world.enemies[i])))
                continue;
            for (const Cell cell : near) traffic_[cell] = 1;
            guard.stays_put = false;
            guard.loops.clear();
            more = true;
        }
    }
}

bool GuardZones::is_near_traffic(Cell cell) const {
    return traffic_.value_or(cell, 0) != 0 ||
           std::ranges::any_of(kRing, [&](Cell step) { return traffic_.value_or(cell + step, 0) != 0; });
}

std::vector<Cell> GuardZones::cells_of(const Guard& guard) const {
    if (!guard.round.empty()) return guard.round;
    std::set<Cell> taken{guard.spots.front()};
    return flood_from({guard.spots.front()}, [&](Cell cell, Cell) {
        return traffic_.value_or(cell, 0) != 0 &&
               (guard.loops.empty() || std::ranges::binary_search(guard.loops, loop_at_[cell])) &&
               taken.insert(cell).second;
    });
}

std::vector<ZonePart> GuardZones::zone_of(int enemy) const {
    const Guard& guard = guards_[enemy];
    const std::vector<Cell> cells = cells_of(guard);
    std::vector<ZonePart> parts;
    std::map<Cell, std::size_t> indexes;
    const auto add = [&](Cell cell, Cell from) {
        const Vec2 shove{kMaxShove, kMaxShove};
        const ZonePart part{cell, corner_of(from) - shove, corner_of(from + Cell{1, 1}) + shove};
        const auto [index, fresh] = indexes.try_emplace(cell, parts.size());
        if (fresh) parts.push_back(part);
        ZonePart& known = parts[index->second];
        known.low = {std::min(known.low.x, part.low.x), std::min(known.low.y, part.low.y)};
        known.high = {std::max(known.high.x, part.high.x), std::max(known.high.y, part.high.y)};
    };
    const bool jostled = guard.loops.empty() || has_company(guard);
    for (const Cell cell : cells) {
        add(cell, cell);
        for (const Cell step : kRing) {
            const Cell next = cell + step;
            if (!map_.solid(next) && (jostled || by_lamp_[cell] != 0 || by_lamp_[next] != 0) &&
                !(map_.solid({cell.x, next.y}) && map_.solid({next.x, cell.y})))
                add(next, cell);
        }
    }
    for (ZonePart& part : parts) {
        // An enemy may be placed nearer to a wall than it could walk.
        const auto inset = [&](Cell side) {
            const double clearance = map_.solid(part.cell + side) ? guard.radius * kWallClearance : 0;
            return std::min(clearance, gap_to_cell(guard.post, part.cell + side));
        };
        const Vec2 corner = corner_of(part.cell);
        part.low = {std::max(part.low.x, corner.x + inset({-1, 0})),
                    std::max(part.low.y, corner.y + inset({0, -1}))};
        part.high = {std::min(part.high.x, corner.x + 1 - inset({1, 0})),
                     std::min(part.high.y, corner.y + 1 - inset({0, 1}))};
    }
    return parts;
}

}  // namespace earshot
