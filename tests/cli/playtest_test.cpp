#include <gmock/gmock.h>

#include <csignal>

#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/current_folder.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

class PlaytestCommand : public testing::Test {
protected:
    PlaytestCommand() { write_level(sketch({"########", "#@.D..eX", "########"}), level).value(); }

    CliRun playtest(const Words& options) const {
        return run_cli(Words{"playtest", level, "--json"}.then(options));
    }

    TempFolder folder;
    /// Reports name their files from there.
    CurrentFolder current{folder.path()};
    Path level = folder / "hall.earshot";
};

TEST_F(PlaytestCommand, ARecordedRunReplaysToItsHash) {
    const Json runs =
        *playtest({"--runs", "2", "--seed", "40", "--bot", "Rusher", "--record", folder / "runs"})
             .json()
             .find("runs");
    ASSERT_EQ(runs.items.size(), 2);
    const Json& run = runs.items[1];
    EXPECT_EQ(run.find("seed")->number, 41);
    EXPECT_EQ(run.find("outcome")->text, "finished");
    const Json again = run_cli({"replay", run.find("replay")->text, "--json"}).json();
    for (const char* key : {"ticks", "outcome", "hash"})
        EXPECT_EQ(again.find(key)->text, run.find(key)->text);
}

TEST_F(PlaytestCommand, AMergedBatchGoesOnOnItsOwnTerms) {
    const Path kept = folder.write("a.json", playtest({"--runs", "2", "--difficulty", "hard"}).out);
    EXPECT_EQ(playtest({"--merge", kept, "--runs", "1", "--seed", "3"}).out,
              playtest({"--runs", "3", "--difficulty", "hard", "--jobs", "1"}).out);
}

TEST_F(PlaytestCommand, AFirstTimerIsTypicalAndOtherBotsExpertUnlessASkillIsGiven) {
    const auto player = [&](std::vector<std::string> options) {
        options.insert(options.end(), {"--runs", "1"});
        const Json results = playtest(std::move(options)).json();
        return results.find("bot")->text + " " + results.find("skill")->text;
    };
    EXPECT_EQ(player({}), "first-timer typical");
    EXPECT_EQ(player({"--bot", "careful"}), "careful expert");
    EXPECT_EQ(player({"--bot", "rusher", "--skill", "Novice"}), "rusher novice");
    EXPECT_THAT(playtest({"--skill", "hero"}).err, testing::HasSubstr("neither a skill nor a file"));

    const Path skill = folder / "club.skill.json";
    ASSERT_EQ(playtest({"--runs", "6", "--record", folder / "runs"}).status, 0);
    EXPECT_EQ(run_cli({"fit-skill", folder / "runs", "-o", skill}).status, 0);
    EXPECT_EQ(player({"--skill", skill.string()}), "first-timer club");
}

TEST_F(PlaytestCommand, ReportsHoldNoAbsolutePaths) {
    const Path page = folder / "page.html";
    const auto expect_none = [&](const Words& options) {
        const CliRun run = playtest(Words{"--report", page}.then(options));
        EXPECT_EQ(run.json().find("report")->text, "page.html");
        EXPECT_FALSE(run.out.contains(folder.path().filename().string())) << run.out;
        EXPECT_FALSE(read_file(page)->contains(folder.path().filename().string()));
    };
    expect_none({"--runs", "1", "--record", folder / "runs", "--compare", level});
    expect_none({"--replays", folder / "runs"});
    write_level(sketch({"#####", "#+.+#", "#####"}), folder / "arena.earshot").value();
    level = folder / "arena.earshot";
    expect_none({"--runs", "1", "--players", "2", "--frags", "1"});
}

TEST_F(PlaytestCommand, ASlipIsRefusedBeforeAnyRun) {
    const CliRun run = playtest({"--difficulty", "eazy", "--record", folder / "runs"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, testing::HasSubstr("easy"));
    EXPECT_FALSE(is_present(folder / "runs"));
}

TEST_F(PlaytestCommand, CtrlCShowsTheRunsSoFar) {
    Process process({built_program("earshot"), "playtest", level, "--runs", "100000", "--jobs", "1",
                     "--record", folder / "runs"},
                    {}, folder / "log");
    ASSERT_TRUE(eventually([&] { return is_present(folder / "runs/hall-1.replay"); }));
    process.signal(SIGINT);
    EXPECT_EQ(process.wait(), 2);
    EXPECT_THAT(process.output(),
                testing::AllOf(testing::HasSubstr("Finished"), testing::HasSubstr("stopped early")));
}

TEST_F(PlaytestCommand, AnArenaGetsMatchesAndFiguresForEachSpawnPoint) {
    EXPECT_THAT(playtest({"--players", "3"}).err, testing::HasSubstr("no spawn points"));
    write_level(sketch({"#######", "#+.a.+#", "#..#..#", "#+...+#", "#######"}), level).value();
    const Json results = playtest({"--runs", "2", "--seed", "5", "--players", "3", "--frags", "2"}).json();
    ASSERT_EQ(results.find("runs")->items.size(), 2);
    EXPECT_EQ(results.find("runs")->items[1].find("seed")->number, 6);
    EXPECT_EQ(results.find("runs")->items[1].find("outcome")->text, "finished");
    EXPECT_EQ(results.find("players")->items.size(), 3);
    ASSERT_EQ(results.find("spawns")->items.size(), 4);
    EXPECT_GE(results.find("spawns")->items[0].find("chosen")->number, 2);
    EXPECT_EQ(playtest({"--record", folder / "runs"}).status, 2);
}

}  // namespace
}  // namespace earshot
