#pragma once

#include "formats/files/file_io.h"

namespace earshot {

/// The files and folders directly inside, in name order. None if it cannot be read, or the path is empty.
std::vector<Path> folder_entries(const Path& folder);

}  // namespace earshot
