#include "formats/game/game_level.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/game/early_layout.h"
#include "formats/game/json_spacing.h"
#include "formats/game/map_stamp.h"
#include "formats/game/map_text.h"
#include "formats/game/rules_file.h"
#include "formats/json/json_comments.h"
#include "formats/level_json/comment_notes.h"
#include "formats/level_json/entity_json.h"
#include "formats/level_json/level_json.h"
#include "formats/level_json/repeated_keys.h"
#include "formats/model/alignment.h"
#include "formats/platform/platform.h"

namespace earshot {
namespace {

constexpr int kCampaignIndent = 2;
constexpr int kArenaIndent = 4;

void detect_style(std::string_view text, FileStyle& style) {
    text.remove_prefix(text.find('{'));
    const std::string_view lead = text.substr(0, text.find('"'));
    if (lead.ends_with("\n  ")) style.indent = kCampaignIndent;
    if (lead.ends_with("\n    ")) style.indent = kArenaIndent;
    // A writer that escapes letters beyond ASCII escapes DEL too.
    style.raw_utf8 = std::ranges::any_of(text, [](char c) { return static_cast<unsigned char>(c) > '~'; });
    style.spacing = spacing_of(text, style.indent);
}

}  // namespace

Path assets_folder_of(const Path& level_file) {
    const Path folder = normal_path(level_file.parent_path() / "..");
    return folder.has_filename() ? folder : folder.parent_path();
}

AdditionsLookup additions_lookup(const Path& level_file, const Path& project) {
    return [level_file, project](const std::string& named) {
        const Path own = named.empty() ? assets_folder_of(level_file)
                                       : platform::joined_path(level_file.parent_path(), named);
        const Path folder = project.empty() ? own : project;
        if (!is_present(game_definition_path(folder))) return GameAdditions();
        // A fault in the file is reported with the rules, and does not keep a level from opening.
        return GameAdditions{WallLetters::Any,
                             read_game_definition(folder).value_or(GameDefinition()).markers};
    };
}

Path map_path(const Path& level_file, const std::string& map_file) {
    return normal_path((assets_folder_of(level_file) / "maps/").string() + map_file);
}

bool is_safe_map_name(const std::string& map_file) {
    const Path name(map_file);
    return !name.has_root_path() && name.has_filename() && name.filename() != "." &&
           !map_file.contains('\0') &&
           std::ranges::none_of(name, [](const Path& part) { return part == ".."; });
}

std::string map_named_by(const Path& level_file) {
    const auto text = read_file(level_file);
    if (!text) return {};
    const auto json = parse_json(*text, "");
    const Json* map = json ? json->root.find("map") : nullptr;
    return map ? map->text : std::string();
}

Result<LoadedLevel> parse_game_level(std::string_view text, const std::string& file,
                                     const AdditionsLookup& lookup) {
    auto json = parse_json(text, file, entity_limit("", "earshot."));
    if (!json) return fail(json);

    LoadedLevel loaded;
    Level& level = loaded.level;
    if (auto remark = remove_mistyped_repeats(json->root, file)) loaded.remarks.push_back(std::move(*remark));
    FirstError fault{file};
    const JsonReader root(json->root, fault);
    const JsonReader editor = root[kEditorKey];
    if (editor.present()) check_version(editor["version"]);
    if (!root["map"].present() && root["player_config"].present()) {
        root.refuse("holds the game's rules, not a level", "Open one of the level files beside it.");
    }
    if (root["map"].string().empty()) root["map"].refuse("is empty; it must name a file in the maps folder");
    const std::string project = editor.present() ? editor["project"].string_or("") : "";
    read_level_object(root, level, (lookup ? lookup(project) : GameAdditions()).markers);
    if (editor.present()) read_editor_keys(editor, {"version", kMapStampKey}, level);
    if (fault.error) return std::unexpected(*fault.error);
    if (const auto kept = add_comments_as_notes(*json, file, level); !kept) return fail(kept);
    detect_style(json->comments.empty() ? text : without_comments(text, json->comments),
                 level.settings.style);
    if (auto remark = comment_remark(*json, file)) {
        remark->advice = "Saving turns them into notes.";
        loaded.remarks.push_back(std::move(*remark));
    }
    return loaded;
}

Result<LoadedLevel> read_game_level(const Path& level_file, AdditionsLookup lookup) {
    if (!lookup) lookup = additions_lookup(level_file);
    if (const auto finished = finish_interrupted_replace(level_file); !finished) return fail(finished);
    const auto text = read_file(level_file);
    if (!text) return fail(text);
    auto loaded = parse_game_level(*text, level_file.string(), lookup);
    if (!loaded) return loaded;

    const Path map_file = map_path(level_file, loaded->level.settings.map_file);
    const auto map_text = read_file(map_file);
    if (!map_text) {
        const int line = parse_json(*text, "")->root.find("map")->line;
        return fail(level_file.string(), fmt::format("line {}, map", line), describe(map_text.error()),
                    "The game keeps its maps in a folder named maps, beside levels.");
    }
    auto map = parse_map_text(*map_text, map_file.string(), lookup(loaded->level.settings.project).walls);
    if (!map && is_early_level(loaded->level)) {
        if (auto early = parse_map_text(without_stray_letters(*map_text), map_file.string())) {
            early->remark =
                Error{map_file.string(), map.error().place,
                      "the game of December 2024 skipped the stray letters here, and today's refuses them"};
            map = std::move(early);
        }
    }
    if (!map) return fail(map);
    loaded->level.tiles = std::move(map->tiles);
    for (Entity& conflict : map->conflicts)
        loaded->level.entities.add(EntityKind::Conflict, std::move(conflict));
    if (map->remark) loaded->remarks.push_back(*map->remark);
    // Only beside a level that was typed by hand, so that a tidy level's map is written tidily.
    FileStyle& style = loaded->level.settings.style;
    style.map_lacks_newline = !style.spacing.empty() && !map_text->ends_with('\n');
    return loaded;
}

void note_resized_map(Level& level, const Path& level_file) {
    const auto old = read_game_level(level_file);
    if (!old) return;
    const bool is_resized =
        old->level.tiles != level.tiles && align_levels(old->level, level).changes_lines();
    set_map_stamp(level, is_resized ? map_stamp_for(game_map_text(level))
                                    : map_stamp_in(read_file(level_file).value_or("")));
}

std::string game_map_text(const Level& level) {
    std::string text = print_map_text(level.tiles);
    if (level.settings.style.map_lacks_newline) text.pop_back();
    return text;
}

Result<std::vector<FileContent>> game_level_files(const Level& level, const Path& level_file, EditorKey key) {
    const LevelSettings& settings = level.settings;
    if (!is_safe_map_name(settings.map_file)) {
        return fail(level_file.string(), "map",
                    fmt::format("\"{}\" is not a file inside the maps folder", settings.map_file),
                    "Export the level, or save it as .earshot.");
    }
    Json root = key == EditorKey::Keep
                    ? write_level_object(level)
                    : write_level_object({.settings = settings, .entities = game_entities(level.entities)});
    if (key == EditorKey::Keep) {
        Json editor = Json::object();
        const int version = format_version_of(level);
        editor.set("version", Json::integer(version));
        write_editor_keys(level, editor);
        if (version > 1 || editor.items.size() > 1) root.set(kEditorKey, std::move(editor));
    }
    const int default_indent = level.is_arena() ? kArenaIndent : kCampaignIndent;
    const JsonLayout layout{.indent = settings.style.indent != 0 ? settings.style.indent : default_indent,
                            .ascii_only = !settings.style.raw_utf8};
    return std::vector<FileContent>{
        {map_path(level_file, settings.map_file), game_map_text(level)},
        {level_file, with_spacing(print_json(root, layout), settings.style.spacing)}};
}

}  // namespace earshot
