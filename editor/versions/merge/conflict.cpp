#include "editor/versions/merge/conflict.h"

#include <fmt/core.h>

#include "editor/document/tools/map_lines.h"
#include "formats/level_json/entity_json.h"
#include "formats/level_json/level_json.h"
#include "formats/level_json/marker_json.h"
#include "formats/model/limits.h"
#include "formats/rules_json/property_value.h"

namespace earshot {
namespace {

/// In a conflict's grid, a cell that it is not about.
constexpr char kOtherCell = '.';

Vec2 read_place(const JsonReader& object) {
    return {object["x"].number(-kMaxCoordinate, kMaxCoordinate),
            object["y"].number(-kMaxCoordinate, kMaxCoordinate)};
}

Json value_json(const ConflictValue& value) {
    Json object = Json::object().set("summary", Json::string(value.summary));
    if (!value.cells.empty()) {
        CellRect bounds;
        for (const auto& [cell, tile] : value.cells) bounds = enclosing(bounds, spanning(cell, cell));
        Json grid =
            Json::array(std::vector(bounds.size().y, Json::string(std::string(bounds.size().x, kOtherCell))));
        for (const auto& [cell, tile] : value.cells)
            grid.items[cell.y - bounds.begin.y].text[cell.x - bounds.begin.x] = letter_of(tile);
        object.set("corner", point_json(corner_of(bounds.begin))).set("grid", std::move(grid));
    }
    if (value.thing) {
        Json thing = write_entity(*value.thing);
        const bool is_marker = value.thing->kind() == EntityKind::Marker;
        object.set("thing", is_marker ? labelled_marker(*value.thing, std::move(thing)) : std::move(thing));
    }
    if (value.setting) object.set("value", *value.setting);
    if (value.deleted_lines > 0) object.set("deleted", Json::integer(value.deleted_lines));
    return object;
}

ConflictValue read_value(const JsonReader& object, std::optional<EntityKind> kind, Cell moved) {
    ConflictValue value{.summary = object["summary"].string(),
                        .deleted_lines = object["deleted"].integer_or(0, 0, kMaxMapSide)};
    for (int y = 0; const JsonReader& row : object.list("grid")) {
        const Cell start = cell_of(read_place(object["corner"])) + moved + Cell{0, y++};
        for (int x = 0; const char letter : row.string()) {
            if (const auto tile = any_tile_from_letter(letter))
                value.cells.emplace_back(start + Cell{x, 0}, *tile);
            ++x;
        }
    }
    if (const JsonReader thing = object["thing"]; kind && thing.present()) {
        value.thing = kind == EntityKind::Marker ? read_labelled_marker(thing) : read_entity(thing, *kind);
        value.thing->at = value.thing->at + corner_of(moved);
    }
    if (object["value"].present()) value.setting = *object["value"].json();
    return value;
}

void set_thing(Transaction& edit, EntityKind kind, int number, std::optional<Entity> thing) {
    const std::vector<Entity>& list = edit.level().entities.of(kind);
    const auto found = std::ranges::find(list, number, &Entity::number);
    if (found == list.end()) {
        if (thing) edit.add({std::move(*thing)});
    } else if (thing) {
        thing->id = found->id;
        thing->number = number;
        edit.update({std::move(*thing)});
    } else {
        edit.remove(std::array{found->id});
    }
}

}  // namespace

std::string_view name_of(MergeSide side) {
    return side == MergeSide::Ours ? "ours" : "theirs";
}

std::string MergeConflict::message() const {
    return fmt::format("{} (ours: {}; theirs: {})", subject, values.ours.summary, values.theirs.summary);
}

Entity conflict_entity(const MergeConflict& conflict) {
    Json object = write_entity({.id = {EntityKind::Conflict}, .at = conflict.at, .text = conflict.message()});
    object.set("found_at", point_json(conflict.at));
    if (conflict.kind)
        object.set("list", Json::string(key_of(*conflict.kind)))
            .set("number", Json::integer(conflict.number));
    if (!conflict.setting.empty()) {
        Json path = Json::array();
        std::ranges::transform(conflict.setting, std::back_inserter(path.items), Json::string);
        object.set("setting", std::move(path));
    }
    if (conflict.lines) object.set("lines", Json::string(line_name(*conflict.lines)));
    for (const MergeSide side : kBothSides) object.set(name_of(side), value_json(conflict.values[side]));
    FirstError fault;
    return read_entity(JsonReader(object, fault), EntityKind::Conflict);
}

Result<MergeConflict> read_conflict(const Entity& entity) {
    const Json json = foreign_object(entity.foreign);
    FirstError fault{"the merge conflict"};
    const JsonReader object(json, fault);
    MergeConflict conflict{.subject = entity.text.substr(0, entity.text.find(" (ours: ")),
                           .at = entity.at,
                           .number = object["number"].integer_or(0, 0, kMaxEntityNumber)};
    const auto* kind =
        std::ranges::find(kEntityKindTable, object["list"].string_or(""), &EntityKindInfo::key);
    if (kind != kEntityKindTable.end()) conflict.kind = kind->kind;
    for (const JsonReader& step : object.list("setting")) conflict.setting.push_back(step.string());
    for (const Axis axis : {Axis::X, Axis::Y}) {
        if (object["lines"].string_or("") == line_name(axis)) conflict.lines = axis;
    }
    const Cell moved = entity.cell() - cell_of(read_place(object["found_at"]));
    for (const MergeSide side : kBothSides)
        conflict.values[side] = read_value(object[name_of(side)], conflict.kind, moved);
    if (fault.error) return std::unexpected(*fault.error);
    return conflict;
}

Result<> resolve_conflict(Transaction& edit, EntityId conflict, MergeSide side) {
    const Entity* entity = edit.level().entities.find(conflict);
    if (entity == nullptr) return {};
    const auto read = read_conflict(*entity);
    if (!read) return fail(read);
    const ConflictValue& value = read->values[side];
    if (!read->setting.empty()) {
        Json object = settings_json(edit.level());
        set_at_path(object, read->setting, value.setting);
        auto settings = settings_from_json(object, edit.level());
        if (!settings) return fail(settings);
        edit.set_settings(std::move(*settings));
    }
    for (const auto& [cell, tile] : value.cells) edit.set_tile(cell, tile);
    if (read->kind) set_thing(edit, *read->kind, read->number, value.thing);
    edit.remove(std::array{conflict});
    if (!read->lines || value.deleted_lines == 0) return {};
    const int first = line_index(cell_of(read->at), *read->lines);
    const LineChange change = delete_lines(edit, *read->lines, first, value.deleted_lines);
    if (!change.refusal.empty()) return fail("", "", "the lines cannot be deleted", change.refusal);
    return {};
}

Json settings_json(const Level& level) {
    Level bare{.settings = level.settings};
    bare.entities.add(EntityKind::Player, {});
    // The keys that a level has by default depend on whether it is an arena.
    if (level.is_arena()) bare.entities.add(EntityKind::Spawn, {});
    Json object = write_level_object(bare);
    if (level.is_arena()) object.set(key_of(EntityKind::Spawn), Json::array());
    Json editor = Json::object();
    write_editor_keys(level, editor);
    for (const EntityKind kind : kEntityKinds) {
        if (is_editor_only(kind)) editor.erase(key_of(kind));
    }
    return object.set(kEditorKey, std::move(editor));
}

Result<LevelSettings> settings_from_json(const Json& object, const Level& level) {
    FirstError fault{"the level's settings"};
    const JsonReader root(object, fault);
    Level read{.settings = {.style = level.settings.style}};
    read_level_object(root, read);
    read.entities = level.entities;
    read_editor_keys(root[kEditorKey], {}, read);
    if (fault.error) return std::unexpected(*fault.error);
    return std::move(read.settings);
}

}  // namespace earshot
