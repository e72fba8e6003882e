#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "editor/analysis/solver/progression.h"
#include "editor/playtest/reports/playtest_state.h"
#include "editor/project/project_session.h"
#include "formats/project/level_file.h"
#include "runtime/core/maths.h"
#include "runtime/sim/fighters.h"
#include "tests/bots/fixtures.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

constexpr auto kFinished = ReplayEnding::Finished;

class EveryStyle : public testing::TestWithParam<BotStyle> {
protected:
    static RunRecord run(Level level, std::optional<Loadout> loadout = {}) {
        return one_run(std::move(level), {GetParam(), "easy", loadout});
    }
};
INSTANTIATE_TEST_SUITE_P(Bot, EveryStyle, testing::ValuesIn(kVeteranStyles),
                         [](const auto& named) { return std::string(name_of(named.param)); });

TEST_P(EveryStyle, FetchesEachKeyForItsDoor) {
    EXPECT_EQ(run(sketch({"#########", "#g.S.@..#", "######G##", "######.##", "######X##"})).ending,
              ReplayEnding::Stuck);
    EXPECT_EQ(run(sketch({"###########", "#g.S.@..Ds#", "######G####", "######.####", "######X####"})).ending,
              kFinished);
}

TEST_P(EveryStyle, KillsATargetThatIsOffItsWay) {
    Level level = with_objective(sketch({"#X#########", "#@...D..e.#", "###########"}), kKillTargets);
    level.entities.of(EntityKind::Enemy).front().target = true;
    const RunRecord record = run(level);
    EXPECT_EQ(record.ending, kFinished);
    EXPECT_EQ(record.kills, 1);
}

TEST_P(EveryStyle, ScrapesPastLampsInAPassage) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed)
        EXPECT_EQ(one_run(sketch({"#########", "#@.l.Dl.#", "#######l#", "#Xl..l..#", "#########"}),
                          {GetParam()}, seed)
                      .ending,
                  kFinished)
            << seed;
}

TEST_P(EveryStyle, FollowsAPassageThatWindsThroughLamps) {
    EXPECT_EQ(run(sketch({"#######", "#..ll##", "#.@#l##", "#..#.##", "####X##"})).ending, kFinished);
}

TEST_P(EveryStyle, GoesRoundLampsThatShutAPassage) {
    Level level = sketch({"#######", "#@....X", "#.###.#", "#.....#", "#######"});
    for (const double y : {1.25, 1.75})
        level.entities.add(EntityKind::Lamp, {.type = "green_light", .at = {3.5, y}});
    EXPECT_EQ(run(level).ending, kFinished);
}

TEST_P(EveryStyle, UsesWhatALampOrADoorStandsBefore) {
    EXPECT_EQ(run(sketch({"######", "#@..##", "#..llX", "######"})).ending, kFinished);
    EXPECT_EQ(run(sketch({"######", "#@..lX", "######"})).ending, kFinished);
    EXPECT_EQ(run(sketch({"#######", "#@D>..#", "####.##", "####X##"})).ending, kFinished);
    EXPECT_EQ(run(sketch({"#######", "#@l>..#", "####.##", "####X##"})).ending, kFinished);
}

TEST_P(EveryStyle, PushesASecretThatHidesTheKey) {
    const RunRecord record = run(sketch({"#########", "#X.G.@#g#", "#####.>..", "#######.#"}));
    EXPECT_EQ(record.ending, kFinished);
    EXPECT_EQ(record.secrets, 1);
}

TEST_P(EveryStyle, LeavesASecretThatWouldShutTheWay) {
    const RunRecord record = run(sketch({"########", "#@>....X", "#.#.####", "#...####", "########"}));
    EXPECT_EQ(record.ending, kFinished);
    EXPECT_EQ(record.secrets, 0);
}

TEST_P(EveryStyle, PushesSecretsInTheOrderThatLeadsOn) {
    Level level = with_objective(sketch({"#############X###", "#.>.l.....>.....#", "#s#...@.#.#.....#",
                                         "#######^#v#######", "#.#.....#.......#", "#.#gd...<.#.....#",
                                         "#.D.l...#.#.....#", "#.#....d#.#.....#", "#################"}),
                                 kKillTargets);
    level.entities.of(EntityKind::Enemy).front().patrol_radius = 2;
    level.entities.of(EntityKind::Enemy).back().target = true;
    EXPECT_EQ(run(level, full_loadout(pack_rules())).ending, kFinished);
}

