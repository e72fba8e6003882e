#include "runtime/core/maths.h"
#include "runtime/world/collision.h"
#include "runtime/world/noise.h"
#include "runtime/world/point_index.h"
#include "runtime/world/sight.h"
#include "runtime/world/wall_ray.h"
#include "tests/runtime/world/random_map.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

EARSHOT_PROPERTY(Noise, EqualsABruteForceFlood) {
    const Level level = any_level();
    const bool open = any_between(0, 2) == 1;
    const Cell source = any_cell(level.tiles.size());
    const int range = any_between(0, 12);
    Grid<int> steps(level.tiles.size(), -1);
    if (range > 0) steps[source] = 0;
    for (int step = 1; step <= range; ++step) {
        for_each_cell(steps.bounds(), [&](Cell cell) {
            const bool passable = level.tiles[cell] == Tile::Floor || (open && is_door(level.tiles[cell]));
            const auto reached = [&](Cell side) { return steps.value_or(cell + side, -1) == step - 1; };
            if (passable && steps[cell] < 0 && std::ranges::any_of(kSides, reached)) steps[cell] = step;
        });
    }
    Terrain terrain(level);
    terrain.force_doors(open);
    NoiseFlood flood;
    flood.spread(terrain, {1, 1}, 20);
    flood.spread(terrain, source, range);
    for_each_cell(steps.bounds(), [&](Cell cell) {
        RC_ASSERT(flood.steps_to(cell).value_or(-1) == steps[cell]);
        const std::vector<Cell> route = flood.route_to(cell);
        RC_ASSERT(std::ssize(route) == steps[cell] + 1);
        for (int i = 0; i < std::ssize(route); ++i) RC_ASSERT(steps[route[i]] == i);
    });
}

/// Whether the segment runs through the inside of the cell; nothing if it only touches a corner. The ends are
/// odd sixteenths, so every product is exact.
std::optional<bool> crosses(Vec2 from, Vec2 to, Cell cell) {
    if (!spanning(cell_of(from), cell_of(to)).contains(cell)) return false;
    if (from == to) return true;
    std::vector<double> sides;
    for_each_cell({cell, cell + Cell{2, 2}},
                  [&](Cell corner) { sides.push_back(dot(corner_of(corner) - from, right_of(to - from))); });
    const auto [low, high] = std::ranges::minmax(sides);
    if (low == 0 || high == 0) return std::nullopt;
    return low < 0 && high > 0;
}

EARSHOT_PROPERTY(Sight, AgreesWithExactGeometry) {
    const Level level = any_level();
    const Terrain terrain(level);
    const auto any_point = [&] { return corner_of(any_cell(terrain.size() * 8)) / 8 + Vec2{0.0625, 0.0625}; };
    for (int i = 0; i < 10; ++i) {
        const Vec2 from = any_point();
        const Vec2 to = any_point();
        bool cut = false;
        bool grazed = false;
        for_each_cell(level.tiles.bounds(), [&](Cell cell) {
            if (level.tiles[cell] == Tile::Floor) return;
            cut = cut || crosses(from, to, cell) == true;
            grazed = grazed || !crosses(from, to, cell).has_value();
        });
        const Sightline line = trace_sight(terrain, from, to);
        if (cut || !grazed) RC_ASSERT(line.visible == !cut);
        if (!line.visible) RC_ASSERT(crosses(from, to, *line.blocked_at).value_or(true));
    }
}

EARSHOT_PROPERTY(Sight, IsTheSameWhateverCellIsTriedFirst) {
    Terrain terrain(any_level());
    terrain.force_doors(any_between(0, 2) == 1);
    // Quarters, so that lines often run along the sides of cells and through their corners.
    const auto any_point = [&] { return corner_of(any_cell(terrain.size() * 4)) / 4; };
    for (int i = 0; i < 5; ++i) {
        const Vec2 from = any_point();
        const Vec2 to = any_point();
        const bool visible = trace_sight(terrain, from, to).visible;
        bool same = sees(terrain, from, to) == visible;
        for_each_cell({{-1, -1}, terrain.size() + Cell{1, 1}},
                      [&](Cell blocker) { same = same && sees(terrain, from, to, blocker) == visible; });
        RC_ASSERT(same);
    }
}

