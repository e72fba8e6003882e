#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "editor/analysis/bots/fight.h"
#include "editor/analysis/bots/path_finder.h"

namespace earshot {

/// Somewhere to go, and why.
struct Task {
    BotGoal purpose = BotGoal::Waiting;
    int subject = 0;  ///< With the purpose, it tells one task from another.
    Vec2 at;
    std::optional<Cell> use;  ///< What to face and use there.
    bool urgent = false;      ///< Worth leaving a fight for.

    /// Otherwise `at` is where to stand.
    bool from_any_side() const { return use && at == centre_of(*use); }
    bool goes_somewhere() const { return earshot::goes_somewhere(purpose); }
    std::pair<BotGoal, int> identity() const { return {purpose, subject}; }
};

/// Chooses what a bot does next.
class Planner {
public:
    Planner(const NavData& nav, const BotProfile& profile);

    /// Fills `way` with the places to pass.
    Task plan(const BotContext& now, BotRandom& rng, const std::optional<LastSeenFoe>& lead,
              std::vector<Vec2>& way);
    /// Leaves a task alone for a while, and longer each time.
    void postpone(const Task& task, int now);
    void avoid(Cell cell) { ways_.avoid(cell); }
    void note_place(const BotContext& now);

    /// Whether its ammunition looked too little for the enemies left, at the last plan.
    bool is_low_on_ammo() const { return low_on_ammo_; }
    /// How many spots the last plan searched.
    int effort() const { return static_cast<int>(ways_.reached().size()); }
    /// How many spots and goals all plans have weighed.
    std::int64_t work() const { return work_; }

private:
    /// A task of an earlier rank goes before any of a later one, however far.
    enum class Rank : std::uint8_t { Detour, Sweep, Finish, Need, Hope, LastResort };
    struct Candidate {
        Task task;
        Rank rank = Rank::Need;
        double worth = 0;  ///< How much walking it makes up for. A Detour is made only within that.
        double reach = 0;  ///< How near the bot must come.
    };
    struct Choice {
        Candidate want;
        Spot spot = 0;
        double score = 0;
    };
    struct Cooldown {
        int until = 0;
        int times = 0;
    };

    void want(const BotContext& now, const Candidate& wanted);
    void add_pickup_candidates(const BotContext& now);
    void add_kill_candidates(const BotContext& now, const std::optional<LastSeenFoe>& lead);
    void add_look_candidates(const BotContext& now);
    void add_explore_candidates(const BotContext& now);
    void add_roam_candidate(const BotContext& now, BotRandom& rng);
    double worth_of(const BotContext& now, const PickupRules& item) const;
    std::optional<Choice> weigh(const BotContext& now, const Candidate& wanted, double limit) const;
    std::optional<Choice> choose(const BotContext& now);
    std::optional<Choice> ask_solver(const BotContext& now);
    std::optional<Choice> find_firing_place(const BotContext& now) const;
    std::optional<Choice> find_unsearched_place(const BotContext& now) const;
    std::optional<Choice> find_way_on(const BotContext& now, const std::optional<Choice>& last_resort);
    bool is_postponed(const Task& task, int now) const;

    BotProfile profile_;
    PathFinder ways_;
    std::vector<Candidate> candidates_;
    std::map<std::pair<BotGoal, int>, Cooldown> postponed_;
    std::vector<bool> entered_;  ///< By room.
    std::optional<Task> roaming_;
    bool low_on_ammo_ = false;
    std::int64_t work_ = 0;
    /// The solver's last answer, which holds until a kill, a key or a push.
    std::optional<std::tuple<int, int, std::array<bool, 2>>> asked_when_;
    std::optional<Candidate> advice_;
};

}  // namespace earshot
