#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "editor/analysis/bots/fight.h"
#include "editor/analysis/bots/wayfinder.h"

namespace earshot {

/// Somewhere to go, and why.
struct Task {
    Purpose purpose = Purpose::Waiting;
    int subject = 0;  ///< With the purpose, it tells one task from another.
    Vec2 at;
    std::optional<Cell> use;  ///< What to face and use there.
    bool urgent = false;      ///< Worth leaving a fight for.

    /// Otherwise `at` is where to stand.
    bool from_any_side() const { return use && at == centre_of(*use); }
    bool goes_somewhere() const { return earshot::goes_somewhere(purpose); }
    std::pair<Purpose, int> identity() const { return {purpose, subject}; }
};

/// Chooses what a bot does next.
class Planner {
public:
    Planner(const Atlas& atlas, const Temperament& temperament);

    /// Fills `way` with the places to pass.
    Task plan(const Situation& now, Dice& dice, const std::optional<Lead>& lead, std::vector<Vec2>& way);
    /// Leaves a task alone for a while, and longer each time.
    void shun(const Task& task, int now);
    void avoid(Cell cell) { ways_.avoid(cell); }
    void note_place(const Situation& now);

    /// Whether its ammunition looked too little for the enemies left, at the last plan.
    bool short_of_ammunition() const { return scarce_; }
    /// How many spots the last plan searched.
    int effort() const { return static_cast<int>(ways_.reached().size()); }
    /// How many spots and goals all plans have weighed.
    std::int64_t work() const { return work_; }

private:
    /// A task of an earlier rank goes before any of a later one, however far.
    enum class Rank : std::uint8_t { Detour, Sweep, Finish, Need, Hope, LastResort };
    struct Want {
        Task task;
        Rank rank = Rank::Need;
        double worth = 0;  ///< For a Detour, the longest walk that it is worth.
        double reach = 0;  ///< How near the bot must come.
    };
    struct Choice {
        Want want;
        Spot spot = 0;
        double score = 0;
    };
    struct Shunning {
        int until = 0;
        int times = 0;
    };

    void want(const Situation& now, const Want& wanted);
    void want_pickups(const Situation& now);
    void want_kills(const Situation& now, const std::optional<Lead>& lead);
    void want_sights(const Situation& now);
    void want_to_roam(const Situation& now, Dice& dice);
    double worth_of(const Situation& now, const PickupRules& item) const;
    std::optional<Choice> weigh(const Situation& now, const Want& wanted, double limit) const;
    std::optional<Choice> choose(const Situation& now);
    std::optional<Choice> ask_solver(const Situation& now);
    std::optional<Choice> find_firing_place(const Situation& now) const;
    bool is_shunned(const Task& task, int now) const;

    Temperament temperament_;
    Wayfinder ways_;
    std::vector<Want> wants_;
    std::map<std::pair<Purpose, int>, Shunning> shunned_;
    std::vector<bool> entered_;  ///< By room.
    std::optional<Task> roaming_;
    bool scarce_ = false;
    std::int64_t work_ = 0;
    /// The solver's last answer, which holds until a kill, a key or a push.
    std::optional<std::tuple<int, int, std::array<bool, 2>>> asked_when_;
    std::optional<Want> advice_;
};

}  // namespace earshot
