#include "editor/analysis/bots/skill.h"

#include <array>

#include "formats/model/text.h"

namespace earshot {

std::span<const Skill, 3> skill_presets() {
    static const std::array<Skill, 3> kPresets{
        {{"novice", 0.8, 3.5, 0.2, 0.2}, {"typical", 0.5, 2.2, 0.6, 0.6}, {"expert"}}};
    return kPresets;
}

const Skill& typical_skill() {
    return skill_presets()[1];
}

const Skill& expert_skill() {
    return skill_presets()[2];
}

std::optional<Skill> skill_named(std::string_view name) {
    for (const Skill& skill : skill_presets()) {
        if (skill.name == lower_case(name)) return skill;
    }
    return std::nullopt;
}

}  // namespace earshot
