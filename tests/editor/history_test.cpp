#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "formats/native/native_file.h"
#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

/// One thing that a designer might do next, finished or not.
void do_anything(EditorDriver& desk) {
    const auto below = [](std::size_t count) {
        return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
    };
    const auto anywhere = [&] {
        return Vec2{static_cast<double>(below(56)), static_cast<double>(below(44))} / 4 - Vec2{1, 1};
    };
    Editor& editor = desk.editor;
    const Modifiers held{.shift = below(6) == 0, .control = below(6) == 0};
    const std::size_t what = below(12);
    if (what < 5) {
        const MouseButton button = below(6) == 0 ? MouseButton::Right : MouseButton::Left;
        desk.release(anywhere(), held, editor.map.pointer.button);
        desk.press(anywhere(), held, button);
        desk.move(anywhere(), held);
        if (below(4) > 0) desk.release(anywhere(), held, button);
    } else if (what < 9) {
        std::vector<const Action*> offered = search_actions(editor.actions, "");
        std::erase_if(offered, [](const Action* action) {
            return action->menu != "Edit" && action->menu != "Tools" && action->menu != "Map";
        });
        editor.perform(*offered[below(offered.size())]);
    } else if (what == 9) {
        const std::vector<CatalogueItem>& catalogue = desk.tab().project().catalogue();
        desk.toolbox.select(catalogue[below(catalogue.size())].material);
        desk.toolbox.settings.symmetry = static_cast<Symmetry>(below(6));
    } else if (what == 10) {
        desk.editing.change_selected(
            "Face", has_facing,
            [theta = static_cast<double>(below(3))](Entity& entity) { entity.theta = theta; });
    } else {
        desk.key(Key::Escape);
    }
}

RC_GTEST_PROP(History, AnyRunOfEditsUndoesToTheStartAndRedoesToTheEnd, ()) {
    const TempFolder home;
    EditorDriver desk(home.path());
    desk.open_plain(sketch({"############", "#@..#..e.l.#", "#...D......X", "#.m.#..d...#", "##v#########",
                            "#....#.....#", "#....#..g..#", "#....#.....#", "############"}));
    Document& document = desk.document();
    const Level start = document.level();
    for (int step = 0; step < 25; ++step) do_anything(desk);
    desk.workspace.end_gestures();
    const Level end = document.level();
    const std::size_t done = document.history().done();
    RC_ASSERT(parse_native(print_native(end, "").value(), "").has_value());

    document.edit_history().go_to(0);
    RC_ASSERT(document.level() == start);
    RC_ASSERT(!document.modified());
    document.edit_history().go_to(done);
    RC_ASSERT(document.level() == end);
}

TEST(History, ForgetsItsOldestStepsOnceItOutgrowsItsRoom) {
    constexpr std::size_t kRoom = 100'000;
    Document document(blank_level({50, 50}));
    document.edit_history() = UndoHistory(kRoom);
    std::vector<Level> states{document.level()};
    for (int step = 0; step < 10; ++step) {
        Transaction edit(document, "Fill");
        edit.set_tiles(Tiles({50, 50}, step % 2 == 0 ? Tile::Brick : Tile::Moss));
        edit.set_tile({step, 0}, Tile::Floor);
        edit.commit();
        states.push_back(document.level());
    }
    // Each step holds 8 bytes for each of 2,500 cells, and room to grow.
    const UndoHistory& history = document.history();
    EXPECT_THAT(history.size(), testing::AllOf(testing::Ge(2U), testing::Le(5U)));
    EXPECT_EQ(history.forgotten() + history.size(), 10U);
    EXPECT_LE(history.memory_bytes(), kRoom);
    document.edit_history().go_to(0);
    EXPECT_TRUE(document.level() == states[history.forgotten()]);
    EXPECT_TRUE(document.modified());
    document.edit_history().go_to(10);
    EXPECT_TRUE(document.level() == states.back());
}

TEST(History, KeepsItsLatestStepHoweverLargeAndCountsASelectionOnce) {
    Document document(blank_level({200, 200}));
    document.select({.cells = Region(document.level().tiles.bounds())});
    const auto paint = [&](int x) {
        Transaction edit(document, "Paint");
        edit.set_tile({x, 1}, Tile::Brick);
        edit.commit();
    };
    for (int x = 1; x <= 10; ++x) paint(x);
    EXPECT_THAT(document.history().memory_bytes(),
                testing::AllOf(testing::Gt(40'000U), testing::Lt(80'000U)));
    document.edit_history() = UndoHistory(1);
    for (int x = 11; x <= 12; ++x) paint(x);
    EXPECT_EQ(document.history().done(), 1U);
}

TEST(History, ATransactionCancelsItselfUnlessCommitted) {
    Document document(sketch({"@e."}));
    const Level before = document.level();
    {
        Transaction edit(document, "Anything");
        edit.set_tile({2, 0}, Tile::Brick);
        edit.remove(std::array{before.enemies()[0].id});
        edit.set_tiles(Tiles({9, 9}));
        EXPECT_TRUE(document.modified());
    }
    EXPECT_EQ(document.level(), before);
    EXPECT_FALSE(document.can_undo());
}

TEST(History, ARemovedEntityComesBackAtItsIndex) {
    Document document(sketch({"@ede"}));
    Transaction edit(document, "Delete");
    edit.remove(std::array{document.level().enemies()[1].id});
    document.undo();
    EXPECT_EQ(document.level().enemies().at(1).type, "demon");
}

TEST(History, TheModifiedMarkFollowsTheSavedState) {
    Document document(sketch({"@.."}));
    const auto paint_cell = [&](int x) {
        Transaction edit(document, "Paint");
        edit.set_tile({x, 0}, Tile::Brick);
        edit.commit();
    };
    paint_cell(1);
    document.mark_saved();
    paint_cell(1);
    EXPECT_FALSE(document.modified()) << "nothing changed";
    document.undo();
    EXPECT_TRUE(document.modified());
    paint_cell(2);
    EXPECT_TRUE(document.modified()) << "as many edits as at the save, but other ones";
}

}  // namespace
}  // namespace earshot
