#pragma once

#include <memory>

#include "formats/files/file_io.h"
#include "formats/model/asset_pack.h"
#include "formats/model/rules.h"

namespace earshot {

/// The rules and pictures that a level is edited and played with. A copy is cheap enough to give to a job.
struct Project {
    Path folder;  ///< Empty for the built-in pack alone.
    Rules rules;
    std::shared_ptr<const AssetPack> pictures;
};

}  // namespace earshot