TEST_P(EveryStyle, NeverPushesASecretOntoItself) {
    // The secrets at 7,9 and 8,8 come to rest corner to corner, where the bot would stand to push them.
    Level level = with_objective(
        sketch({"###################", "#..#...#.....#....#", "#..#...#.....#....#", "#......#.........g#",
                "#..#...<.....#..e.#", "#..#l..#.....#....#", "#G###^##D########.#", "#.e....>.....>....X",
                "##S###D#v#######v##", "#..<...>.....#..s.#", "#..#...#.....#....#", "#..#...#....l<....#",
                "#.l#...#...a.#....#", "#..#.l.#....@#....#", "###################"}),
        kKillTargets);
    level.entities.of(EntityKind::Enemy).front().target = true;
    level.entities.of(EntityKind::Enemy).back().patrol_radius = 2;
    const PreparedLevel prepared = prepared_on(level, {GetParam(), "easy"});
    for (std::uint64_t seed = 1; seed <= 8; ++seed)
        EXPECT_EQ(play_run(prepared, seed)->runs.front().ending, kFinished) << seed;
}

TEST_P(EveryStyle, FindsAmmunitionWhenItHasNone) {
    const Level level =
        with_objective(sketch({"#X##############", "#a....@.D.....e#", "################"}), kKillAll);
    EXPECT_EQ(run(level, only("pistol", Gun{})).ending, kFinished);
}

TEST_P(EveryStyle, SaysSoWhenThereIsNoAmmunition) {
    const RunRecord record =
        run(with_objective(sketch({"#X##############", "#.....@.D.....e#", "################"}), kKillAll),
            only("pistol", Gun{}));
    EXPECT_EQ(record.ending, ReplayEnding::Stuck);
    EXPECT_EQ(record.cause, "out of ammunition");
}

TEST_P(EveryStyle, WinsWithAnyOneWeapon) {
    for (const WeaponRules& weapon : pack_rules().weapons) {
        const Level level =
            sketch({"############", "#@.........#", "#....l...e.#", "#.........e#", "############"});
        EXPECT_EQ(run(level, only(weapon.name)).ending, kFinished) << weapon.name;
    }
}

TEST_P(EveryStyle, BacksAwayBeforeFiringARocket) {
    const Level level = sketch({"##########", "#........#", "#.....@e.#", "#........#", "##########"});
    World world = start_world(level, pack_rules(), {.loadout = only("rocket_launcher")});
    Bot bot(world, 0, GetParam(), 1);
    while (world.progress->outcome == Outcome::Playing && world.now() < 1200) {
        tick(world, bot.command(world));
        for (const Event& event : world.events)
            EXPECT_FALSE(event.kind == EventKind::PlayerHurt && event.other == event.who);
    }
    EXPECT_EQ(world.progress->outcome, Outcome::Finished);
}

TEST_P(EveryStyle, HealsWhenBadlyHurt) {
    World world = start_world(sketch({"########", "#m..@..X", "########"}), pack_rules());
    world.players[0].health = 20;
    Bot bot(world, 0, GetParam());
    while (world.progress->outcome == Outcome::Playing && world.now() < 1200) tick(world, bot.command(world));
    EXPECT_EQ(world.players[0].health, 45);
    EXPECT_EQ(world.progress->outcome, Outcome::Finished);
}

TEST(Bot, OnlyTheExplorerLooksForSecrets) {
    EXPECT_EQ(one_run(skirmish(), {BotStyle::Explorer, "easy"}).secrets, 1);
    EXPECT_EQ(one_run(skirmish(), {BotStyle::Careful, "easy"}).secrets, 0);
}

