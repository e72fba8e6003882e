#include <semaphore>

#include "editor/playtest/reports/playtest_state.h"
#include "editor/playtest/runs/recorded_runs.h"
#include "editor/playtest/runs/results_json.h"
#include "runtime/replay/replay_file.h"
#include "tests/bots/fixtures.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::HasSubstr;

PreparedLevel hard_skirmish() {
    return prepared_on(skirmish(), {.difficulty = "hard"});
}

PlaytestResults played(const PreparedLevel& prepared, std::uint64_t seed, int runs, int jobs = 1) {
    return play_batch(prepared, {seed, runs, jobs}).value();
}

std::int64_t heat_in_all(const PlaytestResults& results, HeatKind kind) {
    std::int64_t sum = 0;
    for (const auto& [cell, heat] : results.heat) sum += heat[static_cast<std::size_t>(kind)];
    return sum;
}

TEST(Playtest, JobsChangeNothingAndEachSeedPlaysItsOwnWay) {
    const PreparedLevel prepared = hard_skirmish();
    const PlaytestResults alone = played(prepared, 7, 4);
    EXPECT_EQ(played(prepared, 7, 4, 3), alone);
    EXPECT_EQ(alone.runs[2], play_run(prepared, 9)->runs.front());
    EXPECT_NE(alone.runs[0].hash, alone.runs[1].hash);
}

TEST(Playtest, BatchesKeptAsJsonMergeIntoTheWholeBatch) {
    const PreparedLevel prepared = hard_skirmish();
    PlaytestResults total = prepared.empty_results();
    for (const std::uint64_t seed : {3, 1}) {
        const std::string text = print_json(results_json(prepared, played(prepared, seed, 2)));
        ASSERT_TRUE(merge_results(total, parse_results(text, "a.json").value(), "a.json"));
    }
    EXPECT_EQ(total, played(prepared, 1, 4));
}

TEST(Playtest, MergingRefusesOtherTermsAndRepeatedSeeds) {
    const PlaytestResults before = played(hard_skirmish(), 1, 1);
    PlaytestResults total = before;
    const auto refusal = [&](const PreparedLevel& prepared, std::uint64_t seed) {
        return describe(merge_results(total, played(prepared, seed, 1), "b.json").error());
    };
    Level moved = skirmish();
    moved.entities.of(EntityKind::Enemy).front().at.x += 1;
    EXPECT_THAT(refusal(hard_skirmish(), 1), HasSubstr("b.json: has the run with seed 1"));
    EXPECT_THAT(refusal(prepared_on(skirmish()), 2), HasSubstr("on normal, not on hard"));
    EXPECT_THAT(refusal(prepared_on(moved, {.difficulty = "hard"}), 2), HasSubstr("another version"));
    EXPECT_EQ(total, before);
}

TEST(Playtest, WordsAndNotesMakeNoNewVersion) {
    Level level = skirmish();
    level.settings.name = "Another name";
    level.settings.objectives.front().text = "In other words";
    level.entities.add(EntityKind::Note, {.text = "Too easy?"});
    EXPECT_TRUE(plays_the_same(level, skirmish()));
    EXPECT_EQ(prepared_on(level).terms, prepared_on(skirmish()).terms);
    level.settings.objectives.clear();
    EXPECT_FALSE(plays_the_same(level, skirmish()));
}

TEST(Playtest, ANewBatchReplacesTheOneUnderWay) {
    std::counting_semaphore<> woken(0);
    PlaytestState board([&] { woken.release(); });
    const PlaytestInput subject{skirmish(), hard_skirmish().rules};
    board.weapons = BotWeapons::Start;
    board.runs = kMaxRuns;
    board.play(subject, "hard");
    board.runs = 2;
    board.first_seed = 7;
    board.play(subject, "hard");
    while (!board.collect()) woken.acquire();
    EXPECT_FALSE(board.busy());
    EXPECT_EQ(board.done(), 2 * std::ssize(skill_presets()));
    EXPECT_EQ(board.shown()->results.runs, played(*board.shown()->prepared, 7, 2).runs);
}

TEST(Playtest, DamagedResultsNameThePlace) {
    const PreparedLevel prepared = hard_skirmish();
    Json document = results_json(prepared, played(prepared, 1, 1));
    document.find("runs")->items[0].set("outcome", Json::string("won"));
    EXPECT_THAT(parse_results(print_json(document), "a.json").error().place, HasSubstr("runs[0].outcome"));
    EXPECT_THAT(parse_results("{}", "a.json").error().cause, HasSubstr("does not hold"));
}

