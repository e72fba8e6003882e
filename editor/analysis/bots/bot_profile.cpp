#include "editor/analysis/bots/bot_profile.h"

#include "runtime/core/clock.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

struct StyleParams {
    std::string_view name;
    double reaction_seconds = 0;
    BotProfile defaults;
};

constexpr std::array<StyleParams, kBotStyles.size()> kStyleFigures{{
    {"rusher",
     0.25,
     {.aim_error = 0.03,
      .turn_speed = 0.15,
      .impatience = 25,
      .heals_below = 45,
      .detour = 2,
      .goal_variance = 2}},
    {"careful",
     0.3,
     {.aim_error = 0.02,
      .turn_speed = 0.11,
      .impatience = 3,
      .heals_below = 85,
      .detour = 7,
      .goal_variance = 6,
      .stands_to_fight = true}},
    {"explorer",
     0.35,
     {.aim_error = 0.024,
      .turn_speed = 0.1,
      .impatience = 6,
      .heals_below = 80,
      .detour = 10,
      .goal_variance = 10,
      .stands_to_fight = true,
      .thorough = true}},
    {"first-timer",
     0.3,
     {.aim_error = 0.02,
      .turn_speed = 0.11,
      .impatience = 6,
      .heals_below = 80,
      .detour = 8,
      .goal_variance = 6,
      .crack_chance = 0.6,
      .knows_map = false,
      .stands_to_fight = true}},
}};

/// One bot's reaction time and aim error differ from its style's by up to this share.
constexpr double kSkillSpread = 0.35;
/// The share of its style's care for supplies and secrets that a bot with no thrift has.
constexpr double kMinCare = 0.5;

}  // namespace

std::string_view name_of(BotStyle style) {
    return kStyleFigures[static_cast<std::size_t>(style)].name;
}

std::optional<BotStyle> bot_style_named(std::string_view name) {
    for (const BotStyle style : kBotStyles) {
        if (name_of(style) == name) return style;
    }
    return std::nullopt;
}

const Skill& default_skill(BotStyle style) {
    return style == BotStyle::FirstTimer ? typical_skill() : expert_skill();
}

std::string_view name_of(BotGoal purpose) {
    constexpr std::array<std::string_view, kBotGoalCount> kNames{
        "waiting",           "fetching supplies", "fetching a key",         "hunting an enemy",
        "chasing an enemy",  "going to a secret", "going to read intel",    "looking around",
        "going to the exit", "exploring",         "searching for a way on", "no way on",
        "out of ammunition"};
    return kNames[static_cast<std::size_t>(purpose)];
}

BotProfile random_profile(BotStyle style, const Skill& skill, BotRandom& rng) {
    const StyleParams& figures = kStyleFigures[static_cast<std::size_t>(style)];
    BotProfile profile = figures.defaults;
    const Skill& expert = expert_skill();
    const double reaction = figures.reaction_seconds * (skill.reaction_seconds / expert.reaction_seconds);
    profile.aim_error *= skill.aim_error_degrees / expert.aim_error_degrees;
    profile.reaction_ticks = ticks_of(reaction * rng.between(1 - kSkillSpread, 1 + kSkillSpread));
    profile.aim_error *= rng.between(1 - kSkillSpread, 1 + kSkillSpread);
    profile.movement = skill.movement;
    profile.thrift = skill.thrift;
    const double care = between(kMinCare, 1, skill.thrift);
    profile.heals_below *= care;
    profile.detour *= care;
    profile.crack_chance *= care;
    profile.bias_seed = rng.bits();
    return profile;
}

}  // namespace earshot