TEST(Bot, TakesTimeToReactAndToTurnAndNeverCheats) {
    World world = start_world(sketch({"########", "#@...e.#", "########"}), pack_rules());
    Bot bot(world, 0);
    while (world.progress->outcome == Outcome::Playing && world.now() < 1200) {
        const Command command = bot.command(world);
        EXPECT_FALSE(command.fire && world.now() < 10);
        EXPECT_LE(std::abs(wrap_angle(command.view->theta - world.players[0].pose.theta)), 0.16);
        EXPECT_EQ(command.cheats, Cheats{});
        EXPECT_FALSE(command.place);
        tick(world, command);
    }
    EXPECT_EQ(world.progress->outcome, Outcome::Finished);
}

TEST(Bot, FindsItsWayAgainAfterTheWorldIsTurnedBack) {
    World world =
        start_world(skirmish(), pack_rules(), {.difficulty = "easy", .loadout = full_loadout(pack_rules())});
    const Snapshot start = snapshot(world);
    Bot bot(world, 0, BotStyle::Explorer);
    for (const int ticks : {100, 400, 700, 6000}) {
        restore(world, start);
        while (world.progress->outcome == Outcome::Playing && world.now() < ticks)
            tick(world, bot.command(world));
    }
    EXPECT_EQ(world.progress->outcome, Outcome::Finished);
}

TEST(Bot, RoamsFightsAndComesBackInAMatch) {
    const Level arena = sketch({"###########", "#+...#...+#", "#.m..D..a.#", "#+...#...+#", "###########"});
    World world = start_world(arena, pack_rules(), {.match = MatchRole::Server});
    std::vector<Bot> bots;
    for (int slot = 0; slot < 2; ++slot) {
        join_match(world, slot);
        bots.emplace_back(world, slot);
    }
    std::map<EventKind, int> counts;
    while (world.now() < 90 * kTicksPerSecond) {
        tick(world, std::array{bots[0].command(world), bots[1].command(world)});
        for (const Event& event : world.events) ++counts[event.kind];
    }
    EXPECT_GE(counts[EventKind::PlayerDied], 3);
    EXPECT_GT(counts[EventKind::PlayerSpawned], counts[EventKind::PlayerDied]);
    EXPECT_GE(counts[EventKind::PickedUp], 2);
}

// The solver is the independent answer: it knows nothing of how a bot moves.
RC_GTEST_PROP(Bot, FinishesARandomMazeExactlyWhenTheSolverFindsARoute, ()) {
    constexpr std::string_view kLetters = "................#######llDGgv>";
    std::vector<std::string> lines(8, std::string(9, '#'));
    for_each_cell({{1, 1}, {8, 7}}, [&](Cell cell) {
        lines[cell.y][cell.x] =
            kLetters[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, kLetters.size()))];
    });
    lines[1][1] = '@';
    lines[6][8] = 'X';
    const Level level = sketch(lines);
    const bool finished = one_run(level, {BotStyle::Careful}).ending == kFinished;
    RC_LOG() << testing::PrintToString(lines);
    RC_ASSERT(finished == solve_progression(level, pack_rules()).route.has_value());
}

void expect_finished_on_easy(const Path& file) {
    Level level = read_level(file).value().level;
    const Project project = ProjectSession::open(project_folder_of(level, file), {}).value()->project();
    const Loadout loadout =
        loadout_with(project.rules, campaign_loadout(project.rules, project.folder, file).weapons);
    const PreparedLevel prepared = prepare_level(std::move(level), project.rules, project.pictures,
                                                 {.difficulty = "easy", .loadout = loadout})
                                       .value();
    EXPECT_EQ(play_run(prepared, 1)->runs.front().ending, kFinished) << file;
}

class RealLevel : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Bot, RealLevel, testing::Values("depot", "mine", "laboratory"),
                         [](const auto& named) { return named.param; });

TEST_P(RealLevel, IsFinishedOnEasy) {
    EARSHOT_NEEDS_GAME_ASSETS();
    expect_finished_on_easy(game_assets_folder() / "levels" / (GetParam() + ".json"));
}

class SampleLevel : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Bot, SampleLevel, testing::Values("1_sluice", "2_cloister", "3_belfry"),
                         [](const auto& named) { return named.param; });

TEST_P(SampleLevel, IsFinishedOnEasy) {
    expect_finished_on_easy(source_folder() / "samples/campaign" / (GetParam() + ".earshot"));
}

}  // namespace
}  // namespace earshot
