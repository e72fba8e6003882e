#include "editor/project/type_references.h"

#include <algorithm>
#include <functional>
#include <set>

#include "formats/config/json_splice.h"
#include "formats/model/text.h"
#include "formats/native/fragment_text.h"
#include "formats/project/level_file.h"
#include "formats/project/prefab_files.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

/// Calls `visit` for the text under `key` in each item of the lists of that name. A level's lists lie at most
/// one object below its root.
void for_each_text(Json& object, std::string_view list, std::string_view key,
                   const std::function<void(std::string&)>& visit) {
    for (Json& member : object.items) {
        if (member.key == "level" || member.key == "earshot") for_each_text(member, list, key, visit);
        if (member.key != list) continue;
        for (Json& item : member.items) {
            if (Json* text = item.find(key); text != nullptr && text->kind == Json::Kind::String)
                visit(text->text);
        }
    }
}

void for_each_type_name(Json& root, TypeKind kind, const std::function<void(std::string&)>& visit) {
    if (const auto placed = entity_kind_of(kind)) for_each_text(root, key_of(*placed), "type", visit);
    if (kind == TypeKind::Weapon) for_each_text(root, "pinned", "weapon", visit);
}

void rename_letters(std::span<const TypeRename> renames, std::span<char> row) {
    for (char& letter : row) {
        std::optional<Tile> tile = any_tile_from_letter(letter);
        if (!tile || !is_added_wall(*tile)) continue;
        apply_renames(renames, *tile);
        letter = letter_of(*tile);
    }
}

/// The rows are the lines that follow the two of the header, blank ones aside.
std::string map_text_with(std::string text, std::size_t rows, std::span<const TypeRename> renames) {
    constexpr std::size_t kHeaderLines = 2;
    for (std::size_t at = 0, lines = 0; at < text.size() && lines < kHeaderLines + rows;) {
        const std::size_t size = std::min(text.find_first_of("\r\n", at), text.size()) - at;
        const std::string_view line = std::string_view(text).substr(at, size);
        if (!trimmed(line).empty() && line != kByteOrderMark && lines++ >= kHeaderLines)
            rename_letters(renames, std::span(text).subspan(at, size));
        at += size + 1;
    }
    return text;
}

/// `thing` stands under `list`, which is the key of its kind or of its kind of marker.
void rename_property(const TypeRename& rename, const std::string& list, Json& thing) {
    const auto is_owner = [&](std::string_view word) { return std::ranges::count(rename.on, word) > 0; };
    const auto has_owner = [&](std::string_view key) {
        const Json* word = thing.find(key);
        return word != nullptr && is_owner(word->text);
    };
    // In a prefab, a marker's object lies beside the key of its list.
    if (Json* marker = thing.find("marker"); marker != nullptr && list == key_of(EntityKind::Marker)) {
        if (has_owner("list")) rename_key(rename, *marker);
        return;
    }
    const bool is_of_kind = std::ranges::any_of(kEntityKindTable, [&](const EntityKindInfo& kind) {
        return kind.key == list && (is_owner(kind.word) || has_owner("type"));
    });
    if (is_of_kind || is_owner(list)) rename_key(rename, thing);
}

void rename_setting(const TypeRename& rename, Json& root) {
    Json* grid = root.find("grid");
    if (rename.kind == TypeKind::Wall && grid != nullptr) {
        for (Json& row : grid->items) rename_letters({&rename, 1}, row.text);
    }
    // A game level is its root, and a prefab has no keys of a level.
    Json* level = grid != nullptr ? root.find("level") : &root;
    if (level != nullptr &&
        (rename.kind == TypeKind::MarkerList || std::ranges::count(rename.on, kLevelOwner) > 0))
        rename_key(rename, *level);
    if (rename.kind == TypeKind::MarkerList || rename.kind == TypeKind::Marker) {
        const char* key = rename.kind == TypeKind::Marker ? "name" : "list";
        const auto follow = [&](std::string& text) { rename.apply(rename.kind, text); };
        Json* additions = grid != nullptr ? root.find("additions") : nullptr;
        if (additions != nullptr) for_each_text(*additions, "markers", key, follow);
        if (level == nullptr) for_each_text(root, key_of(EntityKind::Marker), key, follow);
    }
    if (rename.kind != TypeKind::Property) return;
    for (Json& member : (level != nullptr ? *level : root).items) {
        for (Json& thing : member.kind == Json::Kind::Array ? std::span(member.items) : std::span(&member, 1))
            rename_property(rename, member.key, thing);
    }
}

