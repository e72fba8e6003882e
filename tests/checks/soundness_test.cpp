#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "tests/checks/fixtures.h"
#include "tests/checks/play.h"

// What the solver allows or forbids, tried in the real tick.

namespace earshot {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

/// A corridor from y = 1 to 2, with the player just short of lamps that stand round x = 3.5.
Level corridor_with(const std::vector<Vec2>& lamps) {
    Level level = sketch({"########", "#..@...X", "########"});
    level.entities.of(EntityKind::Player)[0].at = {2.95, 1.5};
    for (const Vec2 lamp : lamps) place(level, EntityKind::Lamp, "green_light", lamp);
    return level;
}

Verdict verdict_on(const Level& level) {
    return solve_progression(level, pack_rules()).verdict;
}

/// Holds a command, facing a point, for ten seconds or until the level ends.
World after_holding(const Level& level, Vec2 target, const Command& command) {
    World world = start_world(level, pack_rules());
    for (int i = 0; i < 10 * kTicksPerSecond && world.progress->outcome == Outcome::Playing; ++i)
        tick_facing(world, target, command);
    return world;
}

TEST(Soundness, HoldingForwardAlongTheWallPassesOneLampInACorridor) {
    Level level = corridor_with({{3.5, 1.5}});
    level.entities.of(EntityKind::Player)[0].at = {1.5, 1.795};
    EXPECT_THAT(solve_progression(level, pack_rules()).obstacles, IsEmpty());
    EXPECT_EQ(after_holding(level, {100, 1.795}, {.forward = 1, .use = true}).progress->outcome,
              Outcome::Finished);
}

TEST(Soundness, LampsThatCanOnlyBeScrapedPastAreAWarning) {
    const Level level = corridor_with({{3.5, 1.3}, {3.5, 1.7}});
    const std::vector<Problem> problems = check_level({level, pack_rules()});
    EXPECT_EQ(count_problems(problems).errors, 0);
    EXPECT_THAT(lines_of(problems), Contains(HasSubstr("lamps almost block the way")));
    EXPECT_TRUE(can_get_past(level, pack_rules(), 4));
}

TEST(Soundness, APlugOfLampsStopsEveryStep) {
    const Level level = corridor_with({{3.5, 1.15}, {3.5, 1.5}, {3.5, 1.85}});
    EXPECT_THAT(lines_of(of_rule(check_level({level, pack_rules()}), "unwinnable")),
                Contains(HasSubstr("error: the level cannot be finished: lamps block the way at 3.5,1.5")));
    EXPECT_FALSE(can_get_past(level, pack_rules(), 4));
}

TEST(Soundness, ScrapingDeepIntoOneLampThrowsABodyPastTheNext) {
    const Level level = corridor_with({{3.374, 1.862}, {3.474, 1.306}, {3.823, 1.089}});
    EXPECT_TRUE(can_get_past(level, pack_rules(), 4.4));
    EXPECT_EQ(verdict_on(level), Verdict::Winnable);
}

TEST(Soundness, RandomLampsAreCalledAPlugOnlyIfTheyAre) {
    const auto between = [](int low, int high) {
        return *rc::gen::resize(100, rc::gen::inRange(low, high)) / 100.0;
    };
    int plugs = 0;
    EXPECT_TRUE(rc::check([&] {
        const Level level = corridor_with({{between(335, 365), between(100, 125)},
                                           {between(335, 365), between(125, 175)},
                                           {between(335, 365), between(175, 200)}});
        // Searching every step is slow.
        if (verdict_on(level) == Verdict::Unwinnable && ++plugs <= 3)
            RC_ASSERT(!can_get_past(level, pack_rules(), 4.1));
    }));
    EXPECT_GE(plugs, 3);
}

TEST(Soundness, UseReachesOverAPlugThatIsNearTheExit) {
    for (const double x : {6.5, 5.5}) {
        const Level level = corridor_with({{x, 1.1}, {x, 1.5}, {x, 1.9}});
        const bool finished = after_holding(level, {9, 1.5}, {.forward = 1, .use = true}).progress->outcome ==
                              Outcome::Finished;
        EXPECT_EQ(finished, x == 6.5);
        EXPECT_EQ(verdict_on(level), finished ? Verdict::Winnable : Verdict::Unwinnable);
    }
}

TEST(Soundness, UseReachesAnExitBetweenTwoCorners) {
    const Level level = sketch({"###", "#@#", "##X"});
    EXPECT_EQ(verdict_on(level), Verdict::Winnable);
    EXPECT_EQ(after_holding(level, {2.5, 2.5}, {.use = true}).progress->outcome, Outcome::Finished);
}

TEST(Soundness, AKeyJustInsideAWallCanBeTaken) {
    for (const double depth : {0.05, 0.15}) {
        Level level = sketch({"#####", "#@G.X", "#####"});
        place(level, EntityKind::Pickup, "gold_key", {1.5, 2 + depth});
        const bool taken = after_holding(level, {1.5, 3}, {.forward = 1}).players[0].has_key(KeyColour::Gold);
        EXPECT_EQ(taken, depth < 0.1);
        EXPECT_EQ(verdict_on(level), taken ? Verdict::Winnable : Verdict::Unwinnable);
    }
}

TEST(Soundness, AnEnemyBehindAPlugCanBeShot) {
    Level level = corridor_with({{3.5, 1.1}, {3.5, 1.5}, {3.5, 1.9}});
    level.tiles[{7, 1}] = Tile::Brick;
    place(level, EntityKind::Enemy, "soldier", {4.5, 1.5});
    EXPECT_EQ(verdict_on(level), Verdict::Winnable);
    EXPECT_EQ(after_holding(level, {9, 1.5}, {.fire = true}).progress->outcome, Outcome::Finished);
}

}  // namespace
}  // namespace earshot
