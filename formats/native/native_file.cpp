#include "formats/native/native_file.h"

#include <fmt/core.h>

#include "formats/level_json/comment_notes.h"
#include "formats/level_json/entity_json.h"
#include "formats/level_json/level_json.h"
#include "formats/level_json/marker_json.h"
#include "formats/level_json/repeated_keys.h"
#include "formats/model/limits.h"
#include "formats/native/grid_json.h"

namespace earshot {

void read_style(const JsonReader& object, FileStyle& style) {
    if (!object.present()) return;
    style.indent = object["indent"].integer_or(0, 0, 4);
    style.raw_utf8 = object["raw_utf8"].boolean_or(false);
    if (const JsonReader spacing = object["spacing"]; spacing.present() && !spacing.members().empty())
        style.spacing = print_json_line(*spacing.json());
    style.map_lacks_newline = object["map_lacks_newline"].boolean_or(false);
    style.cub_header = object["cub_header"].string_or("");
}

void write_style(const FileStyle& style, Json& root) {
    Json object = Json::object();
    if (style.indent != 0) object.set("indent", Json::integer(style.indent));
    if (style.raw_utf8) object.set("raw_utf8", Json::boolean(true));
    if (!style.spacing.empty()) object.set("spacing", foreign_object(style.spacing));
    if (style.map_lacks_newline) object.set("map_lacks_newline", Json::boolean(true));
    if (!style.cub_header.empty()) object.set("cub_header", Json::string(style.cub_header));
    if (!object.items.empty()) root.set("style", std::move(object));
}

Result<Level> parse_native(std::string_view text, const std::string& file, const AdditionsLookup& lookup) {
    auto json = parse_json(text, file, entity_limit("level.", ""));
    if (!json) return fail(json);
    // They would otherwise be kept as unknown keys are, and exported.
    if (Json* object = json->root.find("level")) remove_mistyped_repeats(*object, file);
    FirstError fault{file};
    const JsonReader root(json->root, fault);
    if (!root[kEditorKey].present()) {
        root.refuse("is not an Earshot level: it has no \"earshot\" version key",
                    "A level of the game must keep its .json extension.");
    }
    check_version(root[kEditorKey]);

    Level level;
    GameAdditions additions = lookup ? lookup(root["project"].string_or("")) : GameAdditions();
    read_additions(root, additions);
    level.tiles = read_grid(root["grid"], additions.walls);
    read_level_object(root["level"], level, additions.markers);
    read_style(root["style"], level.settings.style);
    read_editor_keys(root, {kEditorKey, "grid", "level", "style", kAdditionsKey}, level);
    if (fault.error) return std::unexpected(*fault.error);
    if (const auto kept = add_comments_as_notes(*json, file, level); !kept) return fail(kept);
    return level;
}

Result<std::string> print_native(const Level& level, const std::string& file) {
    Json root = Json::object();
    root.set(kEditorKey, Json::integer(format_version_of(level)));
    std::array<char, kTileCount> letters{};
    for (std::size_t tile = 0; tile < letters.size(); ++tile)
        letters[tile] = letter_of(static_cast<Tile>(tile));
    root.set("grid", write_grid(level.tiles,
                                [letters](Tile tile) { return letters[static_cast<std::size_t>(tile)]; }));
    root.set("level", write_level_object(level, EntityForm::Line));
    write_additions(level, root);
    write_style(level.settings.style, root);
    write_editor_keys(level, root);
    if (root.depth() > kMaxJsonDepth) {
        return fail(file, "", fmt::format("would be nested deeper than the limit of {}", kMaxJsonDepth));
    }
    return print_json(root, {.one_line_objects_from = 2});
}

}  // namespace earshot