Json with_renames(Json root, std::span<const TypeRename> renames) {
    for (const TypeRename& rename : renames) {
        for_each_type_name(root, rename.kind, [&](std::string& name) { rename.apply(rename.kind, name); });
        rename_setting(rename, root);
    }
    for_each_text(root, key_of(EntityKind::Instance), "source", [&](std::string& source) {
        Entity instance{.id = {EntityKind::Instance}, .source = source};
        apply_renames(renames, instance);
        source = instance.source;
    });
    return root;
}

bool belongs_to_another(const Path& file, const Path& project) {
    const auto loaded = read_level(file);
    const Path owner = loaded ? project_folder_of(loaded->level, file) : Path();
    return !owner.empty() && !is_same_file(owner, project);
}

/// A game level's walls are in a file of their own, which other levels may share.
void plan_map_renames(const Path& file, std::span<const TypeRename> renames, std::set<Path>& seen,
                      WritePlan& plan) {
    if (format_of(file) != LevelFormat::Game ||
        std::ranges::count(renames, TypeKind::Wall, &TypeRename::kind) == 0)
        return;
    const auto loaded = read_level(file);
    if (!loaded) return;
    const Path map = files_of(loaded->level, file).back();
    const auto text = read_file(map);
    if (!text || !seen.insert(real_path(map)).second) return;
    std::string renamed = map_text_with(*text, loaded->level.tiles.size().x, renames);
    if (renamed == *text) return;
    plan.add({map, std::move(renamed)});
    plan.known.add(map, *text);
}

}  // namespace

std::vector<Path> files_naming_types(const Path& project) {
    if (project.empty()) return {};
    std::vector<Path> files = find_levels(project).value_or(std::vector<Path>());
    std::erase_if(files, [&](const Path& file) {
        return format_traits(file).foreign || belongs_to_another(file, project);
    });
    std::ranges::move(files_in(prefab_folder(project, {}), ".prefab"), std::back_inserter(files));
    return files;
}

std::size_t count_uses(const Level& level, TypeKind kind, const std::string& name) {
    if (const auto placed = entity_kind_of(kind))
        return std::ranges::count(level.entities.of(*placed), name, &Entity::type);
    return kind == TypeKind::Weapon ? std::ranges::count(level.settings.pinned, name, &PinnedCheck::weapon)
                                    : 0;
}

std::size_t count_uses(const Path& file, std::span<const TypeRename> renames, TypeKind kind,
                       const std::string& name) {
    const auto json = parse_json(read_file(file).value_or(""), "");
    if (!json) return 0;
    Json root = with_renames(json->root, renames);
    std::size_t uses = 0;
    for_each_type_name(root, kind, [&](const std::string& used) { uses += used == name ? 1 : 0; });
    return uses;
}

bool uses_old_name(const Level& level, const TypeRename& rename) {
    if (rename.kind == TypeKind::Wall) {
        return std::ranges::any_of(level.tiles.values(),
                                   [&](Tile tile) { return rename.from.starts_with(letter_of(tile)); });
    }
    Level renamed = level;
    apply_renames(TypeRenames{{rename.kind, rename.from, std::string(1, '\0'), rename.on}}, renamed);
    return renamed != level;
}

Level renamed_contents(const Path& file, std::span<const TypeRename> renames) {
    Level level;
    if (auto loaded = read_level(file)) {
        level = std::move(loaded->level);
    } else if (const auto prefab = parse_fragment(read_file(file).value_or(""), "")) {
        level = {.tiles = Tiles(prefab->tiles.size()), .entities = prefab->entities};
        for_each_cell(level.tiles.bounds(),
                      [&](Cell cell) { level.tiles[cell] = prefab->tiles[cell].value_or(Tile::Floor); });
    }
    apply_renames(renames, level);
    return level;
}

WriteWarnings plan_renames(std::span<const Path> files, std::span<const TypeRename> renames,
                           WritePlan& plan) {
    WriteWarnings warnings;
    std::set<Path> seen;
    for (const Path& file : files) {
        if (!seen.insert(real_path(file)).second) continue;
        plan_map_renames(file, renames, seen, plan);
        const auto text = read_file(file);
        Result<std::string> renamed = text;
        // One at a time, as a member keeps its text only if nothing but its key changes.
        for (std::size_t i = 0; i < renames.size() && renamed; ++i) {
            const auto json = parse_json(*renamed, file.string());
            renamed = json ? json_text_with(*renamed, with_renames(json->root, renames.subspan(i, 1)),
                                            file.string())
                           : fail(json);
        }
        if (!renamed) {
            warnings.push_back(renamed.error());
            warnings.back().advice = "It keeps the old names of the types that were renamed.";
        } else if (*renamed != *text) {
            plan.add({file, std::move(*renamed)});
            plan.known.add(file, *text);
        }
    }
    return warnings;
}

}  // namespace earshot
