#pragma once

#include "formats/files/file_io.h"
#include "formats/model/level.h"

namespace earshot {

/// Saves in another process, which dies at that step of the save, from 1. False if the save ended before it.
bool killed_while_saving(const Level& level, const Path& file, int step);

}  // namespace earshot
