#include <gtest/gtest.h>

#include "formats/project/level_file.h"
#include "tests/levels/killed_save.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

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
