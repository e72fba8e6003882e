#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace earshot {

/// How well a bot plays, whatever its style. The figures are those of a first-timer or a careful bot, and the
/// other styles' differ from them in proportion. The defaults are an expert's.
struct Skill {
    std::string name;
    double reaction_seconds = 0.3;    ///< From noticing a foe to turning on it.
    double aim_error_degrees = 1.15;  ///< The deviation of its aim.
    /// From 0 to 1: the share of a fight in which it uses its feet, and does not just stand and shoot.
    double movement = 1;
    /// From 0 to 1: how often it reloads between fights. It also sets how well it saves rounds and minds
    /// supplies.
    double thrift = 1;

    bool operator==(const Skill&) const = default;
};

struct SkillFigure {
    std::string_view key;  ///< In JSON.
    std::string_view title;
    std::string_view unit;  ///< It follows the number.
    double Skill::* value;
    double max;  ///< The least is 0.
};

inline constexpr std::array<SkillFigure, 4> kSkillFigures{
    {{"reaction_seconds", "Reaction", " s", &Skill::reaction_seconds, 3},
     {"aim_error_degrees", "Aim error", "°", &Skill::aim_error_degrees, 20},
     {"movement", "Movement", "", &Skill::movement, 1},
     {"thrift", "Thrift", "", &Skill::thrift, 1}}};

/// Novice, typical and expert. They are chosen, not measured from people.
std::span<const Skill, 3> skill_presets();
const Skill& typical_skill();
const Skill& expert_skill();
/// The preset of that name, in any letter case.
std::optional<Skill> skill_named(std::string_view name);

}  // namespace earshot
