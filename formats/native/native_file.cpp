#include "formats/native/native_file.h"

#include <fmt/core.h>

#include "formats/level_json/level_json.h"
#include "formats/level_json/tile_text.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

Tiles read_grid(const JsonReader& grid) {
    const std::vector<JsonReader> lines = grid.items();
    const std::size_t width = lines.empty() ? 0 : trimmed(lines.front().string()).size();
    if (width == 0)
        grid.refuse("has no cells", "Give it one string of tile letters for each line of the map.");
    if (width > kMaxMapSide || lines.size() > kMaxMapSide) {
        grid.refuse(fmt::format("is {0} by {1} cells, past the limit of {2} by {2}", width, lines.size(),
                                kMaxMapSide));
    }
    if (grid.failed()) return {};

    Tiles tiles({static_cast<int>(width), static_cast<int>(lines.size())});
    for (int y = 0; y < tiles.size().y && !grid.failed(); ++y) {
        const auto line = read_tile_letters(trimmed(lines[y].string()), tiles.size().x);
        if (line) std::ranges::copy(*line, &tiles[{0, y}]);
        if (!line) lines[y].refuse(line.error().cause, line.error().advice);
    }
    return tiles;
}

Json write_grid(const Tiles& tiles) {
    Json grid = Json::array(std::vector(tiles.size().y, Json::string("")));
    for_each_cell(tiles.bounds(), [&](Cell cell) { grid.items[cell.y].text += letter_of(tiles[cell]); });
    return grid;
}

void read_style(const JsonReader& object, FileStyle& style) {
    if (!object.present()) return;
    style.indent = object["indent"].integer_or(0, 0, 4);
    style.raw_utf8 = object["raw_utf8"].boolean_or(false);
}

Json write_style(const FileStyle& style) {
    Json object = Json::object();
    if (style.indent != 0) object.set("indent", Json::integer(style.indent));
    if (style.raw_utf8) object.set("raw_utf8", Json::boolean(true));
    return object;
}

}  // namespace

Result<Level> parse_native(std::string_view text, const std::string& file) {
    const auto json = parse_json(text, file);
    if (!json) return fail(json);
    FirstFault fault{file};
    const JsonReader root(json->root, fault);
    if (!root[kEditorKey].present()) {
        root.refuse("is not an Earshot level: it has no \"earshot\" version key",
                    "A level of the game must keep its .json ending.");
    }
    check_version(root[kEditorKey]);

    Level level;
    level.tiles = read_grid(root["grid"]);
    read_level_object(root["level"], level);
    read_style(root["style"], level.settings.style);
    read_editor_keys(root, {kEditorKey, "grid", "level", "style"}, level);
    if (fault.error) return std::unexpected(*fault.error);
    return level;
}

Result<std::string> print_native(const Level& level, const std::string& file) {
    Json root = Json::object();
    root.set(kEditorKey, Json::integer(kFormatVersion));
    root.set("grid", write_grid(level.tiles));
    root.set("level", write_level_object(level));
    if (Json style = write_style(level.settings.style); !style.items.empty())
        root.set("style", std::move(style));
    write_editor_keys(level, root);
    if (root.depth() > kMaxJsonDepth) {
        return fail(file, "", fmt::format("would be nested deeper than the limit of {}", kMaxJsonDepth));
    }
    return print_json(root, {.one_line_objects_from = 2});
}

}  // namespace earshot
