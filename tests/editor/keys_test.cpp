#include <set>

#include "editor/analysis/queries/spawns.h"
#include "editor/app/base/chord.h"
#include "editor/app/edit/listings.h"
#include "editor/document/tools/level_templates.h"
#include "editor/export/game_export.h"
#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

using Keys = EditorTest;
using Viewing = EditorTest;

TEST_F(Keys, NoTwoActionsAnswerToOneKeyAtOnce) {
    open({"@.e"});
    key(Key::A, kControl);
    for (const bool playing : {false, true}) {
        if (playing) key(Key::F5);
        std::set<std::string> taken;
        for (const Action* action : search_actions(editor.actions, "")) {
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
    const Action& fill = editor.actions["tool.fill"];
    EXPECT_THAT(others_bound_to(workspace.preferences, editor.actions, fill, "E"),
                testing::ElementsAre(&editor.actions["tool.eraser"], &editor.actions["play.use"]));
    rebind(workspace.preferences, editor.actions, fill, "E");
    workspace.layout().toggle("minimap");
    workspace.layout().sizes["left"] = 300;
    wait(1);

    EditorDriver next(home.path());
    next.open_plain(sketch({"@"}));
    next.key(Key::E);
    EXPECT_EQ(next.toolbox.tool(), ToolId::Fill);
    EXPECT_FALSE(next.workspace.layout().is_shown("minimap"));
    EXPECT_EQ(next.workspace.layout().sizes.at("left"), 300);
}

TEST_F(Keys, BrokenPreferencesAreNamedAndLeftAlone) {
    const Path file = home.write("config/preferences.json", "{\n\"ui_scale\": \"big\"}");
    EditorDriver next(home.path());
    EXPECT_THAT(next.toast(), testing::HasSubstr("line 2, ui_scale"));
    next.workspace.preferences.volume = 0;
    next.wait(1);
    EXPECT_EQ(read_file(file), "{\n\"ui_scale\": \"big\"}");
}

TEST_F(Keys, TheCommandPaletteFindsByWordsInAnyOrder) {
    open({"@"});
    EXPECT_EQ(search_actions(editor.actions, "ROOMS crop").at(0)->id, "map.trim");
    EXPECT_EQ(search_actions(editor.actions, "play").at(0)->id, "play.start");
    EXPECT_TRUE(search_actions(editor.actions, "duplicate").empty()) << "nothing is selected";
}

TEST_F(Viewing, TheWheelZoomsAtThePointerAndHomeFitsAgain) {
    open(std::vector<std::string>(20, std::string(30, '.')));
    move({4, 5});
    const MapView fitted = editor.map.view();
    const Vec2 pixel = fitted.to_screen({4, 5});
    editor.handle_map_pointer({.kind = InputEvent::Kind::Wheel, .at = pixel, .by = {0, 3}}, true);
    EXPECT_GT(editor.map.view().zoom, fitted.zoom);
    EXPECT_LT(distance(editor.map.view().to_screen({4, 5}), pixel), 1e-9);

    key(Key::Space);
    drag({6, 6}, {8, 6});
    EXPECT_GT(editor.map.view().to_screen({4, 5}).x, pixel.x);
    EXPECT_FALSE(document().modified());
    key(Key::Home);
    EXPECT_EQ(editor.map.view().to_screen({4, 5}), pixel);
}

TEST_F(Viewing, ProbesAndWhatIfDoorsMoveWithTheMap) {
    open({"#######", "#@.D..#", "#######", "#######"});
    run("overlay.noise");
    run("overlay.pin");
    EXPECT_EQ(toast(), "Point at the map first.");
    move({2.5, 1.5});
    run("overlay.pin");
    move({3.5, 1.5});
    run("overlay.door");
    const Vec2 probe = tab().overlays.probes().front();
    run("map.shift_down");
    EXPECT_EQ(tab().overlays.probes().front(), (probe + Vec2{0, 1}));
    ASSERT_EQ(tab().overlays.what_if_doors().size(), 1);
    EXPECT_EQ(level().tiles[tab().overlays.what_if_doors().front().cell], Tile::Door);
}

TEST_F(Viewing, AnIdleEditorHasNothingToDraw) {
    open({"###", "#@#", "###"});
    click({0, 0}, {}, MouseButton::Right);
    wait(1);
    wait_until([this] { return tab().checks.verdict().has_value(); });
    for (int second = 2; second < 10; ++second) EXPECT_FALSE(editor.update(second));
}

TEST_F(Viewing, TheFileBrowserFiltersEntersAndPreviews) {
    ASSERT_TRUE(make_folder(home / "work/Sub"));
    ASSERT_TRUE(write_level(blank_level({5, 4}), home / "work/cave.earshot"));
    home.write("work/notes.md", "");
    run("file.open");
    FileBrowser& browser = *dialogs.browser();
    browser.typed = "~/work";
    EXPECT_FALSE(browser.accept());
    browser.wait();
    ASSERT_EQ(browser.entries().size(), 2);
    browser.select(browser.entries()[1]);
    wait_until([&] { return browser.preview().has_value(); });
    EXPECT_EQ(browser.preview()->value().size, (Cell{5, 4}));
    browser.typed = "nothing";
    EXPECT_FALSE(browser.accept());
    browser.typed = "CA";
    EXPECT_EQ(browser.accept(), home / "work/cave.earshot");
}

TEST_F(Viewing, AFolderInsideTheHomeIsShownFromThere) {
    editor.welcome.show_folder(home / "game/assets");
    EXPECT_EQ(editor.welcome.folder_text(), (Path("~") / "game" / "assets").string());
    const Path beside = Path(home.path().string() + "2") / "game";
    editor.welcome.show_folder(beside);
    EXPECT_EQ(editor.welcome.folder_text(), beside.string());
}

TEST(Templates, TheArenaHasNoWarningAndHidesItsSpawnPointsFromEachOther) {
    const Rules rules = load_rules({}).value();
    const LevelTemplate& arena = *std::ranges::find_if(level_templates(), &LevelTemplate::is_arena);
    for (const Cell size :
         {arena.default_size, Cell{15, 15}, Cell{20, 17}, Cell{30, 30}, Cell{24, 41}, Cell{64, 50}}) {
        for (const Problem& problem : check_level({level_from(arena, size, "PIT"), rules}))
            ADD_FAILURE() << size.x << 'x' << size.y << ": " << problem.message;
    }
    Level level = level_from(arena, arena.default_size, "PIT");
    EXPECT_THAT(spawns_in_sight(Terrain(level), level), testing::IsEmpty());

    Rules fewer = rules;
    std::erase_if(fewer.pickups, [](const PickupRules& pickup) { return pickup.name == "shotgun"; });
    ASSERT_FALSE(export_refusals({level, fewer}).empty());
    remove_unknown_pickups(level, fewer);
    EXPECT_TRUE(export_refusals({level, fewer}).empty());
}

TEST(Templates, EachExportsAsItIsAtAnySize) {
    const Rules rules = load_rules({}).value();
    for (const LevelTemplate& start : level_templates()) {
        for (const Cell size : {start.default_size, Cell{1, 1}, Cell{9, 40}}) {
            const Level level = level_from(start, size, "");
            EXPECT_TRUE(export_refusals({level, rules}).empty()) << start.name;
            EXPECT_EQ(level.tiles[level.start().cell()], Tile::Floor) << start.name;
        }
    }
}

}  // namespace
}  // namespace earshot
