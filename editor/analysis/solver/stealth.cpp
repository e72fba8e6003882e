#include "editor/analysis/solver/stealth.h"

#include <algorithm>
#include <limits>

#include "editor/analysis/solver/stealth_proof.h"
#include "editor/analysis/solver/stealth_search.h"
#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"
#include "runtime/sim/use.h"

namespace earshot {
namespace {

/// A pass that allows little delay looks at little, so each allows this many times as much as the last.
constexpr int kDelayGrowth = 4;
constexpr int kFirstDelaySteps = 12;
/// Of the effort, for the proof, for ways that turn a patrol and for the full pass. None is likely to end
/// unless it ends soon.
constexpr int kLongShotShare = 4;
constexpr double kArrivalTolerance = 1e-6;

/// The enemy that has noticed the player in the last tick, if any has.
std::optional<Sighting> sighting_in(const World& world) {
    for (const Enemy& enemy : world.enemies) {
        if (!enemy.calm())
            return Sighting{index_of(world, enemy), enemy.previous.at, world.players[0].previous.at};
    }
    return std::nullopt;
}

/// A step goes by the view of the tick before, so the first tick is for turning.
std::vector<Command> commands_for(const StealthMap& map, std::span<const StealthMove> moves) {
    std::vector<Command> commands(1);
    for (std::size_t i = 1; i < moves.size(); ++i) {
        const Stride stride = map.stride(moves[i - 1].spot, moves[i].spot);
        for (int tick = 0; tick < map.step_ticks(); ++tick) {
            Command command{.forward = tick < stride.ticks ? 1 : 0,
                            .use = tick == 0 && moves[i].use != nullptr};
            if (command.use) command.view = ViewAngles{moves[i].use->theta};
            if (tick < stride.ticks && (tick == 0 || tick >= stride.straight_ticks))
                commands.back().view = ViewAngles{bearing(tick < stride.straight_ticks
                                                              ? stride.pace
                                                              : stride.after(tick + 1) - stride.after(tick))};
            commands.push_back(command);
        }
    }
    return commands;
}

/// Leaves out the standing that any door takes to open.
std::vector<StealthWait> waits_in(const StealthMap& map, std::span<const StealthMove> moves) {
    std::vector<StealthWait> waits;
    for (int first = 1, end = 1; first < count_of(moves); first = ++end) {
        bool uses = false;
        for (; end < count_of(moves) && moves[end].spot == moves[first - 1].spot; ++end)
            uses = uses || moves[end].use != nullptr;
        const int ticks = (end - first) * map.step_ticks();
        if (ticks >= map.step_ticks() + (uses ? kDoorPassableTicks : 0))
            waits.push_back({map.place_of(moves[first - 1].spot), 1 + (first - 1) * map.step_ticks(), ticks});
    }
    return waits;
}

class StealthFinder {
public:
    StealthFinder(const Level& level, const Rules& rules, const StealthRequest& request,
                  const std::stop_token& stop)
        : level_(level),
          request_(request),
          budget_{request.max_work, stop},
          result_{.start = start_options(level, request)},
          world_(start_world(level, rules, result_.start)),
          map_(level, world_, request.to) {
        result_.step_ticks = map_.step_ticks();
    }

    StealthResult find() {
        search();
        result_.work = budget_.used;
        return std::move(result_);
    }

private:
    static StartOptions start_options(const Level& level, const StealthRequest& request) {
        StartOptions options{.walk_empty_level = true};
        if (request.from) options.start = Pose{*request.from, level.start().theta};
        return options;
    }

    void search() {
        const GuardFacts guards = find_guard_facts(world_, map_, budget_);
        StealthDistances distances(world_, map_, guards, budget_);
        if (budget_.spent()) return;
        tick(world_);
        const StealthProblem problem{world_,  snapshot(world_), map_.keys_on(map_.start(), map_.start()),
                                     map_,    guards,           distances,
                                     budget_, request_.on_step};
        // Whatever the player does in the first tick, enemies look before they move.
        if (const std::optional<Sighting> at_once = sighting_in(world_)) {
            result_.verdict = StealthVerdict::None;
            result_.way = {at_once->player_at};
            result_.sightings = {*at_once};
        } else if (is_shut(problem, distances)) {
            result_.verdict = StealthVerdict::None;
            distances.explain(problem.keys, result_);
        } else if (!budget_.spent()) {
            run_passes(problem, *distances.steps_left(map_.start(), problem.keys));
        }
    }

