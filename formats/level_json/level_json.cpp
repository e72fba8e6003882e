#include "formats/level_json/level_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/level_json/entity_json.h"
#include "formats/level_json/marker_json.h"
#include "formats/level_json/pinned_json.h"
#include "formats/model/limits.h"

namespace earshot {
namespace {

/// The keys that Earshot reads, in the order of the game's own files.
constexpr std::array<std::string_view, 13> kKnownKeys{
    "name",    "briefing",       "debrief", "music",      "map",     "player", "spawns",
    "enemies", "dynamicObjects", "pickups", "objectives", "secrets", "intel"};
constexpr std::array<std::string_view, 2> kRequiredLists{"enemies", "dynamicObjects"};

constexpr std::string_view kCampaignKeys =
    R"({"name": null, "briefing": null, "debrief": null, "music": null, "map": null, "player": null,
        "enemies": null, "dynamicObjects": null, "pickups": null, "objectives": null, "secrets": null,
        "intel": null, "staticObjects": []})";
constexpr std::string_view kArenaKeys =
    R"({"name": null, "music": null, "map": null, "player": null, "spawns": null, "enemies": null,
        "dynamicObjects": null, "pickups": null})";

bool is_among(std::string_view key, const auto& keys) {
    return std::ranges::find(keys, key) != std::ranges::end(keys);
}

bool is_key_of_kind(std::string_view key, bool (*applies)(EntityKind)) {
    return std::ranges::any_of(kEntityKinds,
                               [&](EntityKind kind) { return applies(kind) && key_of(kind) == key; });
}

/// Sets a known key; a new one goes after the nearest that precedes it in the game's files.
void put_known(Json& root, std::string_view key, Json value) {
    if (!root.find(key)) {
        std::ptrdiff_t place = 0;
        for (const std::string_view earlier : kKnownKeys) {
            if (earlier == key) break;
            if (const Json* found = root.find(earlier)) place = found - root.items.data() + 1;
        }
        root.items.insert(root.items.begin() + place, Json{.key = std::string(key)});
    }
    root.set(key, std::move(value));
}

void put_unless_empty(Json& root, std::string_view key, Json value) {
    if (!value.text.empty() || !value.items.empty() || root.find(key)) put_known(root, key, std::move(value));
}

}  // namespace

void read_entities(const JsonReader& object, EntityKind kind, Entities& entities) {
    const std::vector<JsonReader> items = object.list(key_of(kind));
    entities.of(kind).reserve(std::min(items.size(), kMaxEntities));
    for (const JsonReader& item : items) {
        if (entities.size() >= kMaxEntities) item.refuse(too_many_entities());
        if (item.failed()) return;
        entities.add(kind, kind == EntityKind::Marker ? read_labelled_marker(item) : read_entity(item, kind));
    }
}

Json write_entities(const Entities& entities, EntityKind kind, EntityForm form) {
    Json list = Json::array();
    list.items.reserve(entities.of(kind).size());
    int next = 0;
    for (const Entity& entity : entities.of(kind)) {
        Json object = write_entity(entity);
        if (entity.number > next)
            object.set(kNumberKey, Json::integer(std::min(entity.number, kMaxEntityNumber)));
        if (kind == EntityKind::Marker) object = labelled_marker(entity, std::move(object));
        next = std::max(next, entity.number) + 1;
        const bool as_line = form == EntityForm::Line && entity.foreign.empty();
        list.items.push_back(as_line ? Json::verbatim(print_json_line(object)) : std::move(object));
    }
    return list;
}

Json root_keys(const LevelSettings& settings, bool is_arena) {
    const std::string& foreign = settings.style.foreign;
    return foreign_object(foreign.empty() ? std::string(is_arena ? kArenaKeys : kCampaignKeys) : foreign);
}

bool is_level_key(std::string_view key) {
    return key == kEditorKey || is_among(key, kKnownKeys) || is_key_of_kind(key, is_game_list);
}

bool is_game_list(EntityKind kind) {
    return kind != EntityKind::Player && !is_passive(kind);
}

void read_level_object(const JsonReader& object, Level& level, const std::vector<MarkerDefinition>& markers) {
    LevelSettings& settings = level.settings;
    settings.name = object["name"].string_or("");
    settings.briefing = object["briefing"].string_or("");
    settings.debrief = object["debrief"].string_or("");
    settings.music = object["music"].string_or("");
    settings.map_file = object["map"].string_or("");
    level.entities.add(EntityKind::Player, read_entity(object["player"], EntityKind::Player));
    for (const EntityKind kind : kEntityKindsInListOrder) {
        if (is_game_list(kind)) read_entities(object, kind, level.entities);
    }
    read_marker_lists(object, markers, level.entities);
    for (const JsonReader& item : object.list("objectives"))
        settings.objectives.push_back(read_objective(item));
    if (object.failed()) return;

    Json keys = Json::object();
    std::vector<std::string_view> seen;
    for (const Json& member : object.json()->items) {
        if (member.key == kEditorKey || is_among(member.key, seen)) continue;
        const bool known = is_level_key(member.key);
        const bool marks = std::ranges::count(markers, member.key, &MarkerDefinition::list) > 0;
        if (known || marks) seen.push_back(member.key);
        // A list of markers keeps its place as an empty list, which is what it is once they are all deleted.
        const Json placeholder{.kind = marks ? Json::Kind::Array : Json::Kind::Null, .key = member.key};
        keys.items.push_back(known || marks ? placeholder : member);
    }
    settings.style.foreign = print_json_line(keys);
}

