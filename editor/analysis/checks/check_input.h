#pragma once

#include <memory>
#include <vector>

#include "editor/document/unsaved_content.h"
#include "formats/files/file_io.h"
#include "formats/model/asset_pack.h"
#include "formats/model/level.h"
#include "formats/model/rules.h"

namespace earshot {

class SharedAnalysis;

/// A level and what it is judged against. It must not outlive the level, the rules or the pack.
struct CheckInput {
    const Level& level;
    const Rules& rules;
    /// Its clips are the lamp types. Without it, they are the game's own two.
    const AssetPack* pack = nullptr;
    Path project;                                   ///< Empty for a level that belongs to none.
    Path file;                                      ///< Empty for a level that has never been saved.
    std::vector<Error> remarks;                     ///< LoadedLevel::remarks, until the level is next saved.
    std::shared_ptr<const UnsavedContent> unsaved;  ///< The project's. It may be null.
    bool quick = false;                             ///< Leaves out the pinned checks that take a long search.
    std::shared_ptr<SharedAnalysis> analysis;       ///< Of this level and these rules. It may be null.
};

}  // namespace earshot
