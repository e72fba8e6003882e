#pragma once

#include <array>
#include <functional>
#include <span>
#include <stop_token>

#include "editor/analysis/bots/skill.h"
#include "runtime/replay/replay.h"

// Finds the skill at which a first-timer plays like the players of some replays.

namespace earshot {

/// A figure that the replays show fewer times than this is not fitted, and stays typical.
inline constexpr int kMinFitSamples = 5;

struct FitOptions {
    int bot_runs = 16;  ///< For each of its tries at the skill.
    int jobs = 0;       ///< 0 for one a core. It changes no result.
    /// Called on a job's thread after each run, recorded or played, with how many there will be.
    std::function<void(int total)> on_run;
};

struct SkillFit {
    Skill skill;  ///< It has no name.
    int runs = 0;
    std::array<int, kSkillFigures.size()> samples{};  ///< How often the replays showed each figure.
};

/// The replays must have been made under today's rules, and may be of any levels. Nothing counts but what
/// happens in them: a first-timer plays the same levels, is measured in the same way, and has its skill
/// corrected by the difference. Fails if they show no fighting, if one is damaged, or if it is stopped.
Result<SkillFit> fit_skill(std::span<const Replay> replays, const FitOptions& options = {},
                           const std::stop_token& stop = {});

}  // namespace earshot