TEST(Playtest, HeatAddsUpToTheRuns) {
    const PlaytestResults results = played(prepared_on(skirmish(), {BotStyle::Rusher, "hard"}), 1, 4);
    int ticks = 0;
    double damage = 0;
    for (const RunRecord& run : results.runs) {
        ticks += run.ticks;
        damage += run.damage;
    }
    ASSERT_GT(results.count(ReplayEnding::Died), 0);
    EXPECT_EQ(heat_in_all(results, HeatKind::Movement), ticks);
    EXPECT_EQ(heat_in_all(results, HeatKind::Deaths), results.count(ReplayEnding::Died));
    EXPECT_NEAR(static_cast<double>(heat_in_all(results, HeatKind::Damage)) / kHeatPerHealth, damage, 0.5);
    EXPECT_EQ(heat_in_all(results, HeatKind::Alerts), 4 * 4);
    EXPECT_EQ(results.course.front(), (TimeSample{4, 400, 4 * 32}));
}

TEST(Playtest, FindsWhatNoRunReached) {
    const PreparedLevel prepared = prepared_on(skirmish(), {BotStyle::Careful, "easy"});
    const PlaytestFindings findings = summarise_playtest(prepared, played(prepared, 1, 2));
    ASSERT_EQ(findings.of(HotspotKind::Untaken).size(), 1);
    EXPECT_EQ(findings.of(HotspotKind::Untaken)[0].at, centre_of({1, 6}));
    ASSERT_EQ(findings.of(HotspotKind::Unentered).size(), 1);
    EXPECT_EQ(findings.of(HotspotKind::Unentered)[0].at, centre_of({2, 6}));
}

TEST(Playtest, TellsStuckFromALongWalkBackAndFromATimeout) {
    const std::string wall(76, '#');
    const Level long_way = sketch({wall, "X.G@" + std::string(70, '.') + "g#", wall});
    const RunRecord walked = one_run(long_way);
    EXPECT_EQ(walked.ending, ReplayEnding::Finished);
    EXPECT_GT(walked.ticks, 2 * kStuckTicks);
    EXPECT_EQ(one_run(long_way, {.max_ticks = 100}).ending, ReplayEnding::Timeout);

    const PreparedLevel shut = prepared_on(sketch({"######", "X.G.@#", "######"}));
    const std::vector<Hotspot> stuck = summarise_playtest(shut, played(shut, 1, 2)).of(HotspotKind::Stuck);
    ASSERT_EQ(stuck.size(), 1);
    EXPECT_EQ(stuck[0].text, "2 runs: no way on");
}

TEST(Playtest, AStoppedBatchKeepsTheRunsThatEnded) {
    const PreparedLevel prepared = hard_skirmish();
    std::stop_source stop;
    int ended = 0;
    const auto on_run = [&] {
        if (++ended == 2) stop.request_stop();
    };
    EXPECT_EQ(play_batch(prepared, {.runs = 1000, .jobs = 1, .on_run = on_run}, stop.get_token()),
              played(prepared, 1, 2));
}

TEST(Playtest, RecordedRunsLoadAsTheSameResults) {
    const TempFolder folder;
    const PreparedLevel prepared = hard_skirmish();
    const PlaytestResults live = play_batch(prepared, {1, 3, 2, folder / "runs", "skirmish"}).value();
    folder.write("runs/torn.replay", read_file(live.runs[0].replay).value().substr(0, 200));
    const LoadedRuns loaded = load_replays(prepared, find_replays(std::array{folder.path()}).value());
    ASSERT_EQ(loaded.skipped.size(), 1);
    EXPECT_THAT(loaded.skipped[0].file, HasSubstr("torn"));
    EXPECT_EQ(loaded.results.heat, live.heat);
    EXPECT_EQ(loaded.results.course, live.course);
    EXPECT_EQ(loaded.results.taken, live.taken);
    EXPECT_EQ(loaded.results.pacing, live.pacing);
    for (std::size_t i = 0; i < live.runs.size(); ++i) {
        RunRecord expected = live.runs[i];
        expected.player = "the first-timer bot";
        EXPECT_EQ(loaded.results.runs[i], expected);
    }
}

TEST(Playtest, APersonsRunIsMarkedForCheatsOrAnotherVersionAndRefusedForAnotherLevel) {
    const TempFolder folder;
    const PreparedLevel prepared = prepared_on(skirmish());
    World world = start_world(prepared.level, prepared.rules);
    Replay replay{.bundle = prepared.bundle, .tester = "Ada"};
    const Command command{.forward = 1, .cheats = {.god = true}};
    for (int i = 0; i < 30; ++i) {
        tick(world, command);
        replay.commands.push_back(command);
    }
    end_replay(replay, world);
    const std::array files{folder.write("first.replay", encode_replay(replay).value())};

    Level later = skirmish();
    later.tiles[{1, 3}] = Tile::Brick;
    EXPECT_EQ(describe_run(load_replays(prepared_on(later), files).results.runs.at(0)),
              "first (Ada): stopped at 0:00 [cheats, another version]");
    EXPECT_THAT(load_replays(prepared_on(sketch({"###", "#@X", "###"})), files).skipped.at(0).cause,
                HasSubstr("another level"));
}

