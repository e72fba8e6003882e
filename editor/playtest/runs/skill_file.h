#pragma once

#include "editor/analysis/bots/skill.h"
#include "formats/files/file_io.h"
#include "formats/json/json_reader.h"

// A skill as JSON: in a file of its own, and among the settings of a batch.

namespace earshot {

/// Sets `skill` to its name, and `skill_figures`.
void set_skill(Json& object, const Skill& skill);
/// What `set_skill` wrote.
Skill read_skill(const JsonReader& object);

std::string skill_file_text(const Skill& skill);
/// Trusts nothing.
Result<Skill> parse_skill_file(std::string_view text, const std::string& file);
/// A preset by its name, or else the skill in that file.
Result<Skill> find_skill(const std::string& name_or_file);

}  // namespace earshot
