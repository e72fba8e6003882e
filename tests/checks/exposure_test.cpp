#include "editor/analysis/solver/exposure.h"

#include <gtest/gtest.h>

#include "tests/checks/random_levels.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

TEST(Exposure, TheBoundsHoldEveryCellFromWhichAnEnemyCanBeHit) {
    int cells = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Level level = random_level(seed);
        if (seed % 2 == 0) level.tiles[{0, 1}] = Tile::Floor;
        for (Entity& enemy : level.entities.of(EntityKind::Enemy))
            enemy.patrol_radius = static_cast<double>(seed % 5);
        const Ground ground(level, pack_rules(), LampPassing::Walking);
        Exposure exposure(level, pack_rules(), ground);
        for (const Entity& enemy : level.enemies()) {
            const EnemyRules& type = pack_rules().enemies[seed % pack_rules().enemies.size()];
            const CellRect bounds = exposure.bounds_exposing(enemy, type);
            for (const Cell cell : exposure.cells_exposing(enemy, type)) {
                ASSERT_TRUE(ground.solid(cell) || bounds.contains(cell)) << "seed " << seed;
                ++cells;
            }
        }
    }
    EXPECT_GT(cells, 1000);
}

}  // namespace
}  // namespace earshot
