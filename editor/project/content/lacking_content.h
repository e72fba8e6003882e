#pragma once

#include <string>
#include <vector>

#include "editor/project/content/type_edits.h"

// Taking a level from its project to a game that lacks some of what it uses.

namespace earshot {

/// What the source has and the game lacks.
struct LackingContent {
    std::vector<TypeId> types;
    std::vector<WallDefinition> walls;  ///< Of the source's earshot.json, as are the sounds.
    std::vector<std::string> sounds;    ///< Those of `types`.

    bool needs_game_file() const { return !walls.empty() || !sounds.empty(); }
    /// "the enemy elite", "the wall pipes", "the sound bark".
    std::vector<std::string> descriptions() const;
};

LackingContent find_lacking_content(const Level& level, const ProjectDraft& source, const ProjectDraft& game);
/// With its pictures and sounds. What the game has already stays as it is.
Result<> bring_content(const LackingContent& content, const ProjectDraft& source, ProjectDraft& game);

}  // namespace earshot
