#pragma once

#include <string>
#include <string_view>

#include "formats/model/error.h"
#include "formats/model/tile.h"

namespace earshot {

/// A picture with one pixel a cell. Dark is wall, and what is clear counts as white paper. `file` only names
/// the bytes in errors.
Result<Tiles> parse_sketch_picture(std::string_view bytes, const std::string& file);

}  // namespace earshot