TEST(Terrain, KnowsWhatIsNearADoorWhileDoorsAndSecretsMove) {
    Level level = sketch({"#D####", ".#....", "######"});
    level.entities.add(EntityKind::Secret, {.at = {1.5, 1.5}, .direction = {1, 0}});
    Terrain terrain(level);
    for (const SecretPhase phase : {SecretPhase::Sliding, SecretPhase::Moved, SecretPhase::Hidden}) {
        terrain.set_secret(0, phase, 0, 0);
        terrain.force_doors(phase == SecretPhase::Moved);
        for_each_cell(level.tiles.bounds(),
                      [&](Cell cell) { EXPECT_EQ(terrain.near_door(cell), cell.x <= 2 && cell.y <= 1); });
        EXPECT_TRUE(terrain.empty({0, 1}));
    }
}

TEST(Geometry, APositionsCellIsItsFloor) {
    for (const double value :
         {0.0, -0.0, 0.5, -0.5, 3.0, -3.0, -1e-300, std::nextafter(7.0, 0.0), -1e9 - 0.25})
        EXPECT_EQ(floor_to_int(value), std::floor(value));
}

TEST(Sight, StepsInYThroughACorner) {
    const Terrain terrain(sketch({".#", ".."}));
    EXPECT_TRUE(sees(terrain, {0.5, 0.5}, {1.5, 1.5}));
    EXPECT_EQ(trace_sight(terrain, {1.5, 1.5}, {0.5, 0.5}).blocked_at, (Cell{1, 0}));
}

TEST(Sight, RoundingCanTakeALinePastACornerOnTheXSide) {
    // In doubles, half a step in x comes to less than one and a half in y, though they are equal.
    const double x = std::abs(1 / (1 / std::sqrt(10.0)));
    const double y = std::abs(1 / (3 / std::sqrt(10.0)));
    ASSERT_LT(0.5 * x, 0.5 * y + y);
    EXPECT_TRUE(sees(Terrain(sketch({"..", "..", "#.", ".."})), {0.5, 0.5}, {1.5, 3.5}));
    EXPECT_FALSE(sees(Terrain(sketch({"..", ".#", "..", ".."})), {0.5, 0.5}, {1.5, 3.5}));
}

TEST(Sight, CanMissATargetThatStandsExactlyOnACorner) {
    const Sightline line = trace_sight(Terrain(blank_level({12, 12})), {4.5, 7.5}, {6, 6});
    EXPECT_FALSE(line.visible);
    EXPECT_EQ(line.blocked_at, (Cell{6, 6}));
}

TEST(Sight, ReportsWhereItEndsAndWhatItCrossed) {
    const Terrain terrain(sketch({"...#."}));
    std::vector<Cell> crossed;
    const Sightline line =
        trace_sight(terrain, {1.5, 0.5}, {1e6, 0.5}, [&](Cell cell) { crossed.push_back(cell); });
    EXPECT_NEAR(line.end.x, 3, 1e-9);
    EXPECT_EQ(crossed, (std::vector<Cell>{{1, 0}, {2, 0}, {3, 0}}));
    EXPECT_TRUE(sees(terrain, {2.5, 0.5}, {1, 0}));
    EXPECT_FALSE(sees(terrain, {3.5, 0.5}, {3.6, 0.5}));
}

TEST(Sight, AnEnemysRayEndsOnEnteringThePlayersCellOrRunsOnFromASharedOne) {
    const Terrain terrain(sketch({".....#"}));
    EXPECT_DOUBLE_EQ(sight_ray_length(terrain, {0.5, 0.5}, {3.75, 0.5}), 2.5);
    EXPECT_DOUBLE_EQ(sight_ray_length(terrain, {0.25, 0.5}, {0.75, 0.5}), 1.75);
    EXPECT_DOUBLE_EQ(sight_ray_length(terrain, {4.25, 0.5}, {4.75, 0.5}), 0.75);
}

