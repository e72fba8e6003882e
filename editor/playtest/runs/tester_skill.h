#pragma once

#include "editor/analysis/bots/skill_fit.h"
#include "formats/files/file_io.h"

// A skill that is fitted to replays on disk.

namespace earshot {

struct TesterSkill {
    SkillFit fit;
    std::vector<Error> skipped;  ///< Files that are damaged, or were made under other rules.
};

/// `paths` are replays, or folders of them. A run that is in several files counts once.
Result<TesterSkill> fit_skill_to_files(std::span<const Path> paths, const FitOptions& options = {},
                                       const std::stop_token& stop = {});

/// What a skill that is saved in that file is called: "testers" for testers.skill.json.
std::string skill_name_for(const Path& file);

/// "0.45 s".
std::string figure_text(const Skill& skill, const SkillFigure& figure);
/// "Reaction 0.45 s, aim error 1.9°, movement 0.6, thrift 0.6".
std::string describe(const Skill& skill);
/// A sentence on the figures that the replays showed too seldom. Empty if there are none.
std::string unfitted_warning(const SkillFit& fit);

}  // namespace earshot
