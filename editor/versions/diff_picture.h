#pragma once

#include "editor/drawing/canvas/map_art.h"
#include "editor/versions/level_diff.h"

namespace earshot {

Colour colour_of(ChangeKind kind);

struct DiffMap {
    const Level* level = nullptr;  ///< Null if it does not exist on that side.
    std::string_view title;
};

/// The two maps side by side, each change marked with its number. Of a large map it shows the part that
/// changed.
Picture draw_diff_maps(const DiffMap& before, const DiffMap& after, const LevelDiff& diff, const MapArt& art,
                       const std::string& font);
/// The same, over the list of changes.
Picture draw_diff(const Level* before, const Level* after, const LevelDiff& diff, const MapArt& art,
                  const std::string& font);

}  // namespace earshot
