#include "editor/document/tools/entity_tools.h"

#include <fmt/core.h>

#include <expected>
#include <numbers>

#include "editor/document/prefab_links.h"
#include "editor/document/tools/catalogue.h"
#include "editor/document/tools/map_edits.h"
#include "editor/document/tools/picking.h"
#include "editor/document/tools/select_tools.h"
#include "editor/document/tools/selection_edits.h"
#include "formats/model/neighbours.h"

namespace earshot {
namespace {

/// A drag this long, in cells, is meant as a direction.
constexpr double kAimingDrag = 0.6;
constexpr int kMaxStampPreview = 128 * 128;

/// A secret slides away from the face that the pointer is at, or from the middle of its cell, away from the
/// start.
Vec2 natural_push(const Level& level, Cell cell, Vec2 pointer) {
    const Vec2 inwards = centre_of(cell) - pointer;
    return length(inwards) > 0.3 ? inwards : centre_of(cell) - level.start().at;
}

/// The thing in use as a press at `at` would place it, or why it cannot stand there.
std::expected<Entity, std::string> plan_entity(const ToolContext& context, Vec2 at, std::optional<Vec2> aim) {
    const Tiles& tiles = context.level().tiles;
    Entity thing = context.settings.thing;
    if (!tiles.contains(cell_of(at))) return std::unexpected("That is outside the map");
    thing.at = snapped(at, is_on_wall(thing.kind()) ? Snap::Cell : context.settings.snap);

    if (thing.kind() == EntityKind::Secret) {
        const auto way = secret_direction(tiles, thing.cell(),
                                          aim.value_or(natural_push(context.level(), thing.cell(), at)));
        if (!way) return std::unexpected("A secret needs a wall with two floor cells behind it");
        thing.direction = *way;
    } else if (thing.kind() == EntityKind::Intel) {
        const auto face = open_face(tiles, thing.cell(), aim.value_or(at - thing.at));
        if (!face) return std::unexpected("Intel needs a wall with floor in front of it");
        thing.direction = *face;
    } else if (!is_passive(thing.kind()) && tile_at(tiles, thing.cell()) != Tile::Floor) {
        return std::unexpected("That needs open floor");
    }
    return thing;
}

/// The thing and those of its symmetric images that stand elsewhere.
std::vector<Entity> with_images(const ToolContext& context, const Entity& thing) {
    const bool single = thing.kind() == EntityKind::Player || is_passive(thing.kind());
    std::vector<Entity> things;
    for (const GridTransform& image :
         symmetry_images(single ? Symmetry::None : context.settings.symmetry, context.level().tiles.size())) {
        Entity copy = image(thing);
        if (std::ranges::find(things, copy.at, &Entity::at) == things.end())
            things.push_back(std::move(copy));
    }
    return things;
}

const Entity* same_kind_at(const ToolContext& context, Vec2 at) {
    const Entity* entity = entity_at(context, at);
    return entity && entity->kind() == context.settings.thing.kind() ? entity : nullptr;
}

void place(ToolContext& context, Transaction& edit, const Entity& thing) {
    if (thing.kind() == EntityKind::Player) {
        Entity player = edit.level().player();
        player.at = thing.at;
        player.theta = thing.theta;
        edit.select({.entities = {player.id}});
        edit.update({std::move(player)});
        return;
    }
    const bool first_spawn = thing.kind() == EntityKind::Spawn && !edit.level().is_arena();
    std::vector<EntityId> ids = edit.add(with_images(context, thing));
    if (ids.empty()) context.notify_user("The level cannot hold any more things.");
    if (first_spawn)
        context.notify_user(
            "The first spawn point replaces the player start, and makes this level an arena.");
    edit.select({.entities = std::move(ids)});
}

Cell stamp_corner(const Fragment& stamp, const Pointer& pointer) {
    return pointer.cell() - Cell{(stamp.tiles.size().x - 1) / 2, (stamp.tiles.size().y - 1) / 2};
}

/// If the stamp's cells hang off the map, grows that to hold them, with wall round their floor.
void grow_for_stamp(Transaction& edit, const Fragment& stamp, Cell corner) {
    CellRect needed;
    bool hangs_off = false;
    for_each_cell(stamp.tiles.bounds(), [&](Cell cell) {
        const auto tile = stamp.tiles[cell];
        if (!tile) return;
        hangs_off = hangs_off || !edit.level().tiles.contains(cell + corner);
        needed = enclosing(needed, cells_round(cell + corner, is_wall(*tile) ? 0 : 1));
    });
    if (hangs_off) grow_map(edit, needed);
}

}  // namespace

double angle_towards(Vec2 from, const Pointer& pointer) {
    constexpr double kStep = std::numbers::pi / 12;
    const double angle = std::atan2(pointer.at.y - from.y, pointer.at.x - from.x);
    return round_angle(pointer.control ? angle : std::round(angle / kStep) * kStep);
}

Stroke press_entity(ToolContext& context, const Pointer& pointer) {
    if (same_kind_at(context, pointer.at)) return press_select(context, pointer);
    if (const auto thing = plan_entity(context, pointer.at, {}); !thing) {
        context.notify_user(thing.error() + ".");
        return {};
    }
    return {"Place " + label_of(context.settings.thing, context.rules),
            [start = pointer.at](ToolContext& now, Transaction& edit, const Pointer& to, Preview&) {
                edit.rewind();
                const bool aimed = distance(start, to.at) > kAimingDrag;
                auto thing = plan_entity(now, start, aimed ? std::optional(to.at - start) : std::nullopt);
                if (!thing) return;
                if (aimed && has_facing(thing->kind()))
                    now.settings.thing.theta = thing->theta = angle_towards(thing->at, to);
                place(now, edit, *thing);
            }};
}

void hover_entity(const ToolContext& context, const Pointer& pointer, Preview& preview) {
    const Tiles& tiles = context.level().tiles;
    if (context.settings.thing.kind() == EntityKind::Secret && context.point < 0.2) {
        for_each_cell(intersection(context.visible, tiles.bounds()), [&](Cell cell) {
            const auto can_push = [&](Cell side) {
                return tile_at(tiles, cell - side) == Tile::Floor &&
                       secret_direction(tiles, cell, corner_of(side)) == side;
            };
            if (is_wall(tiles[cell]) && std::ranges::any_of(kSides, can_push)) preview.legal.push_back(cell);
        });
    }
    if (const Entity* entity = same_kind_at(context, pointer.at)) {
        preview.hovered = entity->id;
    } else if (const auto thing = plan_entity(context, pointer.at, {})) {
        preview.things = with_images(context, *thing);
    } else if (tiles.contains(pointer.cell())) {
        preview.frames = {spanning(pointer.cell(), pointer.cell())};
        preview.label = thing.error();
        preview.refused = true;
    }
}

Stroke press_stamp(ToolContext& context, const Pointer&) {
    const std::vector<Entity>& links = context.settings.stamp.entities.of(EntityKind::Instance);
    return {links.size() == 1 ? "Place " + prefab_title(links.front().type) : "Paste",
            [](ToolContext& tools, Transaction& edit, const Pointer& pointer, Preview&) {
                edit.rewind();
                const Fragment& stamp = tools.settings.stamp;
                const Cell corner = stamp_corner(stamp, pointer);
                grow_for_stamp(edit, stamp, corner);
                paste(edit, stamp, corner + edit.origin_shift());
            }};
}

void hover_stamp(const ToolContext& context, const Pointer& pointer, Preview& preview) {
    const Fragment& stamp = context.settings.stamp;
    const Cell corner = stamp_corner(stamp, pointer);
    preview.frames = {{corner, corner + stamp.tiles.size()}};
    if (stamp.tiles.values().size() > kMaxStampPreview) return;
    for_each_cell(stamp.tiles.bounds(), [&](Cell cell) {
        if (stamp.tiles[cell]) preview.tiles.push_back({cell + corner, *stamp.tiles[cell]});
    });
    stamp.entities.for_each(
        [&](const Entity& entity) { preview.things.push_back(GridTransform{.shift = corner}(entity)); });
}

}  // namespace earshot
