#include <map>
#include <set>
#include <utility>

#include "editor/analysis/solver/secret_risks.h"
#include "editor/analysis/solver/solution.h"
#include "runtime/world/grid_walk.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr double kSecretWaitSeconds = 1;
/// An enemy is shot from the first place, within this many steps of it, that sees it.
constexpr std::size_t kFiringSteps = 4;
/// The most steps that one straight line of the route stands for.
constexpr std::size_t kMaxStraight = 24;
/// Bounds the work, in spots searched.
constexpr std::size_t kMaxRouteWork = 40'000'000;

/// Somewhere the route must go.
struct Subgoal {
    StepKind kind = StepKind::Key;
    const Entity* entity = nullptr;
    KeySet keys = 0;        ///< What it yields.
    bool optional = false;  ///< It is wanted only for those keys.
    bool done = false;
};

class RouteTracer {
public:
    RouteTracer(const Solution& solution, KeySet wanted_keys, const Terrain* in_play, std::stop_token stop)
        : solution_(solution),
          ground_(solution.ground),
          puzzle_(solution.puzzle),
          wanted_keys_(wanted_keys),
          stop_(std::move(stop)),
          here_(puzzle_.start),
          pushed_(puzzle_.start_pushed),
          visits_(ground_.spot_limit()),
          avoided_(solution.level.tiles.size()) {
        const Entity& start = solution.level.start();
        route_.points.push_back(start.at);
        route_.steps.push_back({StepKind::Start, start.at, 0, start.id});
        route_spots_.push_back({here_.front(), 0});
        for (std::size_t i = 0; i < solution.level.secrets().size(); ++i) {
            if (!ground_.movable(i)) continue;
            const Secret& secret = ground_.terrain().secrets()[i];
            if (in_play == nullptr || in_play->secrets()[i].phase == SecretPhase::Hidden)
                hidden_[secret.cell] = &solution.level.secrets()[i];
            // There is a way round the resting place of a secret that is not risky.
            if (!std::ranges::binary_search(puzzle_.secrets, static_cast<int>(i)))
                avoided_[resting_cell(secret)] = 1;
        }
    }

    std::optional<WinningRoute> trace(const std::vector<Push>& plan, WeaponSet carried) {
        list_subgoals(plan);
        for (const Push& push : plan) {
            if (!visit_subgoals([&](Spot spot) { return spot == push.from; })) return std::nullopt;
            pushed_ |= secret_set(push.secret);
            here_ = {push.then};
            push_secret(solution_.level.secrets()[puzzle_.secrets[push.secret]].cell(), route_.length);
        }
        const std::set<Spot> at_exit(puzzle_.exit_spots.begin(), puzzle_.exit_spots.end());
        if (!visit_subgoals([&](Spot spot) { return !puzzle_.exit || at_exit.contains(spot); }))
            return std::nullopt;
        if (puzzle_.exit) route_.steps.push_back({StepKind::Exit, centre_of(*puzzle_.exit), route_.length});
        if (solution_.rules.player.speed > 0) route_.seconds += route_.length / solution_.rules.player.speed;
        route_.supplies = supplies_along(solution_, route_, route_spots_, carried);
        return std::move(route_);
    }

private:
    struct Visit {
        int search = 0;
        Spot from = -1;
        bool has_subgoal = false;
    };

    void add_subgoal(const Subgoal& subgoal, const std::vector<Spot>& spots) {
        for (const Spot spot : spots) {
            subgoals_at_.emplace(spot, subgoals_.size());
            visits_[spot].has_subgoal = true;
        }
        subgoals_.push_back(subgoal);
    }

