#include "editor/analysis/solver/stealth_search.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "editor/analysis/solver/stealth_timeline.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr int kMoveWork = 8;

// Of ways that take as long, the one with the least fuss looks most like a person's.
constexpr int kWalkFuss = 2;
constexpr int kTurnFuss = 1;
constexpr int kUseFuss = 4;

class StealthSearch {
public:
    StealthSearch(const StealthProblem& problem, StealthPass pass, int max_steps)
        : problem_(problem),
          map_(problem.map),
          pass_(pass),
          max_steps_(max_steps),
          timeline_(problem.world, problem.map, problem.guards, problem.budget) {}

    PassResult run() {
        next_.push_back({.move = {map_.start()}, .keys = problem_.keys});
        for (; !next_.empty(); ++steps_) {
            begin_step();
            if (const Sneaker* arrived = best_arrival()) return {true, moves_to(arrived->node)};
            // Waiting is mostly the best way to a spot, and what is no better needs no look at the enemies.
            for (const Sneaker& sneaker : sneakers_) try_move(sneaker, {sneaker.move.spot});
            for (const Sneaker& sneaker : sneakers_) expand(sneaker);
            if (problem_.budget.spent()) {
                result_.left_out_other = true;
                break;
            }
            timeline_.advance();
            if (problem_.on_step) problem_.on_step();
        }
        return failure();
    }

private:
    struct Node {
        int parent = -1;
        StealthMove move;
    };
    /// One way that the player may have come.
    struct Sneaker {
        int node = -1;  ///< Its parent's until its step begins.
        StealthMove move;
        KeySet keys = 0;
        int moment = 0;
        int unrest = 0;
        int fuss = 0;
        int course = 0;              ///< The difference of its last two spots.
        std::uint64_t identity = 0;  ///< Of those that have the same, only one is followed.
        int same_bucket = -1;

        /// Older moments come first, so that players gather in few of them.
        auto rank() const { return std::tie(unrest, moment, fuss); }
    };
    struct Stop {
        int count = 0;
        int node = 0;
        Sighting sighting;
    };

    bool at_best() const { return pass_ == StealthPass::AtBest; }

    static std::uint64_t identity_in(const Sneaker& sneaker, std::uint64_t level) {
        return hash_with(level,
                         std::uint64_t{sneaker.keys} << 32U | static_cast<unsigned>(sneaker.move.spot));
    }

    void begin_step() {
        sneakers_.swap(next_);
        next_.clear();
        buckets_.assign(std::bit_ceil(4 * sneakers_.size()), -1);
        std::vector<bool> in_use(timeline_.moment_count());
        for (Sneaker& sneaker : sneakers_) {
            nodes_.push_back({sneaker.node, sneaker.move});
            sneaker.node = count_of(nodes_) - 1;
            in_use[sneaker.moment] = true;
            if (!problem_.guards.has_patrols)
                seen_.insert(identity_in(sneaker, timeline_.moment(sneaker.moment).hash));
        }
        // This keeps the moments in their order.
        for (int moment = 0; moment < count_of(in_use) && !problem_.budget.spent(); ++moment) {
            if (in_use[moment]) timeline_.undisturbed(moment);
        }
    }

    const Sneaker* best_arrival() const {
        const Sneaker* best = nullptr;
        for (const Sneaker& sneaker : sneakers_) {
            if (problem_.distances.steps_left(sneaker.move.spot, sneaker.keys) == 0 &&
                (best == nullptr || sneaker.fuss < best->fuss))
                best = &sneaker;
        }
        return best;
    }

    void expand(const Sneaker& sneaker) {
        const int spot = sneaker.move.spot;
        const auto has_key = [&](Cell cell) { return (map_.lock_at(cell) & ~sneaker.keys) == 0; };
        map_.for_each_next(spot, [&](int to) {
            if (has_key(cell_of(map_.place_of(to)))) try_move(sneaker, {to});
        });
        for (const StealthMap::Use& use : map_.uses_from(spot)) {
            const int gate = map_.gate_at(use.cell);
            if (gate < 0 || !has_key(use.cell)) continue;
            if (problem_.guards.patrolled_gates[gate]) result_.may_turn_patrols = true;
            const StealthTimeline::GatePhase phase = timeline_.moment(sneaker.moment).phases[gate];
            if (!at_best() &&
                (phase == StealthTimeline::GatePhase::Shut || phase == StealthTimeline::GatePhase::Closing))
                try_move(sneaker, {spot, &use});
        }
    }

