#pragma once

#include <optional>

#include "editor/analysis/bots/perception.h"

namespace earshot {

/// A foe that a bot means to go after.
struct LastSeenFoe {
    Actor who;
    Vec2 seen_at;
};

/// What the fight asks of one tick.
struct CombatInput {
    std::optional<ViewAngles> aim;
    double fire_angle = 0;      ///< Fire while the view is within this angle of the aim. 0 holds fire.
    bool holds_ground = false;  ///< The fight controls movement, and `way` is the step.
    std::optional<Vec2> way;
    int weapon = -1;
    bool reload = false;
};

/// Picks a target, a weapon and a place to stand.
class Fight {
public:
    /// A `low_on_ammo` bot is short of ammunition.
    CombatInput decide(const BotContext& now, const BotProfile& profile, BotRandom& rng, bool low_on_ammo);
    /// The target, or the last one while it is fresh in mind.
    const std::optional<LastSeenFoe>& lead() const { return lead_; }
    std::span<const Foe> foes() const { return perception_.foes(); }
    void forget() { lead_.reset(); }

private:
    const Foe* choose_target(const BotContext& now) const;
    void note_target(const BotContext& now, const Foe& target);
    CombatInput idle_input(const BotContext& now, const BotProfile& profile);
    int choose_weapon(const BotContext& now, const BotProfile& profile, const Foe& target) const;
    double cost_of_standing(const BotContext& now, const BotProfile& profile, const Foe& target,
                            Vec2 at) const;
    std::optional<Vec2> choose_step(const BotContext& now, const BotProfile& profile,
                                    const Foe& target) const;
    void aim_at(const BotContext& now, const BotProfile& profile, const Foe& target,
                CombatInput& combat) const;

    Perception perception_;
    std::optional<LastSeenFoe> lead_;
    int seen_at_ = kNever;
    double target_health_ = 0;
    int ticks_without_damage_ = 0;  ///< Since the target was last hurt.
    int think_at_ = kNever;
    std::optional<Vec2> step_;
    bool stalemate_ = false;  ///< With this target, until it falls or is forgotten.
    Vec2 error_;              ///< Of the aim, across and up, in radians.
    int aim_error_at_ = kNever;
    double circling_ = 1;  ///< The side to which it dodges another player.
};

}  // namespace earshot
