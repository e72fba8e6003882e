#include <set>

#include "editor/app/base/chord.h"
#include "editor/app/edit/listings.h"
#include "editor/publish/game_export.h"
#include "editor/tools/level_templates.h"
#include "tests/editor/desk.h"

namespace earshot {
namespace {

using Keys = DeskTest;
using Viewing = DeskTest;

TEST_F(Keys, NoTwoActionsAnswerToOneKeyAtOnce) {
    open({"@.e"});
    key(Key::A, kControl);
    for (const bool playing : {false, true}) {
        if (playing) key(Key::F5);
        std::set<std::string> taken;
        for (const Action* action : search_actions(workspace, "")) {
            for (const std::string& chord : action->default_keys)
                EXPECT_TRUE(taken.insert(chord).second) << chord;
        }
    }
}

TEST_F(Keys, LettersGoByLayoutAndDigitsByPosition) {
    // On a French keyboard Z is where a US one has W, and the 1 key prints &.
    EXPECT_EQ(chord_of({.key = Key::W, .letter = 'z', .modifiers = kControl}), "Ctrl+Z");
    EXPECT_EQ(chord_of({.key = Key::Digit1, .letter = '&'}), "1");
    EXPECT_EQ(chord_of({.key = Key::LeftShift, .modifiers = kShift}), "");
}

TEST_F(Keys, ARebindingTakesTheKeyAndIsRemembered) {
    open({"@"});
    EXPECT_THAT(rebind(workspace.preferences, action("tool.fill"), "E"),
                testing::ElementsAre(&action("tool.eraser"), &action("play.use")));
    toggle_panel(workspace, "minimap");
    workspace.preferences.panel_sizes["left"] = 300;
    wait(1);

    Desk next(home.path());
    open_plain(next.workspace, sketch({"@"}));
    next.key(Key::E);
    EXPECT_EQ(next.workspace.toolbox.tool(), ToolId::Fill);
    EXPECT_FALSE(is_shown(next.workspace, "minimap"));
    EXPECT_EQ(next.workspace.preferences.panel_sizes.at("left"), 300);
}

TEST_F(Keys, BrokenPreferencesAreNamedAndLeftAlone) {
    const Path file = home.write("config/preferences.json", "{\n\"ui_scale\": \"big\"}");
    Desk next(home.path());
    EXPECT_THAT(next.workspace.toast->text, testing::HasSubstr("line 2, ui_scale"));
    next.workspace.preferences.volume = 0;
    next.wait(1);
    EXPECT_EQ(read_file(file), "{\n\"ui_scale\": \"big\"}");
}

TEST_F(Keys, TheCommandPaletteFindsByWordsInAnyOrder) {
    open({"@"});
    EXPECT_EQ(search_actions(workspace, "ROOMS crop").at(0)->id, "map.trim");
    EXPECT_EQ(search_actions(workspace, "play").at(0)->id, "play.start");
    EXPECT_TRUE(search_actions(workspace, "duplicate").empty()) << "nothing is selected";
}

TEST_F(Viewing, TheWheelZoomsAtThePointerAndHomeFitsAgain) {
    open(std::vector<std::string>(20, std::string(30, '.')));
    move({4, 5});
    const MapView fitted = workspace.tab->view;
    const Vec2 pixel = fitted.to_screen({4, 5});
    handle_map_pointer(workspace, {.kind = InputEvent::Kind::Wheel, .at = pixel, .by = {0, 3}}, true);
    EXPECT_GT(workspace.tab->view.zoom, fitted.zoom);
    EXPECT_LT(distance(workspace.tab->view.to_screen({4, 5}), pixel), 1e-9);

    key(Key::Space);
    drag({6, 6}, {8, 6});
    EXPECT_GT(workspace.tab->view.to_screen({4, 5}).x, pixel.x);
    EXPECT_FALSE(document().modified());
    key(Key::Home);
    EXPECT_EQ(workspace.tab->view.to_screen({4, 5}), pixel);
}

TEST_F(Viewing, AnIdleEditorHasNothingToDraw) {
    open({"###", "#@#", "###"});
    click({0, 0}, {}, MouseButton::Right);
    wait(1);
    for (int second = 2; second < 10; ++second) EXPECT_FALSE(keep_up(workspace, second));
}

TEST_F(Viewing, TheFileBrowserFiltersEntersAndPreviews) {
    ASSERT_TRUE(make_folder(home / "work/Sub"));
    ASSERT_TRUE(write_level(blank_level({5, 4}), home / "work/cave.earshot"));
    home.write("work/notes.md", "");
    Path picked;
    FileBrowser browser(FileBrowser::Purpose::Open, home.path(), "", home.path(),
                        [&](const Path& file) { picked = file; });
    browser.typed = "~/work";
    EXPECT_FALSE(browser.accept());
    ASSERT_EQ(browser.entries().size(), 2);
    browser.select(browser.entries()[1]);
    EXPECT_EQ(browser.preview()->value().tiles.size(), (Cell{5, 4}));
    browser.typed = "nothing";
    EXPECT_FALSE(browser.accept());
    browser.typed = "CA";
    browser.accept()();
    EXPECT_EQ(picked, home / "work/cave.earshot");
}

TEST_F(Viewing, AFolderInsideTheHomeIsShownFromThere) {
    EXPECT_EQ(describe_folder(workspace, home / "game/assets"), "~/game/assets");
    EXPECT_EQ(describe_folder(workspace, home.path().string() + "2/game"), home.path().string() + "2/game");
}

TEST(Templates, EachExportsAsItIsAtAnySize) {
    const Rules rules = load_rules({}).value();
    for (const LevelTemplate& start : level_templates()) {
        for (const Cell size : {start.usual_size, Cell{1, 1}, Cell{9, 40}}) {
            const Level level = level_from(start, size, "");
            EXPECT_TRUE(export_refusals({level, rules}).empty()) << start.name;
            EXPECT_EQ(level.tiles[level.start().cell()], Tile::Floor) << start.name;
        }
    }
}

}  // namespace
}  // namespace earshot
