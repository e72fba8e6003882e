#pragma once

#include <memory>
#include <vector>

#include "formats/files/file_watch.h"
#include "formats/model/asset_pack.h"
#include "formats/model/rules.h"

namespace earshot {

/// The rules and pictures that a level is edited and played with.
struct Project {
    Path folder;  ///< Empty for the built-in pack alone.
    Rules rules;
    std::shared_ptr<const AssetPack> pictures;
    std::vector<std::string> warnings;  ///< What could not be used, and so comes from the built-in pack.
    FileWatch watch;                    ///< On every file that was or might be read.
};

enum class PictureSet : std::uint8_t {
    All,
    Stills,  ///< Enough for the map, the palette and a view in which nothing moves; not for play.
};

/// Fails only if the built-in rules cannot be read.
Result<Project> open_project(const Path& folder, PictureSet pictures = PictureSet::All);

}  // namespace earshot
