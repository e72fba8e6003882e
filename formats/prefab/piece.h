#pragma once

#include <set>
#include <span>

#include "formats/model/fragment.h"
#include "formats/model/game_definition.h"
#include "formats/model/grid_transform.h"
#include "formats/model/level_patch.h"

namespace earshot {

/// The cells and things of a prefab, in any coordinates: those of a level, or its own, which count from its
/// origin. It never holds the exit, the player start or anything that only the editor sees.
struct Piece {
    std::map<Cell, Tile> tiles;
    CellRect bounds;
    Entities things;

    /// One with no tiles covers all of its bounds.
    bool covers(Cell cell) const { return tiles.empty() ? bounds.contains(cell) : tiles.contains(cell); }
};

/// Whether a prefab can hold things of that kind.
constexpr bool is_prefab_content(EntityKind kind) {
    return kind != EntityKind::Player && !is_editor_only(kind);
}

// Each of these three moves the points that the game declares along with their things.
Piece piece_of(const Fragment& fragment, const GameDefinition& game);
/// Without the names of its things.
Fragment fragment_of(const Piece& piece, const GameDefinition& game);
Piece transformed(const Piece& piece, const GridTransform& move, const GameDefinition& game);
/// What the level has in the cells of `shape`, and the things that stand there, with their ids.
Piece cut_from(const Level& level, const Piece& shape);

struct PieceMerge {
    LevelPatch patch;
    std::size_t kept = 0;  ///< How many of the changes were not made, as `target` had its own there.
};
/// Makes the changes from `from` to `to` in `target`, but for cells and fields that `target` has changed
/// itself. It deletes no thing that `target` has changed, or that is among `spared`. `target` needs a tile
/// for each cell that is to be changed.
PieceMerge merge_changes(const Piece& from, const Piece& to, const Piece& target,
                         const std::set<EntityId>& spared = {});
/// The same for a whole prefab, whose shape becomes that of `to` if that has changed.
Piece with_changes(Piece target, const Piece& from, const Piece& to);

}  // namespace earshot
