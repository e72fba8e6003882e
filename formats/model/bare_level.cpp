#include "formats/model/bare_level.h"

namespace earshot {

Vec2 open_start(const Tiles& tiles) {
    std::optional<Cell> cramped;
    for (std::size_t i = 0; i < tiles.values().size(); ++i) {
        if (tiles.values()[i] != Tile::Floor) continue;
        const Cell cell = tiles.cell_at(i);
        bool roomy = true;
        for_each_cell(spanning(cell - Cell{1, 1}, cell + Cell{1, 1}),
                      [&](Cell near) { roomy = roomy && tile_at(tiles, near) == Tile::Floor; });
        if (roomy) return centre_of(cell);
        if (!cramped) cramped = cell;
    }
    return centre_of(cramped.value_or(Cell()));
}

Level bare_level(Tiles tiles) {
    Level level = blank_level({3, 3});
    level.entities.of(EntityKind::Player).front().at = open_start(tiles);
    level.tiles = std::move(tiles);
    return level;
}

}  // namespace earshot
