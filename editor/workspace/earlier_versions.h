#pragma once

#include <optional>
#include <vector>

#include "editor/canvas/canvas.h"
#include "editor/diff/level_diff.h"
#include "formats/model/rules.h"
#include "formats/saving/file_history.h"

namespace earshot {

struct Workspace;

/// What File > Earlier versions shows: the versions of the level in front and of its config.json.
struct EarlierVersions {
    struct Row {
        FileVersion version;
        bool is_rules = false;
    };
    /// The selected version, against what is open now.
    struct Preview {
        std::optional<Level> level;
        std::optional<Rules> rules;
        std::vector<LevelChange> changes;  ///< What restoring it would do.
        SharedPicture picture;             ///< Null for rules.
        std::string error;                 ///< Why it cannot be read.
    };

    std::vector<Row> rows;  ///< Newest first.
    std::size_t selected = 0;
    Preview preview;
};

void show_earlier_versions(Workspace& workspace);
void select_earlier_version(Workspace& workspace, std::size_t row);
/// As one undo step. Nothing is written until the next save.
void restore_earlier_version(Workspace& workspace);

}  // namespace earshot