TEST(WallRay, PassesTheGapOfADoorThatBlocksSight) {
    Terrain terrain(sketch({"#####", "..D.2", "#####"}));
    terrain.set_door(0, 0.5, 0);
    const WallHit panel = cast_wall_ray(terrain, {0.5, 1.75}, {1, 0}, 15);
    EXPECT_EQ(panel.surface, Surface::Door);
    EXPECT_EQ(panel.distance, 2);
    EXPECT_EQ(panel.u, 0.25);
    const WallHit beyond = cast_wall_ray(terrain, {0.5, 1.25}, {1, 0}, 15);
    EXPECT_EQ(beyond.tile, Tile::Brick);
    EXPECT_EQ(beyond.distance, 3.5);
    EXPECT_EQ(beyond.normal, (Cell{-1, 0}));
    EXPECT_EQ(cast_wall_ray(terrain, {0.5, 1.25}, {1, 0}, 15, 0.25).surface, Surface::Door);
    EXPECT_EQ(cast_wall_ray(terrain, {0.5, 1.25}, {1, 0}, 3).surface, Surface::None);
    EXPECT_FALSE(sees(terrain, {0.5, 1.25}, {3.5, 1.25}));
}

TEST(WallRay, IgnoresItsFirstCellAndMeetsNothingOutsideTheMap) {
    const Terrain terrain(sketch({".D.#"}));
    EXPECT_EQ(cast_wall_ray(terrain, {1.25, 0.5}, {1, 0}, 15).distance, 1.75);
    EXPECT_EQ(cast_wall_ray(terrain, {0.5, 0.5}, {-1, 0}, 15).surface, Surface::None);
    EXPECT_EQ(cast_wall_ray(terrain, {6.5, 0.5}, {-1, 0}, 15).distance, 2.5);
}

TEST(WallRay, MeetsASecretsMovingBlock) {
    Terrain terrain(sketch({".....", ".>...", "....."}));
    terrain.set_secret(0, SecretPhase::Sliding, 0.75, 0.75);
    EXPECT_EQ(cast_wall_ray(terrain, {0.5, 1.5}, {1, 0}, 15).distance, 1.25);
    EXPECT_EQ(cast_wall_ray(terrain, {4.5, 1.5}, {-1, 0}, 15).distance, 1.75);
    EXPECT_EQ(cast_wall_ray(terrain, {2.5, 0.5}, {0, 1}, 15).u, 0.75);
    EXPECT_EQ(cast_wall_ray(terrain, {1.5, 0.5}, {0, 1}, 15).surface, Surface::None);
}

TEST(Collision, ABlockedAxisStillLetsTheOtherSlide) {
    const Terrain terrain(sketch({".#", ".#"}));
    EXPECT_EQ(slide_along_walls(terrain, {0.75, 0.5}, {0.875, 0.625}, 0.2), (Vec2{0.75, 0.625}));
    EXPECT_EQ(slide_along_walls(terrain, {0.801, 0.5}, {0.801, 0.625}, 0.2), (Vec2{0.801, 0.625}));
}

TEST(Collision, AStepIntoABodyEndsOnItsEdgeButOneAwayIsFree) {
    EXPECT_EQ(push_out_of_circle({0, 0}, {0.75, 0}, {1, 0}, 0.5), (Vec2{0.5, 0}));
    EXPECT_EQ(push_out_of_circle({0.875, 0}, {0.75, 0}, {1, 0}, 0.5), (Vec2{0.75, 0}));
}

EARSHOT_PROPERTY(PointIndex, FindsEveryNearPointInOrder) {
    const auto any_point = [] { return corner_of(any_cell({60, 60})) / 2 - Vec2{5, 5}; };
    std::vector<Vec2> points(20);
    PointIndex index({20, 20}, 20, 1 << any_between(0, 2));
    for (int i = 0; i < 20; ++i) index.place(i, points[i] = any_point());
    // Asking about the same place after each move finds answers that were kept too long.
    const Vec2 at = any_point();
    for (int move = 0; move < 20; ++move) {
        const Vec2 beside = at + corner_of(any_cell({9, 9})) / 2 - Vec2{2, 2};
        index.place(move, points[move] = move % 4 == 0 ? any_point() : beside);
        for (const double reach : {1.0, 2.0, 6.0}) {
            const std::span<const int> found = index.near(at, reach);
            RC_ASSERT(std::ranges::is_sorted(found));
            for (int i = 0; i < 20; ++i) {
                if (distance(points[i], at) <= reach) RC_ASSERT(std::ranges::count(found, i) == 1);
            }
        }
    }
}

}  // namespace
}  // namespace earshot
