#include "editor/versions/merge/prefab_merge.h"

#include "editor/analysis/solver/naming.h"
#include "editor/versions/merge/entity_merge.h"
#include "formats/prefab/piece.h"

namespace earshot {
namespace {

std::optional<Tile> tile_in(const Piece& piece, Cell cell) {
    const auto found = piece.tiles.find(cell);
    return found == piece.tiles.end() ? std::nullopt : std::optional(found->second);
}

/// With no cells, so that no thing counts as buried. The levels that use the prefab find those that are.
Level level_of_things(const Piece& piece) {
    return {.tiles = Tiles({1, 1}), .entities = piece.things};
}

Entities resolved_things(MergedEntities things, MergeSide side) {
    for (const MergeConflict& conflict : things.conflicts) {
        std::vector<Entity>& list = things.entities.of(*conflict.kind);
        const auto found = std::ranges::find(list, conflict.number, &Entity::number);
        if (const std::optional<Entity>& wanted = conflict.values[side].thing) {
            *found = *wanted;
            found->number = conflict.number;
        } else {
            list.erase(found);
        }
    }
    return std::move(things.entities);
}

}  // namespace

MergedPrefab merge_prefabs(const Fragment& base, const Sides<Fragment>& sides, const Rules& rules) {
    const Piece was = piece_of(base, rules.game);
    const Sides<Piece> now{piece_of(sides.ours, rules.game), piece_of(sides.theirs, rules.game)};
    Sides<Piece> merged;
    merged.ours.bounds = now.ours.bounds == was.bounds ? now.theirs.bounds : now.ours.bounds;
    merged.theirs.bounds = now.theirs.bounds == was.bounds ? now.ours.bounds : now.theirs.bounds;
    std::vector<MergeConflict> conflicts;
    const auto summary_of = [&](std::optional<Tile> tile) {
        return tile ? std::string(name_of(*tile, rules.game)) : std::string("deleted");
    };
    for_each_cell(enclosing(now.ours.bounds, now.theirs.bounds), [&](Cell cell) {
        const auto old = tile_in(was, cell);
        const auto ours = tile_in(now.ours, cell);
        const auto theirs = tile_in(now.theirs, cell);
        if (ours != old && theirs != old && ours != theirs) {
            conflicts.push_back({.subject = "both sides painted this cell",
                                 .at = centre_of(cell),
                                 .values = {{.summary = summary_of(ours)}, {.summary = summary_of(theirs)}}});
        }
        const Sides<std::optional<Tile>> wanted{ours == old ? theirs : ours, theirs == old ? ours : theirs};
        for (const MergeSide side : kBothSides) {
            if (!wanted[side]) continue;
            merged[side].tiles[cell] = *wanted[side];
            merged[side].bounds = enclosing(merged[side].bounds, spanning(cell, cell));
        }
    });

    const Level before = level_of_things(was);
    const MergedEntities things =
        merge_entities(before, {level_of_things(now.ours), level_of_things(now.theirs)}, before.tiles, rules);
    conflicts.insert(conflicts.end(), things.conflicts.begin(), things.conflicts.end());
    const auto fragment_with = [&](MergeSide side, Entities entities) {
        return fragment_of({merged[side].tiles, merged[side].bounds, std::move(entities)}, rules.game);
    };
    MergedPrefab result{.fragment = fragment_with(MergeSide::Ours, things.entities),
                        .conflicts = std::move(conflicts)};
    for (const MergeSide side : kBothSides)
        result.resolved[side] = fragment_with(side, resolved_things(things, side));
    return result;
}

}  // namespace earshot