Json write_level_object(const Level& level, EntityForm form) {
    const LevelSettings& settings = level.settings;
    Json root = root_keys(level.settings, level.is_arena());
    put_unless_empty(root, "name", Json::string(settings.name));
    put_unless_empty(root, "briefing", Json::string(settings.briefing));
    put_unless_empty(root, "debrief", Json::string(settings.debrief));
    put_unless_empty(root, "music", Json::string(settings.music));
    put_unless_empty(root, "map", Json::string(settings.map_file));
    put_known(root, "player", write_entity(level.player()));
    for (const EntityKind kind : kEntityKindsInListOrder) {
        if (is_game_list(kind))
            put_unless_empty(root, key_of(kind), write_entities(level.entities, kind, form));
    }
    write_marker_lists(level.markers(), root);
    Json objectives = Json::array();
    for (const Objective& objective : settings.objectives)
        objectives.items.push_back(write_objective(objective));
    put_unless_empty(root, "objectives", std::move(objectives));
    return root;
}

std::vector<std::string_view> missing_lists(const Level& level) {
    const Json root = root_keys(level.settings, level.is_arena());
    std::vector<std::string_view> missing;
    for (const EntityKind kind : kEntityKindsInListOrder) {
        const std::string_view key = key_of(kind);
        if (is_among(key, kRequiredLists) && level.entities.of(kind).empty() && !root.find(key))
            missing.push_back(key);
    }
    return missing;
}

void add_missing_lists(LevelSettings& settings) {
    if (settings.style.foreign.empty()) return;
    Json root = foreign_object(settings.style.foreign);
    for (const std::string_view key : kRequiredLists) put_known(root, key, {});
    settings.style.foreign = print_json_line(root);
}

std::string too_many_entities() {
    return fmt::format("more than the limit of {} entities", kMaxEntities);
}

JsonListLimit entity_limit(std::string_view level_prefix, std::string_view notes_prefix) {
    JsonListLimit limit{.max_items = kMaxEntities, .cause = too_many_entities()};
    limit.paths.reserve(kEntityKinds.size());
    for (const EntityKind kind : kEntityKinds)
        limit.paths.push_back(
            fmt::format("{}{}", is_editor_only(kind) ? notes_prefix : level_prefix, key_of(kind)));
    return limit;
}

int format_version_of(const Entities& entities) {
    bool plain = entities.of(EntityKind::Room).empty() && entities.of(EntityKind::Instance).empty();
    entities.for_each([&](const Entity& entity) { plain = plain && entity.name.empty(); });
    return plain ? 1 : 2;
}

int format_version_of(const Level& level) {
    const bool stealth = std::ranges::any_of(level.settings.pinned, is_about_stealth, &PinnedCheck::promise);
    return stealth ? 2 : format_version_of(level.entities);
}

void check_version(const JsonReader& version) {
    const int number = version.integer(1, 1'000'000);
    if (number > kFormatVersion) {
        version.refuse(fmt::format("is version {}, from a newer Earshot; this one reads up to version {}",
                                   number, kFormatVersion),
                       "Update Earshot to open it.");
    }
}

void read_editor_keys(const JsonReader& object, std::initializer_list<std::string_view> others,
                      Level& level) {
    constexpr std::array<std::string_view, 3> kEditorKeys{"project", "muted", "pinned"};
    level.settings.project = object["project"].string_or("");
    for (const EntityKind kind : kEntityKinds) {
        if (is_editor_only(kind)) read_entities(object, kind, level.entities);
    }
    for (const JsonReader& rule : object.list("muted")) level.settings.muted.push_back(rule.string());
    read_pinned_checks(object, level);
    if (object.failed()) return;

    Json unknown = Json::object();
    for (const Json& member : object.json()->items) {
        if (!is_among(member.key, kEditorKeys) && !is_among(member.key, others) &&
            !is_key_of_kind(member.key, is_editor_only))
            unknown.items.push_back(member);
    }
    if (!unknown.items.empty()) level.settings.editor_foreign = print_json_line(unknown);
}

void write_editor_keys(const Level& level, Json& object) {
    const LevelSettings& settings = level.settings;
    if (!settings.project.empty()) object.set("project", Json::string(settings.project));
    for (const EntityKind kind : kEntityKinds) {
        if (is_editor_only(kind) && !level.entities.of(kind).empty())
            object.set(key_of(kind), write_entities(level.entities, kind));
    }
    if (!settings.muted.empty()) {
        Json muted = Json::array();
        for (const std::string& rule : settings.muted) muted.items.push_back(Json::string(rule));
        object.set("muted", std::move(muted));
    }
    write_pinned_checks(level, object);
    for (Json& member : foreign_object(settings.editor_foreign).items)
        object.items.push_back(std::move(member));
}

}  // namespace earshot