    void list_subgoals(const std::vector<Push>& plan) {
        const Rules& rules = solution_.rules;
        for (const Entity& pickup : solution_.level.pickups()) {
            const PickupRules* type = rules.pickup(pickup.type);
            if (!type || (key_set(type->key) & wanted_keys_) == 0) continue;
            add_subgoal({StepKind::Key, &pickup, key_set(type->key), true},
                        spots_collecting(pickup, *type, rules, ground_));
        }
        SecretSet planned = 0;
        for (const Push& push : plan) planned |= secret_set(push.secret);
        for (const EnemyGroup& group : puzzle_.enemy_groups) {
            const bool needed = group.required || (group.jams & planned) != 0;
            for (const int index : group.enemies) {
                const Entity& enemy = solution_.level.enemies()[index];
                add_subgoal({StepKind::Kill, &enemy, group.keys & wanted_keys_, !needed},
                            ground_.spots_under(enemy.at));
            }
        }
    }

    [[gnu::noinline]] Subgoal* subgoal_at(Spot spot) {
        auto [entry, last] = subgoals_at_.equal_range(spot);
        for (; entry != last; entry = subgoals_at_.erase(entry)) {
            Subgoal& subgoal = subgoals_[entry->second];
            if (!subgoal.done && (!subgoal.optional || (subgoal.keys & ~keys_) != 0)) return &subgoal;
        }
        visits_[spot].has_subgoal = false;
        return nullptr;
    }

    bool passable(Spot spot, Cell cell) const {
        return avoided_[cell] == 0 && puzzle_.zones[puzzle_.zone_of[spot]].open(keys_, pushed_);
    }
    bool hidden(Cell cell) const { return is_wall(solution_.level.tiles[cell]) && hidden_.contains(cell); }

    /// The spots from here to the nearest that is wanted, by way of a new secret only if there is no other.
    template <class Wanted>
    [[gnu::flatten]] std::vector<Spot> way_to(Wanted wanted) {
        ++searches_;
        queue_ = here_;
        std::vector<Spot> behind_secrets;
        for (const Spot spot : here_) visits_[spot] = {searches_, -1, visits_[spot].has_subgoal};
        for (std::size_t next = 0; next < queue_.size();) {
            const Spot spot = queue_[next++];
            ++work_;
            if (wanted(spot)) return way_back_from(spot);
            ground_.for_each_neighbour(spot, [&](Spot other, Cell cell) {
                Visit& visit = visits_[other];
                if (visit.search == searches_ || !passable(other, cell)) return;
                visit.search = searches_;
                visit.from = spot;
                (hidden(cell) ? behind_secrets : queue_).push_back(other);
            });
            if (next < queue_.size()) continue;
            queue_ = std::exchange(behind_secrets, {});
            next = 0;
        }
        return {};
    }

    std::vector<Spot> way_back_from(Spot spot) const {
        std::vector<Spot> way;
        for (; spot >= 0; spot = visits_[spot].from) way.push_back(spot);
        std::ranges::reverse(way);
        return way;
    }

    template <class Wanted>
    bool visit_subgoals(Wanted wanted) {
        while (work_ < kMaxRouteWork && !stop_.stop_requested()) {
            std::vector<Spot> way =
                way_to([this](Spot spot) { return visits_[spot].has_subgoal && subgoal_at(spot); });
            if (!way.empty()) {
                Subgoal& subgoal = *subgoal_at(way.back());
                complete_subgoal(subgoal, std::move(way));
            } else if (way = way_to(wanted); !way.empty()) {
                walk(way);
                return true;
            } else if (keys_ != wanted_keys_) {
                // Its bearer cannot be walked up to, and has to be lured out.
                keys_ = wanted_keys_;
            } else {
                break;
            }
        }
        return false;
    }

    void complete_subgoal(Subgoal& subgoal, std::vector<Spot> way) {
        const Entity& entity = *subgoal.entity;
        const KeySet gained = subgoal.keys & ~keys_;
        for (std::size_t spare = 0; gained == 0 && spare < kFiringSteps && way.size() > 1; ++spare) {
            if (!sees(ground_.terrain(), ground_.middle_of(way[way.size() - 2]), entity.at)) break;
            way.pop_back();
        }
        walk(way);
        subgoal.done = true;
        keys_ |= gained;
        if (subgoal.kind == StepKind::Kill)
            route_.steps.push_back({StepKind::Kill, entity.at, route_.length, entity.id});
        for (const KeyColour colour : kKeyColours) {
            if ((gained & key_set(colour)) != 0)
                route_.steps.push_back({StepKind::Key, entity.at, route_.length, entity.id, colour});
        }
    }

