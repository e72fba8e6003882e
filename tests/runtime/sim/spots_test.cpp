#include "tests/runtime/sim/scene.h"

namespace earshot {
namespace {

testing::AssertionResult is_at(std::optional<Vec2> spot, Vec2 expected) {
    if (!spot) return testing::AssertionFailure() << "no spot";
    if (distance(*spot, expected) < 1e-9) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "at " << spot->x << ", " << spot->y;
}

TEST(Spots, AnApproachEndsAtThreeQuartersOfFarButNeverInADoorway) {
    const auto spot = [](const char* line) {
        Scene scene(sketch({line}));
        scene.world.terrain.force_doors(true);
        return choose_approach_spot(scene.world, scene.enemy(), scene.player().pose.at);
    };
    EXPECT_TRUE(is_at(spot("@.......e"), {0.5 + 0.75 * 4.5, 0.5}));
    EXPECT_FALSE(spot("@..D....e"));
    EXPECT_FALSE(spot("@.#.....e"));
}

TEST(Spots, AnEnemyInItsBandStandsStillExceptInADoorway) {
    for (const auto& [line, walks] : {std::pair{"@.....", false}, {"@..D..", true}}) {
        Level level = sketch({line});
        level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = {3.5, 0.5}});
        Scene scene(level);
        scene.run(50);
        EXPECT_EQ(scene.enemy().state, EnemyState::Walk);
        EXPECT_EQ(scene.enemy().pose.at != scene.enemy().post.at, walks) << line;
    }
}

TEST(Spots, BackingOffTurnsAsideFromAWallRightFirst) {
    const auto spot = [](const std::vector<std::string>& lines) {
        const Scene scene(sketch(lines));
        return choose_back_off_spot(scene.world, scene.enemy(), scene.player().pose.at);
    };
    const Vec2 aside{0.75 * std::cos(1.2), 0.75 * std::sin(1.2)};
    EXPECT_TRUE(is_at(spot({"...", "@e.", "..."}), {2.25, 1.5}));
    EXPECT_TRUE(is_at(spot({"...", "@e#", "..."}), {1.5 + aside.x, 1.5 + aside.y}));
    EXPECT_TRUE(is_at(spot({"...", "@e#"}), {1.5 + aside.x, 1.5 - aside.y}));
    EXPECT_FALSE(spot({"@e"}));
}

TEST(Spots, ASidestepTriesFullThenHalfThenTheOtherSideAndRemembersIt) {
    // The first draws from these states are 0.00006 and 0.7502. The soldier faces -x, so its right is -y.
    constexpr std::uint32_t kFlips = 1;
    constexpr std::uint32_t kKeeps = 0xC000'0000;
    for (const auto& [rows, y, random, to, side] : {std::tuple{3, 1.5, kFlips, 2.5, -1},
                                                    {3, 1.5, kKeeps, 0.5, 1},
                                                    {2, 1.1, kFlips, 1.6, -1},
                                                    {2, 1.5, kFlips, 0.5, 1},
                                                    {2, 1.2, kKeeps, 0.7, 1}}) {
        std::vector<std::string> lines(rows, "....");
        lines[1] = "@..e";
        const Scene scene(sketch(lines));
        scene.enemy().pose.at.y = y;
        scene.enemy().random = random;
        EXPECT_TRUE(is_at(choose_sidestep_spot(scene.world, scene.enemy(), {0.5, y}), {3.5, to})) << to;
        EXPECT_EQ(scene.enemy().sidestep_side, side) << to;
    }
}

TEST(Spots, CoverIsTheNearestClearPlaceOutOfSightAndWithNoneAnEnemyFightsOn) {
    Scene scene(sketch({"@...e...", "#####...", "........"}));
    // Two spots are 2 away. The one at the lower angle comes out a last bit farther.
    const auto spot = [](double angle) { return Vec2{4.5 + 2 * std::cos(angle), 0.5 + 2 * std::sin(angle)}; };
    ASSERT_LT(distance(spot(kPi / 4), {4.5, 0.5}), distance(spot(kPi / 8), {4.5, 0.5}));
    EXPECT_TRUE(is_at(choose_cover(scene.world, scene.enemy(), {0.5, 0.5}), spot(kPi / 4)));
    Scene open(sketch({"@...e..."}));
    open.wound(42);
    open.run(15);
    EXPECT_EQ(open.next_change(), "16: walk > attack, took its turn to attack");
}

TEST(Lamps, AnEnemySetsOffAlongTheTangentOnTheSideOfItsAim) {
    Scene scene(sketch({"@..l.e"}));
    scene.enemy().pose.at = {4.2, 0.3};
    ASSERT_TRUE(plan_route(scene.world, scene.enemy(), {0.5, 0.3}));
    target_route(scene.world, scene.enemy());
    const double tangent = std::atan2(0.2, -0.7) + std::asin((0.2 + 0.165 + 0.02) / std::hypot(0.7, 0.2));
    const double touching = std::sqrt(0.7 * 0.7 + 0.2 * 0.2 - 0.385 * 0.385);
    EXPECT_TRUE(is_at(scene.enemy().step_target,
                      Vec2{4.2, 0.3} + Vec2{std::cos(tangent), std::sin(tangent)} * touching));
    scene.enemy().pose.at = {3.95, 0.3};
    target_route(scene.world, scene.enemy());
    EXPECT_NEAR(distance(scene.enemy().step_target, scene.enemy().pose.at), 0.5, 1e-9);
}

TEST(Lamps, CostMoreAsFarAsTheLevelsWidestEnemyReaches) {
    // The sub-cell's centre is 0.4 from the lamp. A soldier reaches 0.365, and a demon 0.45.
    for (const auto& [line, cost] : {std::pair{"@...ee", 1}, {"@...ed", 5}}) {
        Level level = sketch({line});
        level.entities.add(EntityKind::Lamp, {.at = {2.25, 0.65}});
        EXPECT_EQ(entry_cost(Scene(level).world.paths.marks({4, 0})), cost) << line;
    }
}

}  // namespace
}  // namespace earshot
