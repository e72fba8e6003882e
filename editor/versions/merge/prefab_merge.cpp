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

}  // namespace

MergedPrefab merge_prefabs(const Fragment& base, const Sides<Fragment>& sides, const Rules& rules) {
    const Piece was = piece_of(base, rules.game);
    const Sides<Piece> now{piece_of(sides.ours, rules.game), piece_of(sides.theirs, rules.game)};
    Piece merged{.bounds = now.ours.bounds == was.bounds ? now.theirs.bounds : now.ours.bounds};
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
        if (const auto tile = ours == old ? theirs : ours) {
            merged.tiles[cell] = *tile;
            merged.bounds = enclosing(merged.bounds, spanning(cell, cell));
        }
    });

    const Level before = level_of_things(was);
    MergedEntities things =
        merge_entities(before, {level_of_things(now.ours), level_of_things(now.theirs)}, before.tiles, rules);
    merged.things = std::move(things.entities);
    conflicts.insert(conflicts.end(), things.conflicts.begin(), things.conflicts.end());
    return {fragment_of(merged, rules.game), std::move(conflicts)};
}

}  // namespace earshot
