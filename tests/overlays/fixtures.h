#pragma once

#include <gmock/gmock.h>

#include "editor/analysis/queries/scene.h"
#include "formats/game/rules_file.h"
#include "tests/runtime/world/random_map.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {

/// Half the time a cell's centre, where rays pass exactly through corners.
inline Vec2 any_point_in(Cell cell) {
    if (any_between(0, 2) == 0) return centre_of(cell);
    return corner_of(cell) + Vec2{any_between(5, 16) / 20.0, any_between(5, 16) / 20.0};
}

/// A random map with the player and up to `enemies` guards, each on a floor cell of their own.
inline Level any_peopled_level(int enemies) {
    Level level = any_level();
    const Cell start = any_cell(level.tiles.size());
    level.tiles[start] = Tile::Floor;
    level.entities.of(EntityKind::Player).front().at = any_point_in(start);
    std::vector<Cell> taken{start};
    for (int i = 0; i < enemies; ++i) {
        const Cell cell = any_cell(level.tiles.size());
        if (std::ranges::count(taken, cell) > 0) continue;
        taken.push_back(cell);
        level.tiles[cell] = Tile::Floor;
        const std::vector<EnemyRules>& types = pack_rules().enemies;
        level.entities.add(
            EntityKind::Enemy,
            {.type = types[any_between(0, static_cast<int>(types.size()))].name, .at = any_point_in(cell)});
    }
    return level;
}

/// Runs the first half second, in which guards open the doors beside them, with the player out of the level.
inline World settled_world(const Level& level, const Rules& rules, const StartOptions& options = {}) {
    World world = start_world(level, rules, options);
    world.players[0].present = false;
    for (int i = 0; i < 32; ++i) tick(world);
    world.players[0].present = true;
    return world;
}

}  // namespace earshot
