#include <gmock/gmock.h>

#include "tests/checks/fixtures.h"

namespace earshot {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> messages(const Progression& progression, ObstacleKind kind) {
    std::vector<std::string> found;
    for (const Obstacle& obstacle : progression.obstacles) {
        if (obstacle.kind == kind) found.push_back(obstacle.message);
    }
    return found;
}

std::vector<std::string> why_unwinnable(const Level& level, const Rules& rules = pack_rules()) {
    const Progression progression = solve_progression(level, rules);
    EXPECT_EQ(progression.verdict == Verdict::Winnable, progression.route.has_value());
    std::vector<std::string> reasons = messages(progression, ObstacleKind::Unwinnable);
    EXPECT_EQ(progression.verdict, reasons.empty() ? Verdict::Winnable : Verdict::Unwinnable);
    return reasons;
}

TEST(Solver, StagesOpenInOrderAndTheRouteFetchesEachKey) {
    const Progression progression = solve_progression(sketch({
                                                          "###########",  //
                                                          "#s@.S.g.G.X",  //
                                                          "###v#######",  //
                                                          "###.#######",  //
                                                          "###.#######",  //
                                                          "###########",  //
                                                      }),
                                                      pack_rules());
    std::vector<std::pair<Opener, int>> stages;
    stages.reserve(progression.stages.size());
    for (const Stage& stage : progression.stages) stages.emplace_back(stage.opener, stage.cells);
    EXPECT_THAT(stages, ElementsAre(std::pair(Opener::Start, 3), std::pair(Opener::SilverKey, 4),
                                    std::pair(Opener::GoldKey, 2), std::pair(Opener::Secret, 3)));
    EXPECT_EQ((progression.stage_of[{9, 1}]), 2);
    EXPECT_EQ((progression.stage_of[{0, 0}]), kNoStage);

    std::vector<std::pair<StepKind, double>> steps;
    for (const RouteStep& step : progression.route->steps) steps.emplace_back(step.kind, step.distance);
    using enum StepKind;
    EXPECT_THAT(steps, ElementsAre(std::pair(Start, 0), std::pair(Key, 1), std::pair(Door, 4),
                                   std::pair(Key, 6), std::pair(Door, 8), std::pair(Exit, 9)));
    EXPECT_DOUBLE_EQ(progression.route->seconds, 4.5);
}

TEST(Solver, TheRouteCutsAcrossARoomAndLeavesANeedlessKey) {
    const Level level =
        sketch({"########", "#@....g#", "#......#", "#......#", "#......#", "#......#", "#######X"});
    EXPECT_DOUBLE_EQ(solve_progression(level, pack_rules()).route->length, length({5, 4}));
}

TEST(Solver, SuppliesAreCountedWhereTheRouteMeetsThem) {
    const Level level = sketch({"##########", "#@.a.e.m.X", "##D#######", "##d#######", "##########"});
    const std::vector<SupplyPoint> points = solve_progression(level, pack_rules()).route->supplies;
    ASSERT_EQ(points.size(), 5U);
    // The pistol deals 14.4 at 3 cells; it starts with 32 rounds, and a box holds 16.
    EXPECT_DOUBLE_EQ(points[0].damage, 32 * 14.4);
    EXPECT_DOUBLE_EQ(points[1].damage, 48 * 14.4);
    EXPECT_DOUBLE_EQ(points[2].distance, 4);
    EXPECT_DOUBLE_EQ(points.back().enemy_health, 60);
    EXPECT_DOUBLE_EQ(points.back().healing, 25);
}

TEST(Solver, NamesAKeyBehindItsOwnDoor) {
    EXPECT_THAT(why_unwinnable(sketch({"#######", "#@.G.gX", "#######"})),
                ElementsAre(AllOf(HasSubstr("gold door at 3.5,1.5"), HasSubstr("the door that it opens"))));
}

TEST(Solver, AKeyThatAnEnemyMayDropCounts) {
    const Level level = sketch({"#######", "#@eG..X", "#######"});
    EXPECT_THAT(why_unwinnable(level), ElementsAre(HasSubstr("no gold key")));
    Rules rules = pack_rules();
    rules.enemies[index_named(rules.enemies, "soldier")].drops = {{"gold_key", 0.1}};
    EXPECT_THAT(why_unwinnable(level, rules), IsEmpty());
}

TEST(Solver, NamesASecretThatSealsTheOnlyWay) {
    EXPECT_THAT(why_unwinnable(sketch({"#########", "#@>.....X", "#########"})),
                ElementsAre(HasSubstr("stops at 4.5,1.5")));
    EXPECT_THAT(why_unwinnable(sketch({"#########", "#@>.....X", "###...###", "#########"})), IsEmpty());
}

TEST(Solver, AGuardBehindASecretJamsItAndAPatrolDoesNot) {
    Level level = sketch({"#######", "#@>e..X", "###...#", "#######"});
    EXPECT_THAT(why_unwinnable(level), ElementsAre(HasSubstr("cannot slide")));
    level.entities.of(EntityKind::Enemy)[0].patrol_radius = 2;
    EXPECT_THAT(why_unwinnable(level), IsEmpty());
}

TEST(Solver, ASecretPushedBeforeTheKeyIsTakenIsASoftLock) {
    const Level level = sketch({"#######", "#@>..g#", "#...###", "#G#####", "#.#####", "#X#####"});
    const Progression progression = solve_progression(level, pack_rules());
    EXPECT_EQ(progression.verdict, Verdict::Winnable);
    EXPECT_THAT(messages(progression, ObstacleKind::SoftLock), ElementsAre(HasSubstr("before the gold key")));
}

TEST(Solver, OnlyEnemiesThatMustDieHaveToBeWithinReach) {
    Level level = sketch({"#######", "#@e#.e#", "#X#####"});
    EXPECT_THAT(why_unwinnable(level), IsEmpty());
    EXPECT_THAT(why_unwinnable(with_objective(level, kKillAll)), ElementsAre(HasSubstr("reached or shot")));
    level.entities.of(EntityKind::Enemy)[0].target = true;
    EXPECT_THAT(why_unwinnable(with_objective(level, kKillTargets)), IsEmpty());
    level.tiles[{1, 2}] = Tile::Brick;
    EXPECT_THAT(why_unwinnable(level), ElementsAre(HasSubstr("reached or shot")));
}

TEST(Solver, ThingsBehindOneBlockerAreOneFinding) {
    const Progression progression =
        solve_progression(sketch({"##########", "#@.S.mamm#", "#X########"}), pack_rules());
    EXPECT_THAT(messages(progression, ObstacleKind::Unreachable),
                ElementsAre(HasSubstr("the medkit and 3 other things cannot be reached: the silver door")));
}

TEST(Solver, SaysSoWhenThereAreTooManySecretsToTry) {
    // Each secret may seal the stub beyond it, and none matters.
    std::vector<std::string> lines{"########", "#@######"};
    for (int i = 0; i < 70; ++i) lines.insert(lines.end(), {"#.>...##", "#.######"});
    lines.emplace_back("#X######");
    const Progression progression = solve_progression(sketch(lines), pack_rules());
    EXPECT_NE(progression.verdict, Verdict::Unwinnable);
    EXPECT_THAT(messages(progression, ObstacleKind::SoftLock), Contains(HasSubstr("too many secrets")));
    lines[1] = "#@#####X";
    lines.back() = "########";
    EXPECT_EQ(solve_progression(sketch(lines), pack_rules()).verdict, Verdict::Unwinnable);
}

TEST(Solver, AStoppedSolverClaimsNothing) {
    std::stop_source source;
    source.request_stop();
    const Progression progression =
        solve_progression(sketch({"######", "#@#..X", "######"}), pack_rules(), {}, source.get_token());
    EXPECT_EQ(progression.verdict, Verdict::Undecided);
    EXPECT_THAT(progression.obstacles, IsEmpty());
}

}  // namespace
}  // namespace earshot
