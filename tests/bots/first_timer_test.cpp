#include <gtest/gtest.h>

#include "editor/analysis/bots/bot_profile.h"
#include "editor/playtest/runs/results_json.h"
#include "editor/playtest/runs/skill_file.h"
#include "editor/playtest/runs/tester_skill.h"
#include "runtime/core/maths.h"
#include "runtime/replay/replay_file.h"
#include "runtime/sim/fighters.h"
#include "tests/bots/fixtures.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

using testing::HasSubstr;

PreparedLevel for_first_timers(Level level, const Skill& skill = typical_skill()) {
    return prepared_on(std::move(level),
                       {.style = BotStyle::FirstTimer, .difficulty = "easy", .skill = skill});
}

/// Gives how many of the runs found a secret.
int expect_always_finished(Level level, int runs = 3, const Skill& skill = typical_skill()) {
    const PlaytestResults results =
        play_batch(for_first_timers(std::move(level), skill), {.runs = runs, .jobs = 1}).value();
    EXPECT_EQ(results.count(ReplayEnding::Finished), runs);
    return runs - static_cast<int>(std::ranges::count(results.runs, 0, &RunRecord::secrets));
}

TEST(FirstTimer, TriesDeadEndsThatTheCarefulBotKnowsToSkip) {
    const Level level = sketch({"#########", "#.D.@.D.X", "#.#######", "#.......#", "#########"});
    const auto runs_in_dead_end = [&](BotStyle style) {
        const PreparedLevel prepared = prepared_on(level, {style});
        int runs = 0;
        for (int seed = 1; seed <= 8; ++seed) runs += play_run(prepared, seed)->heat.contains({1, 2}) ? 1 : 0;
        return runs;
    };
    EXPECT_EQ(runs_in_dead_end(BotStyle::Careful), 0);
    EXPECT_GT(runs_in_dead_end(BotStyle::FirstTimer), 0);
    EXPECT_LT(runs_in_dead_end(BotStyle::FirstTimer), 8);
}

TEST(FirstTimer, GoesBackToALockedDoorOnceItHasTheKey) {
    // The way back takes longer than the time after which a bot counts as stuck.
    const std::string wall(75, '#');
    expect_always_finished(sketch({"####" + wall, "X.G@" + std::string(73, '.') + "g#", "####" + wall}), 1);
}

TEST(FirstTimer, GoesBackForAMedkitThatItSawAndForNoneThatItDidNot) {
    const auto health_at_exit = [](const std::string& row) {
        World world = start_world(sketch({"##############", row, "##############"}), pack_rules());
        Bot bot(world, 0, BotStyle::FirstTimer, 1);
        while (world.progress->outcome == Outcome::Playing && world.now() < 3000) {
            if (world.players[0].pose.at.x > 10)
                world.players[0].health = std::min(
                    world.players[0].health, world.players[0].picked_up_at == kNever ? 20 : kFullHealth);
            tick(world, bot.command(world));
        }
        EXPECT_EQ(world.progress->outcome, Outcome::Finished);
        return world.players[0].health;
    };
    EXPECT_EQ(health_at_exit("#..@.m.......X"), 45);
    EXPECT_EQ(health_at_exit("#mD@.........X"), 20);
}

TEST(FirstTimer, NoticesSomeCracksInPassingAndNoneOutOfSight) {
    const int found = expect_always_finished(
        sketch({"##########", "#@.......#", "####v###.#", "####.###.#", "####.###.#", "########X#"}), 12);
    EXPECT_GT(found, 0);
    EXPECT_LT(found, 12);
    EXPECT_EQ(expect_always_finished(sketch({"########", "#@....X#", "########", "##>..###", "########"})),
              0);
}

TEST(FirstTimer, SearchesTheWallsWhenItCannotGoOn) {
    const Level level =
        sketch({"################", "#@.....D.....###", "#......#.....G.X", "##v#############",
                "#...############", "#g..############", "#...############", "################"});
    EXPECT_EQ(expect_always_finished(level, 6, skill_presets()[0]), 6);
}

TEST(FirstTimer, SearchesTheWallsBeforeItPushesAPillarThatHidesNothing) {
    // The pillar would slide into the mouth of the nook that holds the way on.
    const Level level = sketch({"###########", "####......#", "##...<..@.#", "##v#......#", "#X.########",
                                "##.########", "###########"});
    expect_always_finished(level, 16);
}

