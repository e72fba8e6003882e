#include <gmock/gmock.h>

#include "formats/files/data_folder.h"
#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::HasSubstr;

class Trace : public testing::Test {
protected:
    static constexpr std::string_view kHeader =
        "# seed 0 difficulty normal weapons start level hall.earshot\n";

    Trace() {
        folder.write("assets/levels/config.json",
                     read_file(builtin_pack_folder() / "levels/config.json").value());
        EXPECT_TRUE(write_level(sketch({"########", "#@....e#", "#D######", "#m######", "########"}),
                                folder / "assets/levels/hall.earshot"));
    }

    CliRun play(std::string_view commands, bool solid = true) const {
        Words arguments{"trace", folder / "assets", folder.write("run.commands", commands)};
        if (solid) arguments.emplace_back("--solid-masks");
        return run_cli(arguments);
    }

    TempFolder folder;
};

TEST_F(Trace, PrintsTheStartAndEveryTick) {
    const CliRun run = play(std::string(kHeader) + "2 0 0 0 1 0 0 -1 0\n1 0 0 0 0 0 0 -1 0 1.5 0\n");
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(std::ranges::count(run.out, '\n'), 4);
    EXPECT_THAT(run.out,
                testing::StartsWith(
                    R"({"tick":0,"player":[1.5,1.5,0,100],"weapon":[0,"ready",8,24,1],"keys":0,)"
                    R"("enemies":[[6.5,1.5,0,"idle",60]],"doors":[0],"secrets":[],"lying":[0],"drops":[],)"
                    R"("shots":[],"intel":[0,-1],"notice":"","kills":0,"clock":0,"complete":0})"));
    EXPECT_THAT(run.out,
                HasSubstr(R"({"tick":3,"player":[1.5,1.5,1.5,100],"weapon":[0,"ready",7,24,1],"keys":0,)"
                          R"("enemies":[[6.5,1.5,0,"pain",48]])"));
}

TEST_F(Trace, UsesThePicturesMasksUnlessToldNotTo) {
    const std::string past_the_shoulder =
        std::string(kHeader) + "1 0 0 0 0 0 0 -1 0 0.095 0.03\n1 0 0 0 1 0 0 -1 0\n";
    // A head shot from 5 away takes about 24 of its 60.
    EXPECT_THAT(play(past_the_shoulder).out, HasSubstr(R"("walk",35.9)"));
    const std::string masked = play(past_the_shoulder, false).out;
    EXPECT_THAT(masked.substr(masked.find(R"({"tick":2,)")), HasSubstr(R"("walk",60])"));
}

TEST_F(Trace, ReadsAFileAsPeopleSaveIt) {
    const CliRun clean =
        play("# seed 5 difficulty hard weapons all level hall.earshot\n3 1 0 0 1 0 0 2 0 0.5 0\n");
    const CliRun typed = play(
        "\xEF\xBB\xBF\r\n#Seed\t5  Difficulty HARD weapons All level hall.earshot \r\n\r\n"
        "# A comment\r\n\t3\t+1 0 0  1 0 0 2 0 5e-1 0.0 # and another");
    EXPECT_EQ(clean.status, 0);
    EXPECT_EQ(typed.out, clean.out) << typed.err;
}

TEST_F(Trace, NamesTheLineAndTheCauseOfAFault) {
    const std::string header(kHeader);
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "run.commands: is empty"},
             {"1 0 0 0 0 0 0 -1 0", "line 1: the header is missing"},
             {replaced_once(header, "0", "-1"), "line 1: the seed must be a whole number"},
             {replaced_once(header, "normal", "brutal"), "line 1: the rules have no difficulty \"brutal\""},
             {replaced_once(header, "start", "some"), "weapons must be start or all"},
             {replaced_once(header, "hall", "cellar"), "cellar.earshot"},
             {header + "\n1 2 0 0 0 0 0 -1 0",
              "line 3: forward must be a whole number from -1 to 1, not \"2\""},
             {header + "1 0 0 0 0 0 0 -1", "line 2: weapon_step is missing"},
             {header + "1 0 0 0 0 0 0 -1 0 nan 0", "line 2: theta must be a number"},
             {header + "1 0 0 1 0 0 0 -1 0 1 0", "line 2: turn must be 0"},
             {header + "1 0 0 0 0 0 0 -1 0 1 0 7", "line 2: there is more after pitch"},
             {header + "2160000 0 0 0 0 0 0 -1 0\n1 0 0 0 0 0 0 -1 0",
              "line 3: the run is longer than 2160000 ticks"}}) {
        const CliRun run = play(text);
        EXPECT_EQ(run.status, 2) << text;
        EXPECT_EQ(run.out, "");
        EXPECT_THAT(run.err, HasSubstr(message));
    }
    EXPECT_THAT(run_cli({"trace", folder / "nowhere", folder / "run.commands"}).err,
                HasSubstr("is not a project"));
}

/// In parts, so that each is quick under the sanitizers.
class GameTraces : public testing::TestWithParam<const char*> {};

TEST_P(GameTraces, AgreeOnEveryKeyOfEveryTick) {
    const Path traces = game_assets_folder().parent_path() / "traces";
    if (!std::filesystem::exists(traces)) GTEST_SKIP() << "the game's traces are not in " << traces;
    const CliRun run =
        run_command({"python3", traces / "compare.py", traces, built_program("earshot"), GetParam()});
    EXPECT_EQ(run.status, 0) << run.out << run.err;
    EXPECT_THAT(run.out, testing::ContainsRegex("[1-9][0-9]* of [0-9]+ agree"));
}

INSTANTIATE_TEST_SUITE_P(Runs, GameTraces, testing::Values("[a-c]*", "d*", "[e-k]*", "l*", "m*", "[!a-m]*"));

}  // namespace
}  // namespace earshot
