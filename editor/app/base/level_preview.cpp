#include "editor/app/base/level_preview.h"

#include "formats/model/text.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"

namespace earshot {

LevelPreview make_level_preview(const Level& level, const Path& file, ProjectThumbnailArt& art) {
    return {one_line(display_name(level, file)),
            level.tiles.size(),
            level.is_arena(),
            level.enemies().size(),
            level.pickups().size(),
            make_thumbnail(level, art.of(project_folder_of(level, file)))};
}

Result<Level> read_level_to_preview(const Path& file) {
    auto loaded = read_level(file, {.guess_wall_layer = true});
    if (!loaded) return fail(loaded);
    return std::move(loaded->level);
}

}  // namespace earshot