    void try_move(const Sneaker& sneaker, StealthMove move) {
        if (problem_.budget.spent()) return;
        problem_.budget.used += kMoveWork;
        const int from = sneaker.move.spot;
        Sneaker next{sneaker.node, move, sneaker.keys | map_.keys_on(from, move.spot)};
        const std::optional<int> left = problem_.distances.steps_left(move.spot, next.keys);
        if (!left) return;
        const StealthTimeline::Step& step = at_best()
                                                ? timeline_.undisturbed(sneaker.moment)
                                                : timeline_.step(sneaker.moment, from, move.spot, move.use);
        const StealthTimeline::Moment& end = timeline_.end_of(step);
        if (!problem_.guards.has_patrols && seen_.contains(identity_in(next, end.hash))) return;
        if (steps_ + 1 + *left > max_steps_) {
            result_.left_out_late = true;
            return;
        }
        next.moment = step.end;
        next.unrest = end.unrest;
        next.course = move.spot - from;
        next.fuss = sneaker.fuss + (next.course != 0 ? kWalkFuss : 0) +
                    (next.course != sneaker.course ? kTurnFuss : 0) + (move.use != nullptr ? kUseFuss : 0);
        next.identity = identity_in(
            next, pass_ == StealthPass::Narrow ? nearby_phases(end, map_.place_of(move.spot)) : end.hash);
        Sneaker* rival = rival_of(next);
        if (rival != nullptr && rival->moment != next.moment) result_.left_out_other = true;
        if (rival != nullptr && rival->rank() <= next.rank()) return;

        const Stride stride = map_.stride(from, move.spot);
        if (!at_best() && timeline_.bars(step, stride)) return;
        if (const std::optional<Sighting> sighting = timeline_.sighting(step, stride, at_best())) {
            note_stop(*left, sneaker.node, *sighting);
        } else if (rival != nullptr) {
            next.same_bucket = rival->same_bucket;
            *rival = next;
        } else {
            next.same_bucket = std::exchange(bucket_of(next), count_of(next_));
            next_.push_back(next);
        }
    }

    int& bucket_of(const Sneaker& sneaker) { return buckets_[sneaker.identity & (buckets_.size() - 1)]; }

    Sneaker* rival_of(const Sneaker& sneaker) {
        for (int i = bucket_of(sneaker); i >= 0; i = next_[i].same_bucket) {
            if (next_[i].identity == sneaker.identity) return &next_[i];
        }
        return nullptr;
    }

    std::uint64_t nearby_phases(const StealthTimeline::Moment& moment, Vec2 at) const {
        std::uint64_t hash = 0;
        for (const int gate : map_.gates_near(cell_of(at)))
            hash = hash_with(hash, std::to_underlying(moment.phases[gate]));
        return hash;
    }

    void note_stop(int steps_left, int node, const Sighting& sighting) {
        if (steps_left > stopped_at_) return;
        if (std::exchange(stopped_at_, steps_left) != steps_left) stops_.clear();
        ++stops_.try_emplace(sighting.enemy, Stop{0, node, sighting}).first->second.count;
    }

    std::vector<StealthMove> moves_to(int node) const {
        std::vector<StealthMove> moves;
        for (; node >= 0; node = nodes_[node].parent) moves.push_back(nodes_[node].move);
        std::ranges::reverse(moves);
        return moves;
    }

    PassResult failure() {
        if (stops_.empty()) return result_;
        const Stop& stop = std::ranges::max_element(stops_, {}, [](const auto& entry) {
                               return entry.second.count;
                           })->second;
        result_.moves = moves_to(stop.node);
        result_.sighting = stop.sighting;
        return result_;
    }

    const StealthProblem& problem_;
    const StealthMap& map_;
    StealthPass pass_;
    int max_steps_;
    StealthTimeline timeline_;
    int steps_ = 0;
    std::vector<Node> nodes_;
    std::vector<Sneaker> sneakers_;
    std::vector<Sneaker> next_;
    std::vector<int> buckets_;  ///< A hash table of `next_`, chained through `same_bucket`.
    /// With no patrol about, coming to the same state later gains nothing.
    std::unordered_set<std::uint64_t> seen_;

    int stopped_at_ = std::numeric_limits<int>::max();  ///< Steps from the goal.
    std::map<int, Stop> stops_;                         ///< There, by enemy.
    PassResult result_;
};

}  // namespace

PassResult run_stealth_pass(const StealthProblem& problem, StealthPass pass, int max_steps) {
    restore(problem.world, problem.start);
    return StealthSearch(problem, pass, max_steps).run();
}

}  // namespace earshot
