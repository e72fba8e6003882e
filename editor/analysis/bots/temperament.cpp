#include "editor/analysis/bots/temperament.h"

#include "runtime/core/clock.h"

namespace earshot {
namespace {

struct StyleFigures {
    std::string_view name;
    double reaction_seconds = 0;
    Temperament usual;
};

constexpr std::array<StyleFigures, kBotStyles.size()> kStyleFigures{{
    {"rusher",
     0.25,
     {.aim_error = 0.03, .turn_speed = 0.15, .impatience = 25, .heals_below = 45, .detour = 2, .whim = 2}},
    {"careful",
     0.3,
     {.aim_error = 0.02,
      .turn_speed = 0.11,
      .impatience = 3,
      .heals_below = 85,
      .detour = 7,
      .whim = 6,
      .stands_to_fight = true}},
    {"explorer",
     0.35,
     {.aim_error = 0.024,
      .turn_speed = 0.1,
      .impatience = 6,
      .heals_below = 80,
      .detour = 10,
      .whim = 10,
      .stands_to_fight = true,
      .thorough = true}},
}};

/// One bot's reaction time and aim error differ from its style's by up to this share.
constexpr double kSkillSpread = 0.35;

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

std::string_view name_of(Purpose purpose) {
    constexpr std::array<std::string_view, kPurposeCount> kNames{
        "waiting",           "fetching supplies", "fetching a key",      "hunting an enemy",
        "chasing an enemy",  "going to a secret", "going to read intel", "looking around",
        "going to the exit", "no way on",         "out of ammunition"};
    return kNames[static_cast<std::size_t>(purpose)];
}

Temperament draw_temperament(BotStyle style, Dice& dice) {
    const StyleFigures& figures = kStyleFigures[static_cast<std::size_t>(style)];
    Temperament temperament = figures.usual;
    temperament.reaction_ticks =
        ticks_of(figures.reaction_seconds * dice.between(1 - kSkillSpread, 1 + kSkillSpread));
    temperament.aim_error *= dice.between(1 - kSkillSpread, 1 + kSkillSpread);
    temperament.taste = dice.bits();
    return temperament;
}

}  // namespace earshot
