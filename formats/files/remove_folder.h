#pragma once

#include "formats/files/file_io.h"

namespace earshot {

/// Removes it with all that it holds, as far as it can. MinGW's `remove_all` never returns if a file
/// disappears after it was listed.
void remove_folder(const Path& folder);

}  // namespace earshot