// The figures are the worked examples of Newcombe's two papers of 1998 in Statistics in Medicine.
TEST(Statistics, RatesAgreeWithPublishedIntervals) {
    EXPECT_NEAR(estimate_rate(81, 263).low, 0.2553, 1e-4);
    EXPECT_NEAR(estimate_rate(81, 263).high, 0.3662, 1e-4);
    EXPECT_EQ(estimate_rate(0, 20).low, 0);
    EXPECT_NEAR(estimate_rate(0, 20).high, 0.1611, 1e-4);
    const Estimate change = rate_difference(estimate_rate(48, 80), estimate_rate(56, 70));
    EXPECT_NEAR(change.low, 0.0524, 1e-4);
    EXPECT_NEAR(change.high, 0.3339, 1e-4);
}

TEST(Statistics, MeansUseStudentsTable) {
    // Each mean has a variance of 0.5, so the error is 1, with 8 degrees of freedom.
    const Estimate change =
        mean_difference(std::vector<double>{1, 2, 3, 4, 5}, std::vector<double>{4, 5, 6, 7, 8}).value();
    EXPECT_NEAR(change.low, 3 - 2.306, 0.002);
    EXPECT_FALSE(mean_difference(std::vector<double>{1, 2}, std::vector<double>{4, 5, 6, 7, 8}));
    EXPECT_DOUBLE_EQ(quantile_of({4, 1, 3, 2}, 0.5), 2.5);
}

TEST(Statistics, AComparisonClaimsOnlyWhatTheRunsShow) {
    const auto finishing = [](int finished, int runs) {
        PlaytestResults results;
        for (int i = 0; i < runs; ++i)
            results.runs.push_back({.ending = i < finished ? ReplayEnding::Finished : ReplayEnding::Died});
        return results;
    };
    EXPECT_EQ(compare_results(finishing(6, 10), finishing(8, 10))[0].significance,
              Significance::WithinChance);
    EXPECT_EQ(compare_results(finishing(600, 1000), finishing(800, 1000))[0].significance,
              Significance::BeyondChance);
    EXPECT_EQ(compare_results(finishing(0, 3), finishing(3, 3))[0].significance, Significance::TooFewRuns);
    EXPECT_EQ(percent_text(0.998), "99.8%");
}

TEST(Report, LevelTextStaysTextAndNothingIsFetched) {
    const std::string hostile = R"(</title><script>alert("x")</script>&)";
    Rules rules = pack_rules();
    Level level = skirmish();
    for (Entity& enemy : level.entities.of(EntityKind::Enemy)) enemy.type = hostile;
    rules.enemies.front().name = level.settings.objectives.front().text = hostile;
    level.entities.of(EntityKind::Pickup).back().type = hostile;
    const PreparedLevel prepared =
        prepare_level(level, rules, nullptr, {BotStyle::Rusher, "hard", only("chainsaw")}).value();
    const BaselineResults earlier{hostile, played(prepared, 1, 2)};
    ASSERT_GT(earlier.results.count(ReplayEnding::Died), 0);
    const std::string page = playtest_report(hostile, prepared, earlier.results, &earlier).value();
    EXPECT_THAT(
        page,
        HasSubstr(
            "<h1>Playtest: &#60;/title&#62;&#60;script&#62;alert(&#34;x&#34;)&#60;/script&#62;&#38;</h1>"));
    EXPECT_FALSE(page.contains("<script"));
    EXPECT_THAT(page, HasSubstr("Killed by &#60;/title"));
    for (std::size_t at = page.find("href=\""); at != std::string::npos; at = page.find("href=\"", at + 1))
        EXPECT_THAT(page.substr(at + 6, 5), testing::AnyOf("data:", "#pict"));
}

TEST(Rooms, PassagesAndDoorsPartThem) {
    const Rooms rooms =
        find_rooms(sketch({"###########", "#..#..##..#", "#..D......#", "###########"}).tiles);
    EXPECT_EQ(rooms.list.size(), 3);
    EXPECT_EQ((rooms.room_of[{6, 2}]), kNoRoom);
}

}  // namespace
}  // namespace earshot
