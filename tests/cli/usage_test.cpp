#include <gmock/gmock.h>

#include <algorithm>

#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"

namespace earshot {
namespace {

TEST(NewCommand, MakesALevelOfThatSizeThatHasNoErrors) {
    const TempFolder folder;
    for (const std::string start : {"open-floor", "Solid-Rock", "arena"}) {
        const Path file = folder / "уровни" / (start + ".earshot");
        ASSERT_EQ(run_cli({"new", file, "--size", "20x17", "--template", start}).status, 0);
        EXPECT_EQ(read_level(file)->level.tiles.size(), (Cell{20, 17}));
        EXPECT_EQ(read_level(file)->level.is_arena(), start == "arena");
    }
    EXPECT_EQ(run_cli({"check", folder.path()}).status, 0);
}

TEST(NewCommand, ReplacesNoFileAndKeepsToTheLimits) {
    const TempFolder folder;
    const Path map = folder.write("maps/pit.txt", "mine");
    EXPECT_EQ(run_cli({"new", folder / "levels/pit.json"}).status, 2);
    EXPECT_EQ(read_file(map), "mine");
    for (const char* size : {"1025x8", "2x8", "8", "8.5x8"})
        EXPECT_EQ(run_cli({"new", folder / "a.earshot", "--size", size}).status, 2) << size;
    EXPECT_FALSE(is_present(folder / "a.earshot") || is_present(folder / "levels"));
    EXPECT_EQ(run_cli({"new", folder / "levels/well.json", "--size", "3x4"}).status, 0);
    EXPECT_EQ(read_file(folder / "maps/well.txt"), "height 3\nwidth 4\n1111\n1001\n1111\n");
}

TEST(Usage, ASlipGetsASuggestionAndStatusTwo) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> slips{
        {{"chekc", "a.earshot"}, "check"},
        {{"query", "nosie", "a.earshot"}, "noise"},
        {{"check", "a.earshot", "--stirct"}, "--strict"},
        {{"render", "a.earshot", "-o", "a.png", "--overlay", "progresion"}, "progression"},
    };
    for (auto [arguments, meant] : slips) {
        arguments.emplace_back("--json");
        const CliRun run = run_cli(arguments);
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, testing::HasSubstr("did you mean \"" + meant + "\"?"));
        EXPECT_TRUE(run.json().find("error")) << meant;
    }
}

TEST(Usage, ColourIsOnlyForATerminalThatWantsIt) {
    const std::string command = built_program("earshot").string() + " info none.earshot";
    const auto on_terminal = [&](const std::string& setting) {
        return run_command({"script", "-qec", command, "/dev/null"}, {"TERM=xterm", setting}).out;
    };
    EXPECT_THAT(on_terminal("NO_COLOR"), testing::StartsWith("\x1B[31mearshot:\x1B[0m none.earshot"));
    EXPECT_THAT(on_terminal("NO_COLOR=1"), testing::StartsWith("earshot: none.earshot"));
    EXPECT_THAT(run_cli({"info", "none.earshot"}).err, testing::StartsWith("earshot: none.earshot"));
}

TEST(Guards, AMapNameNeverLeadsAWriteOutOfTheFolderGiven) {
    const TempFolder folder;
    for (const std::string& name : {std::string("../../out.txt"), (folder / "out.txt").string(),
                                    std::string("a/../../../out.txt"), std::string("../../out.txt\0a", 15)}) {
        Level level = blank_level({3, 3});
        level.settings.map_file = name;
        ASSERT_TRUE(write_level(level, folder / "a.earshot"));
        EXPECT_EQ(run_cli({"export", folder / "a.earshot", "--to", "game", "-o", folder / "game"}).status, 0);
        EXPECT_EQ(read_level(folder / "game/levels/a.json")->level.settings.map_file, "a.txt");
        EXPECT_FALSE(is_present(folder / "out.txt")) << name;
    }
}

TEST(CheckFix, RewritesAFileThatTheGameWouldRefuseForItsForm) {
    const TempFolder folder;
    const Path level = folder / "levels/a.json";
    ASSERT_EQ(run_cli({"new", level, "--size", "3x3"}).status, 0);
    const std::string clean = read_file(level).value();
    folder.write("levels/a.json", "// mine\n" + clean);
    const Path map = folder.write("maps/a.txt", "Height 3\r\nwidth 3\r\n111\r\n101 \r\n111");
    const CliRun before = run_cli({"check", level});
    EXPECT_EQ(before.status, 1);
    std::string said = before.out;
    std::ranges::replace(said, '\n', ' ');  // On Windows, a pattern's dot matches no line break.
    EXPECT_THAT(said, testing::ContainsRegex("error: a.json: line 1: .*comments.*error: a.txt: line 1: "));
    EXPECT_EQ(run_cli({"export", level, "--to", "game", "-o", folder / "game"}).status, 0);
    EXPECT_EQ(read_file(folder / "game/levels/a.json"), clean);
    EXPECT_THAT(run_cli({"check", level, "--fix"}).out, testing::Not(testing::HasSubstr("[file-form]")));
    EXPECT_EQ(read_file(map), "height 3\nwidth 3\n111\n101\n111\n");
    EXPECT_EQ(read_level(level)->level.notes().at(0).text, "mine");
}

}  // namespace
}  // namespace earshot
