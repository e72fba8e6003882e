#pragma once

#include "editor/canvas/map_art.h"
#include "editor/diff/level_diff.h"

namespace earshot {

/// The two maps side by side, each change marked with its number, over the list of changes. Of a large map it
/// shows the part that changed. A null level is one that does not exist on that side.
Picture draw_diff(const Level* before, const Level* after, const LevelDiff& diff, const MapArt& art,
                  const std::string& font);

}  // namespace earshot
