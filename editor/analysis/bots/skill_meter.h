#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "editor/analysis/bots/fight.h"

namespace earshot {

/// What runs show of their player's skill: one list for each of the figures of a Skill, in their order.
struct SkillSamples {
    std::vector<double> reactions;   ///< Seconds from a foe's coming into view to the first shot.
    std::vector<double> aim_errors;  ///< Degrees between a shot and the foe nearest to its line.
    std::vector<double> moving;  ///< For moments of shooting at which a step would pay: 1 if one was taken.
    std::vector<double> reloading;  ///< For lulls begun with a part-spent magazine: 1 if it was refilled.
};

/// Watches one player's run. It uses only the World and the commands, so a person and a bot are measured
/// alike.
class SkillMeter {
public:
    explicit SkillMeter(SkillSamples& samples);

    /// After each tick, with the command that it ran on. An edit may have replaced the World.
    void observe(const World& world, const Command& command);

private:
    void note_shot(const World& world);
    void watch_lull(const World& world);

    SkillSamples& samples_;
    std::shared_ptr<const Setup> setup_;
    std::shared_ptr<const NavData> nav_;
    /// An expert with no reaction time fights along with the player. It gives the foes that there are to
    /// react to, and the moments for a step.
    BotRandom rng_{0};
    BotProfile expert_;
    Fight fight_;
    bool should_step_ = false;
    int ticks_ = 0;
    int foe_seen_at_ = kNever;
    int shot_at_ = kNever;
    std::optional<int> met_at_;  ///< When a foe came into view that has not yet been shot at.
    bool could_reload_ = false;  ///< This and the next are of the present lull.
    bool reloaded_ = false;
};

}  // namespace earshot
