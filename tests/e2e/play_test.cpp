#include <gmock/gmock.h>

#include <csignal>

#include "formats/project/level_file.h"
#include "tests/e2e/driver/virtual_desktop.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

class PlayProgramTest : public testing::Test {
protected:
    PlayProgramTest() {
        // The exit is on the player's right.
        Level level = sketch({"###", "#@#", "#X#"});
        level.settings.name = "Cell";
        level.entities.of(EntityKind::Player)[0].theta = 0.6;
        EXPECT_TRUE(write_level(level, file));
    }

    VirtualDesktop desktop{{400, 300}};
    std::string file = desktop.home() / "cell.earshot";
};

TEST_F(PlayProgramTest, PlaysALevelFromBriefingToResultsWithNoAudioDevice) {
    const std::string replay = desktop.home() / "run.replay";
    Process play = desktop.launch("earshot-play", {file, "--record", replay}, {"SDL_AUDIODRIVER=none"});
    ASSERT_TRUE(desktop.wait_for_title(play, "Cell (briefing)")) << play.output();
    desktop.click({200, 150});
    ASSERT_TRUE(desktop.wait_for_title(play, "Cell - Earshot"));
    EXPECT_TRUE(desktop.pointer_is_grabbed());
    EXPECT_TRUE(eventually([&] { return desktop.screenshot()[{17, 276}] == rgba(240, 72, 56); }))
        << "no health cross";

    desktop.press("Escape");
    ASSERT_TRUE(desktop.wait_for_title(play, "(paused)"));
    EXPECT_FALSE(desktop.pointer_is_grabbed());
    desktop.press("Escape");
    ASSERT_TRUE(desktop.wait_for_title(play, "Cell - Earshot"));

    desktop.xdotool({"mousemove_relative", "190", "0", "keydown", "e"});
    ASSERT_TRUE(desktop.wait_for_title(play, "(results)"));
    desktop.press("Return");
    EXPECT_EQ(play.wait(), 0);
    EXPECT_THAT(play.output(), testing::MatchesRegex("earshot-play: there is no audio device[^\n]*\n"));

    Process rerun = desktop.launch("earshot", {"replay", replay});
    EXPECT_EQ(rerun.wait(), 0);
    EXPECT_THAT(rerun.output(), testing::HasSubstr("finished"));
}

TEST_F(PlayProgramTest, WritesItsRecordingOnCtrlCAndOnSigterm) {
    for (const int signal : {SIGINT, SIGTERM}) {
        const std::string replay = desktop.home() / (std::to_string(signal) + ".replay");
        Process play = desktop.launch("earshot-play", {file, "--record", replay});
        ASSERT_TRUE(desktop.wait_for_title(play, "(briefing)")) << play.output();
        desktop.press("Return");
        ASSERT_TRUE(desktop.wait_for_title(play, "Cell - Earshot"));
        play.signal(signal);
        EXPECT_EQ(play.wait(), 0);
        Process rerun = desktop.launch("earshot", {"replay", replay});
        EXPECT_EQ(rerun.wait(), 0) << rerun.output();
    }
}

TEST_F(PlayProgramTest, LetsGoOfTheMouseWithTheFocusAndEndsOnClose) {
    Process play = desktop.launch("earshot-play", {file});
    ASSERT_TRUE(desktop.wait_for_title(play, "(briefing)")) << play.output();
    desktop.press("Return");
    ASSERT_TRUE(desktop.wait_for_title(play, "Cell - Earshot"));
    desktop.take_focus();
    ASSERT_TRUE(desktop.wait_for_title(play, "(paused)"));
    EXPECT_FALSE(desktop.pointer_is_grabbed());
    desktop.request_close();
    EXPECT_EQ(play.wait(), 0);
}

TEST_F(PlayProgramTest, ABadFileOrOptionIsNamedAndEndsWithTwo) {
    const std::string broken = desktop.home().write("broken.earshot", "{");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{broken}, "broken.earshot"},
        {{file, "--difficulty", "brutal"}, "easy, normal, hard"},
        {{}, "LEVEL"}};
    for (const auto& [arguments, message] : cases) {
        Process play = desktop.launch("earshot-play", arguments);
        EXPECT_EQ(play.wait(), 2);
        EXPECT_THAT(play.output(), testing::HasSubstr(message));
    }
}

}  // namespace
}  // namespace earshot
