#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/analysis/checks/checks.h"
#include "formats/config/earlier_texts.h"
#include "formats/saving/write_plan.h"

namespace earshot {

/// What exporting a level would do. Making one changes nothing.
struct ExportPlan : WritePlan {
    std::vector<Problem> refusals;  ///< Why the game would refuse it. If there are any, there are no files.
    std::vector<Error> warnings;
    /// What the level uses and the game lacks, if its project could give it all of that: "the enemy elite".
    std::vector<std::string> lacking_types;
};

/// Plans `game/levels/NAME.json` after its map. If `game` has rules of its own, the level is held to those.
/// The map keeps its name unless another level there uses that one. With `brings_types`, the lacking types go
/// into the game's config.json and textures.json, with their pictures, and added walls and sounds into its
/// earshot.json, if it has one. `texts` are those of the types that the level's project has not saved.
Result<ExportPlan> plan_export(const CheckInput& input, const Path& game, const std::string& name,
                               bool brings_types = false, EarlierTexts texts = {});
/// Adds the game's config.json to the plan's files, first, with the level put last among the arenas or in
/// that chapter, as `find_chapter` takes it, by default the last. No other byte of it changes, and a level
/// that is listed stays where it is.
Result<> register_level(ExportPlan& plan, bool is_arena, const std::optional<std::string>& chapter = {});
/// Whether the config.json of `game` lists the level that would be exported there under that name.
bool game_lists_level(const Path& game, const std::string& name);
/// A file name for a level, with no ending: that of its file, or else made from its name.
std::string export_name(const Level& level, const Path& file);
/// The assets folder that someone means by picking it, its `levels` folder or the repository round it.
Path resolve_game_folder(const Path& picked);

}  // namespace earshot
