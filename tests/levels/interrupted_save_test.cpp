#include <gtest/gtest.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "formats/project/level_file.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace {
/// Above 0, the process dies at that many syncs from now.
int syncs_to_live = 0;
}  // namespace

/// Takes the place of the C library's. A save syncs after each of its steps.
extern "C" int fsync(int fd) {
    if (syncs_to_live == 1) std::raise(SIGKILL);
    if (syncs_to_live > 0) --syncs_to_live;
    return static_cast<int>(::syscall(SYS_fsync, fd));
}

namespace earshot {
namespace {

/// False if the save ended before that step.
bool killed_while_saving(const Level& level, const Path& file, int step) {
    const pid_t child = ::fork();
    if (child == 0) {
        syncs_to_live = step;
        ::_exit(write_level(level, file) ? 0 : 1);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFSIGNALED(status);
}

TEST(InterruptedSave, OpensAsAllOldOrAllNewWhereverItWasKilled) {
    Level before = sketch({"####", "#@.#", "####"});
    Level after = sketch({"#####", "#@.e#", "#####"});
    before.settings.map_file = after.settings.map_file = "a.txt";

    int old_count = 0;
    int new_count = 0;
    for (int step = 1;; ++step) {
        const TempFolder game;
        const Path file = game.write("levels/a.json", "");
        game.write("maps/a.txt", "");
        ASSERT_TRUE(write_level(before, file));
        if (!killed_while_saving(after, file, step)) break;

        const auto opened = read_level(file);
        ASSERT_TRUE(opened) << describe(opened.error());
        const bool is_new = opened->level.tiles == after.tiles;
        EXPECT_TRUE(is_new || opened->level.tiles == before.tiles);
        EXPECT_EQ(opened->level.enemies().size(), is_new ? 1 : 0) << "killed at step " << step;
        ++(is_new ? new_count : old_count);
    }
    EXPECT_GE(old_count, 2);
    EXPECT_GE(new_count, 2);
}

TEST(InterruptedSave, IsNeverFinishedOverALaterEdit) {
    Level before = sketch({"####", "#@.#", "####"});
    Level after = sketch({"#####", "#@.e#", "#####"});
    before.settings.map_file = after.settings.map_file = "a.txt";
    for (int step = 1;; ++step) {
        const TempFolder game;
        const Path file = game.write("levels/a.json", "");
        game.write("maps/a.txt", "");
        ASSERT_TRUE(write_level(before, file));
        if (!killed_while_saving(after, file, step)) break;
        game.write(file,
                   replaced_once(read_file(file).value(), R"("briefing": ")", R"("briefing": "By hand.)"));

        const Level opened = read_level(file).value().level;
        EXPECT_EQ(opened.settings.briefing, "By hand.") << "killed at step " << step;
        EXPECT_EQ(opened.tiles, opened.enemies().empty() ? before.tiles : after.tiles)
            << "killed at step " << step;
    }
}

}  // namespace
}  // namespace earshot
