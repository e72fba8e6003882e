#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/model/alignment.h"
#include "formats/model/level.h"
#include "formats/model/rules.h"

// What changed between two versions of a level, as a designer would say it.

namespace earshot {

enum class ChangeKind : std::uint8_t { Added, Removed, Moved, Changed };

/// "added", "moved".
std::string_view name_of(ChangeKind kind);

/// Places are those of the later level, except `from`.
struct LevelChange {
    ChangeKind kind = ChangeKind::Changed;
    std::string subject;  ///< "wall", "door", "enemy", "briefing".
    std::string message;  ///< "door added at 4,7". One line, lower case, no full stop.
    std::optional<Vec2> at;
    std::optional<Vec2> from;  ///< Where it stood in the earlier level, if it stood anywhere.
    std::vector<Cell> cells;   ///< Empty unless tiles changed.
};

struct LevelDiff {
    /// How a resize or an inserted line carried things. That is one change, and not a move of each.
    Alignment alignment;
    /// Settings and story, then the map, then the things on it.
    std::vector<LevelChange> changes;
};

/// How the files were laid out is no change. The rules name the weapons, walls and properties.
LevelDiff diff_levels(const Level& before, const Level& after, const Rules& rules = {});

/// The one change that a new or a deleted level is.
LevelChange whole_level_change(const Level& level, ChangeKind kind);

}  // namespace earshot
