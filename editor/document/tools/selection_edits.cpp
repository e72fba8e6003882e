#include "editor/document/tools/selection_edits.h"

#include "editor/document/tools/ground.h"
#include "editor/document/tools/places.h"
#include "editor/document/tools/room_moves.h"
#include "formats/prefab/thing_fields.h"

namespace earshot {
namespace {

/// Whether a room is selected. One that has been edited since is found anew.
bool hold_room(Transaction& edit) {
    if (edit.selection().room && !held_room(edit.level(), edit.selection())) reselect_room(edit);
    return edit.selection().room != nullptr;
}

void carry_selection(Transaction& edit, GridTransform move) {
    const Selection old = edit.selection();
    std::vector<Paint> lifted;
    old.cells.for_each([&](Cell cell) { lifted.push_back({move(cell), edit.level().tiles[cell]}); });
    lift_cells(edit, old);
    Selection moved = carry_contents(edit, old, move);
    lay_cells(edit, std::move(lifted), moved);
    edit.select(std::move(moved));
}

/// The step nearest to `by` that takes the stretch from `begin` to `end` no further off a map of that size.
double step_within(double by, int begin, int end, int size) {
    return std::clamp(by, std::min(0.0, -1.0 * begin), std::max(0.0, 1.0 * (size - end)));
}

}  // namespace

void lift_cells(Transaction& edit, const Selection& selection) {
    const Tiles& tiles = edit.level().tiles;
    const Region& cells = selection.cells;
    std::vector<Paint> ground;
    if (selection.covered.bounds().empty()) {
        ground = selection.room ? plan_rock(tiles, cells) : plan_ground(tiles, cells);
    } else {
        cells.for_each(
            [&](Cell cell) { ground.push_back({cell, selection.covered[cell - cells.bounds().begin]}); });
    }
    keep_one_exit(tiles, ground);
    for (const Paint& one : ground) edit.set_tile(one.cell, one.tile);
}

Selection carry_contents(Transaction& edit, const Selection& selection, GridTransform move) {
    Selection moved{.entities = selection.entities};
    std::vector<Entity> entities = selected_entities(edit.level(), selection);
    for (Entity& entity : entities) entity = move(std::move(entity));
    edit.update(std::move(entities));

    const Region& cells = selection.room ? selection.room->own : selection.cells;
    map_fixed_places(edit, [&](Vec2 at) {
        const bool comes = selection.covered.bounds().empty() ? cells.contains(cell_of(at))
                                                              : std::ranges::count(selection.places, at) > 0;
        return comes ? moved.places.emplace_back(round_position(move(at))) : at;
    });
    return moved;
}

void lay_cells(Transaction& edit, std::vector<Paint> paints, Selection& selection) {
    const Tiles& tiles = edit.level().tiles;
    std::erase_if(paints, [&](const Paint& one) { return !tiles.contains(one.cell); });
    keep_one_exit(tiles, paints);
    std::vector<Cell> cells;
    cells.reserve(paints.size());
    for (const Paint& one : paints) cells.push_back(one.cell);
    selection.cells = Region(cells);
    selection.covered = Tiles(selection.cells.bounds().size());
    for (const Paint& one : paints) {
        selection.covered[one.cell - selection.cells.bounds().begin] = tiles[one.cell];
        edit.set_tile(one.cell, one.tile);
    }
}

Selection selection_in(const Level& level, Region cells, const Visibility& visibility) {
    Selection selection;
    level.entities.for_each([&](const Entity& entity) {
        if (cells.contains(entity.cell()) && visibility.can_pick(entity.id))
            selection.entities.push_back(entity.id);
    });
    selection.cells = std::move(cells);
    return selection;
}

Selection united(const Selection& a, const Selection& b) {
    Selection both{united(a.cells, b.cells)};
    std::ranges::set_union(a.entities, b.entities, std::back_inserter(both.entities));
    return both;
}

Selection subtracted(const Selection& from, const Selection& taken) {
    Selection rest{subtracted(from.cells, taken.cells)};
    std::ranges::set_difference(from.entities, taken.entities, std::back_inserter(rest.entities));
    return rest;
}

CellRect bounds_of(const Level& level, const Selection& selection) {
    CellRect bounds = selection.cells.bounds();
    for (const EntityId id : selection.entities) {
        const Cell cell = level.entities.find(id)->cell();
        bounds = enclosing(bounds, spanning(cell, cell));
    }
    return bounds;
}

std::vector<Entity> selected_entities(const Level& level, const Selection& selection) {
    std::vector<Entity> entities;
    entities.reserve(selection.entities.size());
    for (const EntityId id : selection.entities) entities.push_back(*level.entities.find(id));
    return entities;
}

Fragment copy_selection(const Level& level, const Selection& selection, const GameDefinition& game) {
    const CellRect bounds = intersection(bounds_of(level, selection), level.tiles.bounds());
    if (bounds.empty()) return {};
    Fragment fragment{Grid<std::optional<Tile>>(bounds.size())};
    selection.cells.for_each([&](Cell cell) { fragment.tiles[cell - bounds.begin] = level.tiles[cell]; });
    const GridTransform to_corner{.shift = bounds.begin * -1};
    for (const Entity& entity : selected_entities(level, selection)) {
        if (entity.kind() != EntityKind::Player)
            fragment.entities.add(entity.kind(), moved_thing(entity, to_corner, game));
    }
    return fragment;
}

Fragment transformed(const Fragment& fragment, GridTransform turn, const GameDefinition& game) {
    if (fragment.tiles.bounds().empty()) return fragment;
    const CellRect turned_bounds = turn(fragment.tiles.bounds());
    turn.shift = turn.shift - turned_bounds.begin;
    Fragment turned{Grid<std::optional<Tile>>(turned_bounds.size())};
    for_each_cell(fragment.tiles.bounds(),
                  [&](Cell cell) { turned.tiles[turn(cell)] = fragment.tiles[cell]; });
    fragment.entities.for_each(
        [&](const Entity& entity) { turned.entities.add(entity.kind(), moved_thing(entity, turn, game)); });
    return turned;
}

void paste(Transaction& edit, const Fragment& fragment, Cell corner) {
    std::vector<Paint> paints;
    for_each_cell(fragment.tiles.bounds(), [&](Cell cell) {
        if (const auto tile = fragment.tiles[cell]) paints.push_back({cell + corner, *tile});
    });
    Selection pasted;
    lay_cells(edit, std::move(paints), pasted);

    std::vector<Entity> entities;
    fragment.entities.for_each([&](const Entity& entity) {
        Entity placed = moved_thing(entity, {.shift = corner}, edit.game());
        if (edit.level().tiles.contains(placed.cell())) entities.push_back(std::move(placed));
    });
    pasted.entities = edit.add(std::move(entities));
    edit.select(std::move(pasted));
}

void delete_selection(Transaction& edit) {
    const Selection old = edit.selection();
    edit.select({});
    edit.remove(old.entities);
    const Tiles& tiles = edit.level().tiles;
    paint(edit, old.room                      ? plan_rock(tiles, old.cells)
                : is_walled(tiles, old.cells) ? plan_ground(tiles, old.cells)
                                              : paints_of(old.cells, Tile::Floor));
}

void duplicate_selection(Transaction& edit) {
    const CellRect bounds =
        intersection(bounds_of(edit.level(), edit.selection()), edit.level().tiles.bounds());
    if (bounds.empty()) return;
    Cell corner = bounds.begin;
    for (const Cell side : kSides) {
        const Cell step{side.x * bounds.size().x, side.y * bounds.size().y};
        const CellRect beside{bounds.begin + step, bounds.end + step};
        if (intersection(beside, edit.level().tiles.bounds()) != beside) continue;
        corner = beside.begin;
        break;
    }
    paste(edit, copy_selection(edit.level(), edit.selection(), edit.game()), corner);
}

bool moves_by_cells(const Selection& selection) {
    const auto keeps_to_cells = [](EntityKind kind) { return is_on_wall(kind) || info_of(kind).has_source; };
    return !selection.cells.empty() ||
           std::ranges::any_of(selection.entities, keeps_to_cells, &EntityId::kind);
}

void move_selection(Transaction& edit, Vec2 by) {
    if (hold_room(edit)) {
        if (const Cell shift = cell_of(by + Vec2{0.5, 0.5}); shift != Cell{})
            move_room(edit, {.shift = shift});
        return;
    }
    const Selection& selection = edit.selection();
    const CellRect bounds = bounds_of(edit.level(), selection);
    const Cell size = edit.level().tiles.size();
    by = {step_within(by.x, bounds.begin.x, bounds.end.x, size.x),
          step_within(by.y, bounds.begin.y, bounds.end.y, size.y)};
    if (moves_by_cells(selection)) {
        const Cell shift = cell_of(by + Vec2{0.5, 0.5});
        if (shift != Cell{}) carry_selection(edit, {.shift = shift});
        return;
    }
    if (length(by) < 1e-9) return;
    std::vector<Entity> entities = selected_entities(edit.level(), selection);
    for (Entity& entity : entities) entity.at = round_position(entity.at + by);
    edit.update(std::move(entities));
}

bool turn_selection(Transaction& edit, GridTransform turn) {
    const bool is_room = hold_room(edit);
    const CellRect bounds = bounds_of(edit.level(), edit.selection());
    if (bounds.empty()) return true;
    if (edit.selection().cells.empty() && edit.selection().entities.size() == 1) {
        const Entity& entity = *edit.level().entities.find(edit.selection().entities.front());
        Entity turned = turn(entity);
        turned.at = entity.at;
        edit.update({std::move(turned)});
        return true;
    }
    turn = turn.about(bounds);
    if (is_room) return move_room(edit, turn);
    const CellRect to = turn(bounds);
    const Cell size = edit.level().tiles.size();
    if (to.size().x > size.x || to.size().y > size.y) return false;
    const Cell inside{std::clamp(to.begin.x, 0, size.x - to.size().x),
                      std::clamp(to.begin.y, 0, size.y - to.size().y)};
    turn.shift = turn.shift + inside - to.begin;
    carry_selection(edit, turn);
    return true;
}

}  // namespace earshot