    /// Whether the player's body passes from one point to the other over whole, open cells.
    [[gnu::flatten]] bool straight(Vec2 from, Vec2 to) const {
        const double radius = solution_.rules.player.radius();
        for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
            for (GridWalk line(from + corner * radius, to - from); line.entered_at() < 1; line.step()) {
                const Cell cell = line.cell();
                if (ground_.gated(cell - line.last_step(), cell)) return false;
                if (ground_.solid(cell) || ground_.cut(cell) || hidden(cell)) return false;
                if (!passable(static_cast<Spot>(avoided_.index_of(cell)), cell)) return false;
            }
        }
        return true;
    }

    void walk(const std::vector<Spot>& way) {
        for (std::size_t from = 0; from + 1 < way.size();) {
            const Vec2 at = route_.points.back();
            const auto shortcut = [&](std::size_t to) {
                const Vec2 point = ground_.middle_of(way[to]);
                return point != at && straight(at, point);
            };
            std::size_t to = from + 1;
            while (to + 1 < way.size() && to - from < kMaxStraight && shortcut(to + 1)) ++to;
            route_.points.push_back(ground_.middle_of(way[to]));
            const double stretch = distance(at, route_.points.back());
            for (std::size_t i = from + 1; i <= to; ++i)
                pass(way[i], route_.length +
                                 stretch * static_cast<double>(i - from) / static_cast<double>(to - from));
            route_.length += stretch;
            from = to;
        }
        here_ = {way.back()};
    }

    void pass(Spot spot, double walked) {
        const Cell cell = ground_.cell_at(spot);
        route_spots_.push_back({spot, walked});
        if (hidden(cell)) push_secret(cell, walked);
        const auto lock = key_for(solution_.level.tiles[cell]);
        if (lock && unlocked_.insert(cell).second)
            route_.steps.push_back({StepKind::Door, centre_of(cell), walked, std::nullopt, lock});
    }

    void push_secret(Cell cell, double walked) {
        route_.steps.push_back({StepKind::Secret, centre_of(cell), walked, hidden_.at(cell)->id});
        route_.seconds += kSecretWaitSeconds;
        hidden_.erase(cell);
    }

    const Solution& solution_;
    const Ground& ground_;
    const Puzzle& puzzle_;
    KeySet wanted_keys_;
    std::stop_token stop_;

    std::vector<Spot> here_;
    KeySet keys_ = 0;
    SecretSet pushed_;
    std::map<Cell, const Entity*> hidden_;
    std::set<Cell> unlocked_;
    std::vector<Subgoal> subgoals_;
    std::multimap<Spot, std::size_t> subgoals_at_;

    std::vector<Visit> visits_;
    Grid<std::uint8_t> avoided_;
    std::vector<Spot> queue_;
    int searches_ = 0;
    std::size_t work_ = 0;

    WinningRoute route_;
    std::vector<RouteSpot> route_spots_;
};

}  // namespace

std::optional<WinningRoute> trace_route(const Solution& solution, const SolveOptions& options,
                                        const std::stop_token& stop) {
    KeySet needed = solution.search.keys_found() & kAllKeys;
    std::vector<Push> plan = *solution.search.plan();
    for (const KeyColour colour : kKeyColours) {
        if ((needed & key_set(colour)) == 0) continue;
        const Search without(solution.puzzle, needed & ~key_set(colour), stop);
        if (!without.plan() || without.plan()->size() > plan.size()) continue;
        needed &= ~key_set(colour);
        plan = *without.plan();
    }
    return RouteTracer(solution, needed, options.in_play, stop).trace(plan, options.carried);
}

}  // namespace earshot
