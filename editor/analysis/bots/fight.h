#pragma once

#include <optional>

#include "editor/analysis/bots/foes.h"

namespace earshot {

/// A foe that a bot means to go after.
struct Lead {
    Actor who;
    Vec2 seen_at;
};

/// What the fight asks of one tick.
struct Tactic {
    std::optional<ViewAngles> aim;
    double leeway = 0;          ///< Fire while the view is within this angle of the aim. 0 holds fire.
    bool holds_ground = false;  ///< The fight has the legs, and `way` is the step.
    std::optional<Vec2> way;
    int weapon = -1;
    bool reload = false;
};

/// Picks a target, a weapon and a place to stand.
class Fight {
public:
    explicit Fight(const World& world) : eyes_(world) {}

    /// A `thrifty` bot is short of ammunition.
    Tactic decide(const Situation& now, const Temperament& temperament, Dice& dice, bool thrifty);
    /// The target, or the last one while it is fresh in mind.
    const std::optional<Lead>& lead() const { return lead_; }
    void forget() { lead_.reset(); }

private:
    const Foe* choose_target(const Situation& now) const;
    void note_target(const Situation& now, const Foe& target);
    Tactic at_ease(const Situation& now, const Temperament& temperament);
    int choose_weapon(const Situation& now, const Temperament& temperament, const Foe& target) const;
    double cost_of_standing(const Situation& now, const Temperament& temperament, const Foe& target,
                            Vec2 at) const;
    std::optional<Vec2> choose_step(const Situation& now, const Temperament& temperament,
                                    const Foe& target) const;
    void take_aim(const Situation& now, const Temperament& temperament, const Foe& target,
                  Tactic& tactic) const;

    Eyes eyes_;
    std::optional<Lead> lead_;
    int seen_at_ = kNever;
    double target_health_ = 0;
    int fruitless_ticks_ = 0;  ///< Since the target was last hurt.
    int think_at_ = kNever;
    std::optional<Vec2> step_;
    bool stalemate_ = false;  ///< With this target, until it falls or is forgotten.
    Vec2 error_;              ///< Of the aim, across and up, in radians.
    int waver_at_ = kNever;
    double circling_ = 1;  ///< The side to which it dodges another player.
};

}  // namespace earshot
