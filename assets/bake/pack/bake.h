#pragma once

#include <string>
#include <vector>

#include "formats/files/file_io.h"

namespace earshot::bake {

struct BakeOptions {
    Path folder;
    std::vector<std::string> only;  ///< Parts of the paths to bake; empty for all.
    Path sheet;                     ///< Where to write a contact sheet of the folder; empty for none.
};

/// Writes the pack, sized by the built-in rules. Returns how many files that was.
Result<std::size_t> bake_pack(const BakeOptions& options);

}  // namespace earshot::bake
