#include "editor/document/tools/prefab_edits.h"

#include <fmt/core.h>

#include <ranges>

#include "editor/document/tools/selection_edits.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

bool fits_a_prefab(CellRect bounds) {
    return std::max(bounds.size().x, bounds.size().y) <= kMaxPrefabSide;
}

/// The selected cells, and those of the selected things.
std::vector<Cell> cells_of_selection(const Document& document) {
    std::vector<Cell> cells;
    document.selection().cells.for_each([&](Cell cell) { cells.push_back(cell); });
    for (const EntityId id : document.selection().entities)
        cells.push_back(document.level().entities.find(id)->cell());
    return cells;
}

Piece shape_of_selection(const Document& document) {
    const Tiles& tiles = document.level().tiles;
    Piece shape{.bounds = intersection(bounds_of(document.level(), document.selection()), tiles.bounds())};
    if (document.selection().cells.empty()) return shape;
    for (const Cell cell : cells_of_selection(document)) {
        if (tiles.contains(cell)) shape.tiles[cell] = tiles[cell];
    }
    return shape;
}

/// Floor is no neighbour's too, as a wall may be, and where nothing stands the link can be clicked.
Cell cell_for_link(const Level& level, const Piece& piece) {
    std::set<Cell> taken;
    level.entities.for_each([&](const Entity& entity) { taken.insert(entity.cell()); });
    std::optional<Cell> best;
    const auto rank = [&](Cell cell) {
        return std::pair(taken.contains(cell), level.tiles[cell] != Tile::Floor);
    };
    for_each_cell(piece.bounds, [&](Cell cell) {
        if (piece.covers(cell) && (!best || rank(cell) < rank(*best))) best = cell;
    });
    return best.value_or(piece.bounds.begin);
}

LevelPatch plan_revert(const Level& level, const Instance& instance, const std::set<EntityId>& spared,
                       const GameDefinition& game) {
    const Piece pristine = instance.pristine(game);
    const Piece present = cut_from(level, pristine);
    LevelPatch patch = merge_changes(present, pristine, present, spared).patch;
    std::erase_if(patch.added, [&](const Entity& thing) { return !level.tiles.contains(thing.cell()); });
    return patch;
}

/// Its cells and all that stands in them.
Selection selection_of(const Level& level, const Instance& instance, const Visibility& visibility) {
    Selection selection = selection_in(level,
                                       Region(intersection(instance.bounds(), level.tiles.bounds()),
                                              [&](Cell cell) { return instance.covers(cell); }),
                                       visibility);
    if (instance.made_from->shape.tiles.empty()) selection.cells = {};
    return united(selection, {.entities = {instance.link->id}});
}

}  // namespace

Selection selection_for(const Level& level, EntityId id, const Visibility& visibility) {
    if (id.kind == EntityKind::Instance) {
        for (const Instance& instance : instances_of(level)) {
            if (instance.link->id == id) return selection_of(level, instance, visibility);
        }
    }
    return {.entities = {id}};
}

std::vector<const Instance*> selected_instances(const Document& document, const PrefabLinks& links) {
    std::vector<const Instance*> selected;
    for (const Instance& instance : links.instances()) {
        if (document.selection().contains(instance.link->id)) selected.push_back(&instance);
    }
    if (!selected.empty() || links.instances().empty() || !fits_a_prefab(document.selection().cells.bounds()))
        return selected;
    if (const Instance* round = instance_over(links.instances(), cells_of_selection(document)))
        selected.push_back(round);
    return selected;
}

std::size_t local_changes(const Level& level, const Instance& instance, const GameDefinition& game) {
    return plan_revert(level, instance, {}, game).size();
}

Piece shape_to_apply(const Document& document, const Instance& instance) {
    Piece own = instance.pristine(document.game());
    const Region& cells = document.selection().cells;
    const bool grows =
        !own.tiles.empty() && fits_a_prefab(cells.bounds()) && cells.bounds() != own.bounds &&
        std::ranges::all_of(std::views::keys(own.tiles), [&](Cell cell) { return cells.contains(cell); });
    return grows ? shape_of_selection(document) : own;
}

Result<> make_prefab_of_selection(Document& document, PrefabLinks& links, std::string_view name) {
    const Level& level = document.level();
    Selection selection = document.selection();
    if (!fits_a_prefab(bounds_of(level, selection)))
        return fail("", "", fmt::format("a prefab can be at most {} cells on a side", kMaxPrefabSide));
    Piece piece = cut_from(level, shape_of_selection(document));
    for (const EntityKind kind : kEntityKinds) {
        std::erase_if(piece.things.of(kind),
                      [&](const Entity& thing) { return !selection.contains(thing.id); });
        for (Entity& thing : piece.things.of(kind)) thing.number = 0;
    }
    if (piece.bounds.empty() || (piece.tiles.empty() && piece.things.size() == 0))
        return fail("", "", "a prefab cannot hold notes, room names, the exit or the player start");

    const Cell origin = cell_for_link(level, piece);
    const SharedPrefab prefab = make_prefab(
        fragment_of(transformed(piece, {.shift = origin * -1}, document.game()), document.game()));
    const std::string type(trimmed(name));
    if (auto added = links.add_prefab(type, prefab); !added) return added;

    Transaction edit(document, "Make " + prefab_title(type));
    edit.stand_alone();
    // Prefabs do not nest.
    std::vector<EntityId> inner = selection.entities;
    std::erase_if(inner, [](EntityId id) { return id.kind != EntityKind::Instance; });
    edit.remove(inner);
    std::ranges::copy(edit.add({link_to(type, *prefab, origin)}), std::back_inserter(selection.entities));
    edit.select(std::move(selection));
    edit.commit();
    return {};
}

void revert_instances(Transaction& edit, std::span<const Instance* const> instances,
                      const GameDefinition& game) {
    const std::set<EntityId> spared = things_to_spare(edit.level());
    LevelPatch patch;
    for (const Instance* instance : instances)
        patch.append(plan_revert(edit.level(), *instance, spared, game));
    edit.stand_alone();
    edit.apply(patch);
}

void unlink_instances(Transaction& edit, std::span<const Instance* const> instances) {
    std::vector<EntityId> links;
    links.reserve(instances.size());
    for (const Instance* instance : instances) links.push_back(instance->link->id);
    edit.remove(links);
}

}  // namespace earshot
