#pragma once

#include <string>

#include "editor/drawing/canvas/thumbnail.h"
#include "formats/files/file_io.h"
#include "formats/model/level.h"

namespace earshot {

/// What the welcome screen and the file browser show of a level that is not open.
struct LevelPreview {
    std::string title;
    Cell size;
    bool is_arena = false;
    std::size_t enemies = 0;
    std::size_t pickups = 0;
    SharedPicture thumbnail;
};

LevelPreview make_level_preview(const Level& level, const Path& file, ProjectThumbnailArt& art);
/// Of a Tiled map, with its likeliest layer for walls.
Result<Level> read_level_to_preview(const Path& file);

}  // namespace earshot
