#include "formats/tiled/kept_settings.h"

#include <fmt/core.h>

#include "formats/level_json/level_json.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"
#include "formats/native/native_file.h"
#include "formats/tiled/words.h"

namespace earshot::tiled {
namespace {

/// These can be edited in Tiled.
constexpr auto kShownSettings = std::to_array<std::pair<std::string_view, std::string LevelSettings::*>>(
    {{"name", &LevelSettings::name},
     {"briefing", &LevelSettings::briefing},
     {"debrief", &LevelSettings::debrief},
     {"music", &LevelSettings::music}});
/// The ids of the objects at the two ends of each pinned check, or 0 for an end that is a place. Unlike an
/// index, an id still holds after objects are added and removed in Tiled.
constexpr std::string_view kPinnedObjectsKey = "tiled_pinned_objects";

/// The game's level object with empty lists, whose keys stand as they would with the entities in.
Json level_outline(const Level& level) {
    Level outline{.settings = level.settings};
    for (const EntityKind kind : kEntityKinds) {
        if (!level.entities.of(kind).empty() && kind != EntityKind::Marker) outline.entities.add(kind, {});
    }
    Json object = write_level_object(outline);
    for (const EntityKind kind : kEntityKinds) {
        Json* list = is_game_list(kind) ? object.find(key_of(kind)) : nullptr;
        if (list) list->items.clear();
    }
    return object;
}

void resolve_pinned_objects(const JsonReader& root, const std::map<int, EntityId>& entities, Level& level) {
    const std::vector<JsonReader> ids = root.list(kPinnedObjectsKey);
    if (ids.size() != 2 * level.settings.pinned.size()) return;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        PinnedCheck& check = level.settings.pinned[i / 2];
        auto* end = std::get_if<EntityId>(i % 2 == 0 ? &check.from : &check.to);
        const auto found = entities.find(ids[i].integer(0, std::numeric_limits<int>::max()));
        if (!end) continue;
        end->serial = found != entities.end() && found->second.kind == end->kind ? found->second.serial
                                                                                 : kDeletedSerial;
    }
}

Result<> read_kept_settings(const std::string& text, const std::map<int, EntityId>& entities, Level& level) {
    const auto json = parse_json(text, "");
    if (!json) return fail(json);
    FirstError fault;
    const JsonReader root(json->root, fault);
    check_version(root[kEditorKey]);
    Level outline;
    read_level_object(root["level"], outline);
    level.settings = std::move(outline.settings);
    read_style(root["style"], level.settings.style);
    read_editor_keys(root, {kEditorKey, "level", "style", kPinnedObjectsKey}, level);
    resolve_pinned_objects(root, entities, level);
    if (fault.error) return std::unexpected(*fault.error);
    return {};
}

}  // namespace

std::string kept_text(const Json& value) {
    return std::string(trimmed(print_json(value, {.one_line_from = 0, .ascii_only = true})));
}

bool is_settings_property(std::string_view name) {
    return name == kKeptProperty ||
           std::ranges::any_of(kShownSettings, [name](const auto& shown) { return shown.first == name; });
}

Result<Properties> settings_properties(const Level& level, const std::map<EntityId, int>& object_ids) {
    Json root = Json::object();
    root.set(kEditorKey, Json::integer(format_version_of(level))).set("level", level_outline(level));
    write_style(level.settings.style, root);
    write_editor_keys(level, root);
    for (const EntityKind kind : kEntityKinds) {
        if (is_editor_only(kind)) root.erase(key_of(kind));
    }
    Json ids = Json::array();
    for (const PinnedCheck& check : level.settings.pinned) {
        for (const auto* end : {std::get_if<EntityId>(&check.from), std::get_if<EntityId>(&check.to)}) {
            const auto found = end ? object_ids.find(*end) : object_ids.end();
            ids.items.push_back(Json::integer(found == object_ids.end() ? 0 : found->second));
        }
    }
    if (!ids.items.empty()) root.set(kPinnedObjectsKey, std::move(ids));
    if (root.depth() > kMaxJsonDepth)
        return fail("", "", fmt::format("would be nested deeper than the limit of {}", kMaxJsonDepth));

    Properties properties{{std::string(kKeptProperty), {kept_text(root)}}};
    for (const auto& [name, field] : kShownSettings)
        properties[std::string(name)] = {portable_text(level.settings.*field)};
    return properties;
}

Result<> read_settings(const Properties& properties, const std::map<int, EntityId>& entities, Level& level) {
    const std::string* kept = find_property(properties, kKeptProperty);
    if (const auto read = kept ? read_kept_settings(*kept, entities, level) : Result<>(); !read) {
        const Error& error = read.error();
        return fail("", fmt::format("the map's property {}", kKeptProperty), error.cause,
                    error.advice.empty() ? "Undo the change to it, or remove it." : error.advice);
    }
    for (const auto& [name, field] : kShownSettings) {
        const std::string* shown = find_property(properties, name);
        if (shown != nullptr && *shown != portable_text(level.settings.*field))
            level.settings.*field = *shown;
        if (kept && !shown) (level.settings.*field).clear();
    }
    return {};
}

bool is_from_newer_earshot(const Properties& properties) {
    const std::string* kept = find_property(properties, kKeptProperty);
    const auto json = parse_json(kept ? *kept : std::string_view(), "");
    const Json* version = json ? json->root.find(kEditorKey) : nullptr;
    return version != nullptr && version->number > kFormatVersion;
}

}  // namespace earshot::tiled
