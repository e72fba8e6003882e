#pragma once

#include "formats/model/error.h"
#include "formats/tiled/tiled_level.h"

// Which of a map's layers holds its walls, and which cells they cover. The errors have no file.

namespace earshot::tiled {

struct WallLayer {
    const Layer* layer = nullptr;
    bool guessed = false;
    bool named = false;   ///< Its name says that it holds walls.
    bool chosen = false;  ///< By the designer.
    CellRect cells;       ///< The map's, or for an infinite map the least that hold the layer's tiles.
};

Result<WallLayer> find_wall_layer(const Map& map, const WallChoice& choice);
std::vector<std::string> tile_layer_names(const Map& map);

/// Calls `visit` with each cell that has a tile, and its gid.
template <class Visit>
void for_each_tile(const Layer& layer, Visit visit) {
    for (const Chunk& chunk : layer.chunks) {
        auto gid = chunk.gids.begin();
        for_each_cell(chunk.cells, [&](Cell cell) {
            if ((*gid & kGidBits) != 0) visit(cell, *gid);
            ++gid;
        });
    }
}

}  // namespace earshot::tiled
