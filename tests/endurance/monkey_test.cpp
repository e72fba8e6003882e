#include "tests/endurance/monkey.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "editor/document/transaction.h"

namespace earshot {
namespace {

long setting(const char* name, long defaults) {
    const char* text = std::getenv(name);
    return text ? std::stol(text) : defaults;
}

std::uint32_t monkey_seed() {
    return static_cast<std::uint32_t>(setting("EARSHOT_MONKEY_SEED", 1));
}

void let_loose(Monkey& monkey, long default_steps) {
    monkey.tells_each_step = setting("EARSHOT_MONKEY_TRACE", 0) != 0;
    for (long steps = setting("EARSHOT_MONKEY_STEPS", default_steps); steps > 0; --steps) monkey.step();
    monkey.finish();
}

TEST(Monkey, BreaksNothingAndLeavesEveryEditUndoable) {
    Monkey monkey(monkey_seed(), Monkey::Style::Patient);
    let_loose(monkey, 700);
    for (const Action& action : monkey.actions()) {
        if (!monkey.performed().contains(action.id)) fmt::print("not performed: {}\n", action.id);
    }
    EXPECT_GE(monkey.performed().size(), monkey.actions().size() * 9 / 10);
}

TEST(MonkeyBesideJobs, BreaksNothingOnALargeLevel) {
    Monkey monkey(monkey_seed(), Monkey::Style::BesideJobs);
    let_loose(monkey, 100);
    fmt::print("frames beside jobs: {}\n", monkey.frames_beside_jobs());
    EXPECT_GT(monkey.frames_beside_jobs(), 0);
}

TEST(TextChecker, ComplainsOfAWordThatIsInNoFileAnyMore) {
    const TempFolder home;
    TextChecker witness(home.path());
    const std::string word = witness.new_word();
    home.write("a.earshot", word);
    EXPECT_EQ(witness.look(), "");
    home.write(".state/history/1/a.earshot", word);
    home.write("a.earshot", "");
    EXPECT_EQ(witness.look(), "");
    std::filesystem::remove_all(home / ".state");
    EXPECT_EQ(witness.look(), word + " is neither on disk nor in the history");
}

TEST(HistoryChecker, ComplainsOfALevelThatIsNotAsItWas) {
    Document document(blank_level({4, 4}));
    HistoryChecker witness(document);
    Transaction edit(document, "Paint");
    edit.set_tile({1, 1}, Tile::Brick);
    edit.commit();
    EXPECT_EQ(witness.note_edits(document), "");
    document.undo();
    EXPECT_EQ(witness.note_undo_redo(document), "");
    EXPECT_EQ(witness.note_undo_redo(Document(blank_level({5, 4}))),
              "the level is not as it was with 0 of 0 edits done");
}

TEST(HistoryChecker, FollowsAMapThatIsRenamedOnDisk) {
    Document document(blank_level({4, 4}));
    HistoryChecker witness(document);
    Transaction edit(document, "Paint");
    edit.set_tile({1, 1}, Tile::Brick);
    edit.commit();
    EXPECT_EQ(witness.note_edits(document), "");
    document.rename_map("other.txt");
    EXPECT_NE(witness.note_edits(document), "");
    witness.note_renamed_map("other.txt");
    document.undo();
    EXPECT_EQ(witness.note_undo_redo(document), "");
}

}  // namespace
}  // namespace earshot
