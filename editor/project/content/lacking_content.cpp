#include "editor/project/content/lacking_content.h"

#include <algorithm>

#include "editor/project/content/content_items.h"
#include "editor/project/content/media_import.h"
#include "formats/media/media_bytes.h"
#include "formats/model/text.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

Result<> bring_wall(WallDefinition wall, const ProjectFiles& source, ProjectDraft& game) {
    wall.name = unused_wall_name(game.rules.game, wall.name);
    if (!wall.picture.empty()) {
        auto bytes = read_media_bytes(source, wall.picture);
        if (!bytes) return fail(bytes);
        wall.picture =
            add_picture_file(game.files, "textures", Path(wall.picture).stem().string(), std::move(*bytes));
    }
    game.rules.game.walls.push_back(std::move(wall));
    return {};
}

Result<> bring_sound(const std::string& name, const ProjectFiles& source, ProjectDraft& game) {
    game.rules.game.sounds.push_back(name);
    const std::string file = "sounds/" + name + ".wav";
    if (game.files.has(file)) return {};
    auto bytes = read_media_bytes(source, file);
    if (!bytes) return fail(bytes);
    game.files.write(file, std::move(*bytes));
    return {};
}

}  // namespace

std::vector<std::string> LackingContent::descriptions() const {
    std::vector<std::string> lines;
    lines.reserve(types.size() + walls.size() + sounds.size());
    for (const TypeId& type : types) lines.push_back(describe(type));
    for (const WallDefinition& wall : walls) lines.push_back(describe(TypeId{TypeKind::Wall, wall.name}));
    for (const std::string& sound : sounds) lines.push_back("the sound " + one_line(sound));
    return lines;
}

LackingContent find_lacking_content(const Level& level, const ProjectDraft& source,
                                    const ProjectDraft& game) {
    LackingContent lacking;
    // A fault in a list of pictures is for the project's checks to report.
    if (is_present(rules_path(game.files.folder)))
        lacking.types = types_to_bring(level, source, game).value_or(std::vector<TypeId>());
    for (const WallDefinition& wall : source.rules.game.walls) {
        if (is_added_wall(wall.tile) && game.rules.game.wall(wall.tile) == nullptr &&
            std::ranges::count(level.tiles.values(), wall.tile) > 0)
            lacking.walls.push_back(wall);
    }
    std::vector<std::string> played;
    for (const TypeId& type : lacking.types) {
        if (!defines(game.rules, type.kind, type.name))
            std::ranges::move(sounds_played_by(source.rules, type), std::back_inserter(played));
    }
    const std::vector<std::string> known = rule_sounds(game.rules.game);
    for (const std::string& sound : source.rules.game.sounds) {
        if (std::ranges::count(played, sound) > 0 && std::ranges::count(known, sound) == 0)
            lacking.sounds.push_back(sound);
    }
    return lacking;
}

Result<> bring_content(const LackingContent& content, const ProjectDraft& source, ProjectDraft& game) {
    for (const WallDefinition& wall : content.walls) {
        if (auto brought = bring_wall(wall, source.files, game); !brought) return brought;
    }
    for (const std::string& sound : content.sounds) {
        if (auto brought = bring_sound(sound, source.files, game); !brought) return brought;
    }
    return content.types.empty() ? Result<>() : bring_types(content.types, source, game);
}

}  // namespace earshot
