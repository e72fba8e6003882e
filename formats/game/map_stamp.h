#pragma once

#include <string>
#include <string_view>

#include "formats/model/level.h"

// Git calls no merge driver for a file that only one side changed. A game level's JSON must therefore change
// whenever its map gains or loses a line, or the other side's new things would not move with their cells.
// The stamp is what changes. Its value means nothing, and an open level does not hold it.

namespace earshot {

inline constexpr std::string_view kMapStampKey = "map_stamp";

/// Empty if that JSON has none.
std::string map_stamp_in(std::string_view level_text);
/// One that differs whenever `content` does.
std::string map_stamp_for(std::string_view content);
/// For a copy that is about to be written. An empty stamp is left out.
void set_map_stamp(Level& level, const std::string& stamp);

}  // namespace earshot