    /// Whether the enemies shut every way, wherever they may be.
    bool is_shut(const StealthProblem& problem, StealthDistances& distances) {
        const std::optional<int> shortest = distances.steps_left(map_.start(), problem.keys);
        if (!shortest) return true;
        // A way that is found at once needs no proof against it.
        if (!problem.guards.has_patrols ||
            run_stealth_pass(problem, StealthPass::AtBest, *shortest + kFirstDelaySteps).arrives)
            return false;
        StealthBudget share{request_.max_work / kLongShotShare, budget_.stop};
        shut_spots_of_patrols(world_, map_, problem.guards, problem.keys, distances, share);
        budget_.used += share.used;
        distances.spread(budget_);
        return !budget_.spent() && !distances.steps_left(map_.start(), problem.keys);
    }

    void run_passes(const StealthProblem& problem, int shortest) {
        shortest_ = shortest;
        // Without patrols the level has only so many states, so the search ends by itself.
        max_steps_ = problem.guards.has_patrols ? shortest + request_.max_delay_ticks / map_.step_ticks()
                                                : std::numeric_limits<int>::max() / (2 * kDelayGrowth);
        const PassResult at_best = run_ever_longer(problem, StealthPass::AtBest);
        if (at_best.arrives) {
            shortest_ = count_of(at_best.moves) - 1;
        } else {
            if (reject(at_best, at_best.may_turn_patrols)) return;
            limit_effort();
        }
        for (const StealthPass pass : {StealthPass::Narrow, StealthPass::Full}) {
            const PassResult found = run_ever_longer(problem, pass);
            if (found.arrives ? accept(found.moves) : reject(found, false)) return;
            limit_effort();
        }
    }

    void limit_effort() {
        budget_.max = std::min(budget_.max, budget_.used + request_.max_work / kLongShotShare);
    }

    PassResult run_ever_longer(const StealthProblem& problem, StealthPass pass) const {
        for (int delay = kFirstDelaySteps;; delay *= kDelayGrowth) {
            const int steps = std::min(shortest_ + delay, max_steps_);
            PassResult found = run_stealth_pass(problem, pass, steps);
            // With the budget spent, the next pass ends at once and says so.
            if (found.arrives || !found.left_out_late || steps == max_steps_ ||
                (found.left_out_other && budget_.spent()))
                return found;
        }
    }

    /// False if the real simulation disagrees.
    bool accept(std::span<const StealthMove> moves) {
        std::vector<Command> commands = commands_for(map_, moves);
        const StealthMap::Use* exit = request_.to ? nullptr : map_.exit_use_from(moves.back().spot);
        // Enemies see the last step on the tick after it.
        commands.push_back(exit == nullptr ? Command()
                                           : Command{.view = ViewAngles{exit->theta}, .use = true});
        World world = start_world(level_, world_.rules(), result_.start);
        for (const Command& command : commands) {
            tick(world, command);
            if (sighting_in(world) || budget_.stop.stop_requested()) return false;
        }
        const Pose end = world.players[0].pose;
        if (distance(end.at, map_.place_of(moves.back().spot)) > kArrivalTolerance ||
            (exit != nullptr && used_cell(world.terrain, end) != exit->cell))
            return false;
        result_ = {.verdict = StealthVerdict::Found,
                   .step_ticks = map_.step_ticks(),
                   .start = result_.start,
                   .commands = std::move(commands),
                   .waits = waits_in(map_, moves)};
        show_way(moves);
        return true;
    }

    /// False if a later pass may still settle it.
    bool reject(const PassResult& found, bool assumes_rounds) {
        // A pass that was cut short has not got as far as the one before.
        if (found.sighting && (result_.sightings.empty() || !budget_.spent())) {
            show_way(found.moves);
            result_.way.push_back(found.sighting->player_at);
            result_.sightings = {*found.sighting};
        }
        if (found.left_out_other) return budget_.spent();
        result_.ruled_out.reset();
        if (found.left_out_late || assumes_rounds) {
            result_.ruled_out = {
                found.left_out_late ? std::optional(max_steps_ * map_.step_ticks()) : std::nullopt,
                assumes_rounds};
        } else {
            result_.verdict = StealthVerdict::None;
        }
        return !assumes_rounds;
    }

    void show_way(std::span<const StealthMove> moves) {
        result_.way.clear();
        for (const StealthMove& move : moves) result_.way.push_back(map_.place_of(move.spot));
    }

    const Level& level_;
    const StealthRequest& request_;
    StealthBudget budget_;
    StealthResult result_;
    World world_;
    StealthMap map_;
    int shortest_ = 0;  ///< No way takes fewer steps.
    int max_steps_ = 0;
};

}  // namespace

StealthResult find_stealth_way(const Level& level, const Rules& rules, const StealthRequest& request,
                               const std::stop_token& stop) {
    return StealthFinder(level, rules, request, stop).find();
}

}  // namespace earshot
