#include <gmock/gmock.h>

#include "formats/platform/platform.h"
#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// ESC, BEL, CR, LF, DEL and the C1 form of ESC [. A name on Windows can hold only the last two.
std::string_view hostile_name() {
    constexpr std::string_view kName = "a\x1B]0;x\a\r\nforged\x7F\u009B";
    return platform::is_file_name(kName) ? kName : kName.substr(kName.find("forged"));
}

void expect_harmless(const CliRun& run) {
    const std::string all = run.out + run.err;
    EXPECT_THAT(all, testing::HasSubstr("forged"));
    for (const char* control : {"\x1B", "\a", "\r", "\nforged", "\x7F", "\u009B"})
        EXPECT_THAT(all, testing::Not(testing::HasSubstr(control)));
}

class ControlCharacters : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(write_level(sketch({"#####", "#@..X", "#####"}), level)); }

    TempFolder folder;
    std::string stem = (folder / hostile_name()).string();
    std::string level = stem + ".earshot";
};

TEST_F(ControlCharacters, InAFileNameReachNeitherOutputOfAnyCommand) {
    const std::vector<Words> commands{
        {"info", level},
        {"check", level},
        {"check", folder.path(), "--json"},
        {"check", level, "--fix"},
        {"check", stem + "absent.earshot"},
        {"render", level, "-o", stem + ".png", "--size", "64x64"},
        {"playtest", level, "--runs", "1", "--report", stem + ".html"},
        {"info", level, stem},
        {"new", stem + "2.earshot"},
        {"convert", level, stem + ".tmj"},
        {"export", level, "--to", "game", "-o", stem, "--name", "a"},
        {"history", level},
    };
    for (const Words& command : commands) {
        SCOPED_TRACE(testing::PrintToString(command));
        expect_harmless(run_cli(command));
    }
}

TEST_F(ControlCharacters, AreEscapedInJsonAndReadBackWhole) {
    EXPECT_EQ(run_cli({"check", level, "--json"}).json().find("levels")->items.at(0).find("file")->text,
              level);
}

TEST_F(ControlCharacters, DoNotComeOutOfTheEditorOrThePlayer) {
    expect_harmless(run_cli({stem + "absent.earshot"}, "earshot-editor"));
    expect_harmless(run_cli({stem + "absent.earshot"}, "earshot-play"));
    expect_harmless(run_cli({level, "--project", stem}, "earshot-play"));
}

}  // namespace
}  // namespace earshot
