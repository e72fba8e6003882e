#include "formats/level_json/pinned_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "formats/level_json/entity_json.h"
#include "formats/level_json/level_json.h"
#include "formats/model/limits.h"

namespace earshot {
namespace {

constexpr auto kPromiseNames =
    std::to_array<std::string_view>({"must-not-wake", "must-wake", "must-not-see", "must-see",
                                     "needs-at-least", "needs-at-most", "can-sneak", "cannot-sneak"});
constexpr std::string_view kExitAnchor = "exit";
constexpr std::array<std::string_view, 7> kPinnedKeys{"promise", "from", "to",  "weapon",
                                                      "seconds", "open", "shut"};

Vec2 read_anchor_place(const JsonReader& object) {
    return {object["x"].number(-kMaxCoordinate, kMaxCoordinate),
            object["y"].number(-kMaxCoordinate, kMaxCoordinate)};
}

/// Other programs add to a level's lists and take from them without a thought for these indexes, so the saved
/// position says which entity is meant. One that was moved there cannot be told from one that was replaced.
EntityId find_anchored(const std::vector<Entity>& list, EntityKind kind, std::size_t index,
                       std::optional<Vec2> at) {
    if (index < list.size() && (!at || list[index].at == *at || kind == EntityKind::Player))
        return list[index].id;
    if (at && std::ranges::count(list, *at, &Entity::at) == 1)
        return std::ranges::find(list, *at, &Entity::at)->id;
    return {kind, kDeletedSerial};
}

PinnedEnd read_anchor(const JsonReader& object, const Entities& entities) {
    if (object.present() && object.json()->kind == Json::Kind::String) {
        if (const std::string word = object.word(std::span(&kExitAnchor, 1)); word != kExitAnchor)
            object.refuse(fmt::format("\"{}\" is not a place", word),
                          "Give x and y, an entity, or \"exit\".");
        return LevelExit{};
    }
    if (!object["list"].present()) return read_anchor_place(object);
    const std::string list = object["list"].string();
    const std::span kinds(kEntityKinds);
    const auto kind = std::ranges::find(kinds, list, key_of);
    if (kind == kinds.end()) {
        object["list"].refuse(fmt::format("\"{}\" is not a list of entities", list),
                              "Name a list such as enemies or spawns.");
        return {};
    }
    if (!object["index"].present()) return EntityId{*kind, kDeletedSerial};
    const auto index = static_cast<std::size_t>(object["index"].integer(0, static_cast<int>(kMaxEntities)));
    return find_anchored(entities.of(*kind), *kind, index,
                         object["x"].present() ? std::optional(read_anchor_place(object)) : std::nullopt);
}

Json write_anchor(const PinnedEnd& anchor, const Entities& entities) {
    if (std::holds_alternative<LevelExit>(anchor)) return Json::string(kExitAnchor);
    Json object = Json::object();
    const Vec2* at = std::get_if<Vec2>(&anchor);
    if (const auto* id = std::get_if<EntityId>(&anchor)) {
        object.set("list", Json::string(key_of(id->kind)));
        const auto index = entities.index_of(*id);
        if (!index) return object;
        object.set("index", Json::integer(static_cast<std::int64_t>(*index)));
        at = &entities.of(id->kind)[*index].at;
    }
    object.set("x", Json::real(at->x)).set("y", Json::real(at->y));
    return object;
}

void require_enemy(const JsonReader& object, const PinnedEnd& anchor) {
    const auto* id = std::get_if<EntityId>(&anchor);
    if (!id || id->kind != EntityKind::Enemy) object.refuse("must name an enemy for this kind of check");
}

PinnedCheck read_pinned_check(const JsonReader& object, const Entities& entities) {
    const std::string name = object["promise"].word(kPromiseNames);
    const std::span names(kPromiseNames);
    const auto known = std::ranges::find(names, name);
    if (known == names.end()) {
        object["promise"].refuse(fmt::format("\"{}\" is not a kind of pinned check", name),
                                 fmt::format("Use one of {}.", fmt::join(kPromiseNames, ", ")));
        return {};
    }
    PinnedCheck check{.promise = static_cast<Promise>(known - names.begin()),
                      .from = read_anchor(object["from"], entities),
                      .to = read_anchor(object["to"], entities)};
    if (std::holds_alternative<LevelExit>(check.from)) object["from"].refuse("cannot be the exit");
    if (std::holds_alternative<LevelExit>(check.to) && !is_about_stealth(check.promise))
        object["to"].refuse("cannot be the exit for this kind of check");
    if (is_about_noise(check.promise)) {
        require_enemy(object["to"], check.to);
        check.weapon = object["weapon"].string();
    } else if (is_about_time(check.promise)) {
        require_enemy(object["from"], check.from);
        check.seconds = object["seconds"].number(0, kMaxCoordinate);
    }
    for (const bool open : {true, false}) {
        for (const JsonReader& door : object.list(open ? "open" : "shut"))
            check.doors.push_back({cell_of(read_anchor_place(door)), open});
    }
    if (object.failed()) return {};

    Json unknown = *object.json();
    std::erase_if(unknown.items,
                  [](const Json& member) { return std::ranges::count(kPinnedKeys, member.key) > 0; });
    if (!unknown.items.empty()) check.foreign = print_json_line(unknown);
    return check;
}

Json write_pinned_check(const PinnedCheck& check, const Entities& entities) {
    Json object = Json::object();
    object.set("promise", Json::string(kPromiseNames[static_cast<std::size_t>(check.promise)]));
    object.set("from", write_anchor(check.from, entities)).set("to", write_anchor(check.to, entities));
    if (is_about_noise(check.promise)) object.set("weapon", Json::string(check.weapon));
    if (is_about_time(check.promise)) object.set("seconds", Json::real(check.seconds));
    for (const bool open : {true, false}) {
        Json doors = Json::array();
        for (const WhatIfDoor& door : check.doors) {
            if (door.open != open) continue;
            doors.items.push_back(
                Json::object().set("x", Json::integer(door.cell.x)).set("y", Json::integer(door.cell.y)));
        }
        if (!doors.items.empty()) object.set(open ? "open" : "shut", std::move(doors));
    }
    for (Json& member : foreign_object(check.foreign).items) object.items.push_back(std::move(member));
    return object;
}

}  // namespace

void read_pinned_checks(const JsonReader& object, Level& level) {
    for (const JsonReader& item : object.list("pinned")) {
        if (level.settings.pinned.size() >= kMaxPinnedChecks)
            item.refuse(fmt::format("more than the limit of {} pinned checks", kMaxPinnedChecks));
        if (item.failed()) return;
        level.settings.pinned.push_back(read_pinned_check(item, level.entities));
    }
}

void write_pinned_checks(const Level& level, Json& object) {
    if (level.settings.pinned.empty()) return;
    Json list = Json::array();
    for (const PinnedCheck& check : level.settings.pinned)
        list.items.push_back(write_pinned_check(check, level.entities));
    object.set("pinned", std::move(list));
}

}  // namespace earshot
