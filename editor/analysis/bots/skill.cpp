#include "editor/analysis/bots/skill.h"

#include <array>

#include "formats/model/text.h"

namespace earshot {

std::span<const Skill, 3> skill_presets() {
    static const std::array<Skill, 3> kPresets{
        {{"novice", 0.65, 2.6, 0.3, 0.3}, {"typical", 0.45, 1.9, 0.6, 0.6}, {"expert"}}};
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
