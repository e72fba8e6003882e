#pragma once

#include "editor/versions/merge/conflict.h"
#include "formats/model/alignment.h"

namespace earshot {

struct MergedMap {
    Tiles tiles;  ///< In a conflict it has ours.
    /// From each version's map to this one.
    Alignment from_base;
    Sides<Alignment> from;
    std::vector<MergeConflict> conflicts;
};

/// The lines that either side inserted or deleted, and the cells that either painted.
MergedMap merge_maps(const Level& base, const Sides<Level>& sides, const GameDefinition& game);

}  // namespace earshot