TEST(FirstTimer, FindsTheLastEnemyInAHallWiderThanItsSight) {
    Level level = with_objective(blank_level({40, 40}), kKillAll);
    level.tiles[{0, 1}] = Tile::Exit;
    level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = {37.5, 30.5}});
    expect_always_finished(level, 1);
}

TEST(FirstTimer, FindsTheWayThroughAMazeAndWandersInItsDeadEnds) {
    constexpr int kSide = 17;
    Level level = blank_level({kSide, kSide});
    std::ranges::fill(level.tiles.values(), Tile::Concrete);
    BotRandom rng(1);
    for_each_cell({{}, {kSide / 2, kSide / 2}}, [&](Cell node) {
        const Cell cell = node * 2 + Cell{1, 1};
        const bool joins_left = node.y == 0 || (node.x > 0 && rng.below(2) == 0);
        level.tiles[cell] = Tile::Floor;
        if (node != Cell{}) level.tiles[cell - (joins_left ? Cell{1, 0} : Cell{0, 1})] = Tile::Floor;
    });
    level.entities.of(EntityKind::Player).front().at = {1.5, 1.5};
    level.tiles[{kSide - 1, kSide - 2}] = Tile::Exit;
    const auto share_wandering = [&](BotStyle style) {
        const PlaytestResults results =
            play_batch(prepared_on(level, {style}), {.runs = 4, .jobs = 1}).value();
        EXPECT_EQ(results.count(ReplayEnding::Finished), 4);
        double share = 0;
        for (const RunRecord& run : results.runs)
            share += run.wayfinding.value().wandering_ticks / (4.0 * run.ticks);
        return share;
    };
    EXPECT_GT(share_wandering(BotStyle::FirstTimer), 0.1);
    EXPECT_EQ(share_wandering(BotStyle::Careful), 0);
}

TEST(FirstTimer, ScrapesPastLampsThatItMeets) {
    expect_always_finished(sketch({"#########", "#@.l.Dl.#", "#######l#", "#Xl..l..#", "#########"}));
}

TEST(FirstTimer, GivesUpOnALevelThatCannotBeFinished) {
    const RunRecord run =
        play_run(for_first_timers(sketch({"#######", "X.G.@.#", "#######"})), 1)->runs.front();
    EXPECT_EQ(run.ending, ReplayEnding::Stuck);
    EXPECT_EQ(run.cause, "no way on");
}

TEST(FirstTimer, FightsInAMatchFromAnySlot) {
    World world =
        start_world(sketch({"###########", "#+...#...+#", "#.m..D..a.#", "#+...#...+#", "###########"}),
                    pack_rules(), {.match = MatchRole::Server});
    for (const int slot : {0, 1}) join_match(world, slot);
    Bot first(world, 0, BotStyle::FirstTimer);
    Bot second(world, 1, BotStyle::FirstTimer);
    while (world.now() < 40 * kTicksPerSecond)
        tick(world, std::array{first.command(world), second.command(world)});
    for (const int slot : {0, 1}) EXPECT_NE(world.players[slot].landed_hit_at, kNever) << slot;
}

/// Five fights, each behind a door and followed by a quiet walk with supplies.
Level gauntlet() {
    std::vector<std::string> rows{"##", "##", "#@", "##", "##"};
    for (int room = 0; room < 5; ++room) {
        const std::array<const char*, 5> parts{"##############", "#......#######",
                                               room % 2 == 0 ? "D....e...ma..." : "D.....d..ma...",
                                               "#......#######", "##############"};
        for (std::size_t y = 0; y < rows.size(); ++y) rows[y] += parts[y];
    }
    for (std::size_t y = 0; y < rows.size(); ++y) rows[y] += y == 2 ? "X" : "#";
    return with_objective(sketch(rows), kKillAll);
}

/// With nothing in them to say who played.
std::vector<Replay> unlabelled_replays(const Skill& skill, int runs) {
    const PreparedLevel prepared = for_first_timers(gauntlet(), skill);
    std::vector<Replay> replays(runs);
    for (int i = 0; i < runs; ++i) {
        play_run(prepared, i + 1, &replays[i]);
        replays[i].bot.clear();
    }
    return replays;
}

TEST(Skill, FittingRecoversEachPresetFromItsOwnReplays) {
    for (const Skill& preset : skill_presets()) {
        const Skill fitted =
            fit_skill(unlabelled_replays(preset, 24), {.bot_runs = 3, .jobs = 1}).value().skill;
        for (const SkillFigure& figure : kSkillFigures) {
            const auto gap = [&](const Skill& skill) {
                return std::abs(skill.*figure.value - fitted.*figure.value);
            };
            EXPECT_EQ(std::ranges::min(skill_presets(), {}, gap).name, preset.name) << describe(fitted);
        }
    }
}

/// A player with no bot in it: it waits, then shoots wide by turns from where it stands, and never reloads.
Replay scripted_replay(int wait_ticks, double miss_degrees, std::uint64_t seed) {
    const PreparedLevel prepared =
        for_first_timers(sketch({"#########", "#.......#", "#@.....dX", "#.......#", "#########"}));
    Replay replay{.bundle = prepared.bundle, .start = prepared.start};
    replay.start.seed = seed;
    World world = start_world(prepared.level, prepared.rules, replay.start);
    while (world.now() < wait_ticks + 2 * kTicksPerSecond) {
        const double aim = bearing(world.enemies[0].pose.at - world.players[0].pose.at);
        const Command command{.view = ViewAngles{aim + radians(seed % 2 == 0 ? miss_degrees : -miss_degrees)},
                              .fire = world.now() >= wait_ticks};
        tick(world, command);
        record_tick(replay, world, command);
    }
    end_replay(replay, world);
    return replay;
}

TEST(Skill, IsFittedToAFolderOfPeoplesRunsEachCountedOnce) {
    const TempFolder folder;
    for (int seed = 0; seed < 6; ++seed) {
        const std::string bytes = encode_replay(scripted_replay(60, 3, seed)).value();
        for (const char* copy : {"ann/", "copies/"})
            folder.write(copy + std::to_string(seed) + ".replay", bytes);
    }
    folder.write("broken.replay", "no");
    const TesterSkill fitted =
        fit_skill_to_files(std::array{folder.path()}, {.bot_runs = 3, .jobs = 1}).value();
    EXPECT_EQ(fitted.fit.runs, 6);
    EXPECT_EQ(fitted.skipped.size(), 1);
    EXPECT_NEAR(fitted.fit.skill.reaction_seconds, 1, 0.2);
    EXPECT_THAT(fitted.fit.skill.aim_error_degrees, testing::AllOf(testing::Gt(3), testing::Lt(8)));
    EXPECT_LT(fitted.fit.skill.movement, 0.1);
    EXPECT_THAT(unfitted_warning(fitted.fit), HasSubstr("too little to tell thrift"));
    EXPECT_EQ(fit_skill_to_files(std::array{folder.path()}, {.bot_runs = 3, .jobs = 3})->fit.skill,
              fitted.fit.skill);
}

TEST(Skill, IsNotFittedToRunsWithNoFight) {
    Replay walk;
    play_run(for_first_timers(sketch({"#####", "#@..X", "#####"})), 1, &walk);
    EXPECT_THAT(fit_skill(std::array{walk}).error().cause, HasSubstr("too little fighting"));
}

TEST(Skill, AFileReadsBackAndAFaultInItIsNamed) {
    const Skill skill{"testers", 0.71, 3.25, 0.1, 0};
    const std::string text = skill_file_text(skill);
    EXPECT_EQ(parse_skill_file("\xEF\xBB\xBF" + text, "f").value(), skill);
    EXPECT_THAT(describe(parse_skill_file(replaced_once(text, "0.1", "1.5"), "f").error()),
                HasSubstr("movement"));
    EXPECT_THAT(parse_skill_file("[]", "f").error().cause, HasSubstr("does not hold a skill"));
    EXPECT_EQ(find_skill("Novice").value(), skill_presets()[0]);
    EXPECT_THAT(find_skill("novis").error().advice, HasSubstr("novice, typical, expert"));
}

TEST(Skill, IsOneOfABatchsTermsAndIsExpertInABatchThatNamesNone) {
    const Level level = sketch({"#####", "#@..X", "#####"});
    const PreparedLevel prepared = for_first_timers(level, {"testers", 0.71, 3.25, 0.1, 0});
    Json json = results_json(prepared, play_run(prepared, 1).value());
    PlaytestResults kept = parse_results(print_json(json), "").value();
    EXPECT_EQ(settings_of(kept.terms, pack_rules()).skill, prepared.skill);
    EXPECT_THAT(merge_results(kept, *play_run(for_first_timers(level), 2), "").error().cause,
                HasSubstr("at the skill typical, not testers"));
    json.erase("skill");
    EXPECT_EQ(parse_results(print_json(json), "")->terms.skill, expert_skill());
}

}  // namespace
}  // namespace earshot
