// Saving, exporting, closing, recovering and reloading: the ways in which work could be lost.

#include <thread>

#include "formats/files/data_folder.h"
#include "formats/media/picture_file.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/system.h"

namespace earshot {
namespace {

using testing::HasSubstr;

class SavingAndRecovery : public EditorTest {
protected:
    SavingAndRecovery() {
        room.settings.name = "Room";
        room.settings.map_file = "room.txt";
        EXPECT_TRUE(write_level(room, file));
        // Later tabs share this one's pictures.
        open({"@"});
    }

    void open_and_paint(const Path& path) {
        ASSERT_TRUE(editor.open(path));
        click({3, 2});
        ASSERT_TRUE(document().modified());
    }
    std::vector<Path> copies() const {
        return find_levels(home / "state/recovery").value_or(std::vector<Path>());
    }
    /// Lets the time pass in which a copy is promised, and its thread finish.
    void wait_for_copy(EditorDriver& desk, std::size_t count = 1) const {
        desk.wait(4);
        for (int i = 0; i < 3000 && copies().size() < count; ++i)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        ASSERT_EQ(copies().size(), count);
    }

    Level room = sketch({"######", "#@...#", "#....X", "######"});
    Path file = home / "room.earshot";
};

TEST_F(SavingAndRecovery, EditUndoAndSaveGivesTheOriginalBytes) {
    const std::string typed = "\xEF\xBB\xBF" + read_file(file).value() + "\r\n\r\n";
    open_and_paint(home.write("typed.earshot", typed));
    EXPECT_THAT(workspace.window_title(), testing::StartsWith("*Room"));
    key(Key::Z, kControl);
    EXPECT_EQ(workspace.window_title(), "Room (typed.earshot) - Earshot");
    key(Key::S, kControl);
    EXPECT_EQ(read_file(home / "typed.earshot"), typed);
}

TEST_F(SavingAndRecovery, OnePaintedCellChangesOneLineOfARealLevel) {
    EARSHOT_NEEDS_GAME_ASSETS();
    const std::string json = read_file(game_assets_folder() / "levels/depot.json").value();
    std::string text = read_file(game_assets_folder() / "maps/depot.txt").value();
    home.write("game/maps/depot.txt", text);
    open_and_paint(home.write("game/levels/depot.json", json));
    key(Key::S, kControl);

    text[text.find("111") + 3 * 37 + 2] = '1';
    EXPECT_EQ(read_file(home / "game/maps/depot.txt"), text);
    EXPECT_EQ(read_file(home / "game/levels/depot.json"), json);
    EXPECT_FALSE(document().modified());
}

TEST_F(SavingAndRecovery, ALevelThatTheGameWouldRefuseSavesWithNoPromptButDoesNotExport) {
    room.tiles[{2, 2}] = Tile::Door;
    ASSERT_TRUE(write_level(room, file));
    open_and_paint(file);
    key(Key::S, kControl);
    EXPECT_FALSE(dialogs.is_open());
    EXPECT_FALSE(document().modified());
    key(Key::E, kControl);
    EXPECT_THAT(dialogs.prompts().at(0).details, testing::ElementsAre(testing::StartsWith("2.5,2.5: ")));
}

TEST_F(SavingAndRecovery, AFullDiskKeepsTheOldFileAndTheUnsavedStateAndSaysSo) {
    const auto before = read_file(file);
    open_and_paint(file);
    {
        const FullDisk full(10);
        key(Key::Q, kControl);
        choose("Save");
    }
    EXPECT_THAT(dialogs.prompts().at(0).text, HasSubstr("room.earshot: cannot be written"));
    EXPECT_EQ(read_file(file), before);
    EXPECT_TRUE(document().modified());
    EXPECT_FALSE(editor.has_quit());

    choose("Save as…");
    browse_to("~/другое имя");
    EXPECT_EQ(read_level(home / "другое имя.earshot")->level.tiles, level().tiles);
    EXPECT_TRUE(editor.has_quit());
}

TEST_F(SavingAndRecovery, ClosingAsksAndCancellingKeepsEverything) {
    open_and_paint(file);
    key(Key::W, kControl);
    choose("Cancel");
    EXPECT_EQ(workspace.tabs().size(), 2);
    wait_for_copy(*this);
    key(Key::W, kControl);
    choose("Don't save");
    EXPECT_EQ(workspace.tabs().size(), 1);
    EXPECT_EQ(read_level(file)->level.tiles, room.tiles);
    EXPECT_TRUE(copies().empty());
}

TEST_F(SavingAndRecovery, SaveAsAsksBeforeReplacingAFile) {
    key(Key::S, kControl);
    browse_to(" \"" + file.string() + "\" ");
    choose("Cancel");
    EXPECT_EQ(read_level(file)->level.settings.name, "Room");
}

TEST_F(SavingAndRecovery, ASampleSavesAsACopyAndNeverOverItself) {
    const Path sample = data_folder() / "samples/first_steps.earshot";
    const std::string shipped = read_file(sample).value();
    ASSERT_TRUE(editor.open(sample));
    editing.change_settings("Name", [](LevelSettings& settings) { settings.name = "Mine"; });
    key(Key::S, kControl);
    browse_to(sample.string());
    ASSERT_EQ(dialogs.prompts().size(), 1U);
    EXPECT_EQ(dialogs.prompts().front().title, "Could not save the level");
    choose("OK");
    key(Key::S, kControl);
    browse_to((home / "mine.earshot").string());
    EXPECT_EQ(read_level(home / "mine.earshot").value().level.settings.name, "Mine");
    EXPECT_EQ(read_file(sample).value(), shipped);
}

TEST_F(SavingAndRecovery, ExportAsksOnlyBeforeReplacingADifferentLevel) {
    open_and_paint(file);
    export_to(home / "game", "one");
    click({2, 2});
    export_to(home / "game", "one");
    EXPECT_TRUE(dialogs.prompts().empty());

    open({"####", "#@.X", "####"});
    editing.change_settings("Name", [](LevelSettings& settings) { settings.name = "Room"; });
    export_to(home / "game", "one");
    choose("Cancel");
    EXPECT_EQ(read_level(home / "game/levels/one.json")->level.tiles.size(), room.tiles.size());
    export_to(home / "game", "one");
    choose("Replace");
    wait_for_jobs();
    EXPECT_EQ(read_level(home / "game/levels/one.json")->level.tiles, level().tiles);
}

TEST_F(SavingAndRecovery, TheNextEditorOffersLostWorkAndNoOtherDoes) {
    home.write("state/recovery/stray.txt", "junk");
    Tiles painted;
    {
        EditorDriver doomed(home.path());
        doomed.open_plain(room);
        ASSERT_TRUE(doomed.editor.open(file));
        doomed.click({3, 2});
        painted = doomed.level().tiles;
        wait_for_copy(doomed);
        EXPECT_TRUE(EditorDriver(home.path()).editor.recovery.levels().empty()) << "its owner is alive";
    }
    const Path broken = home.write("state/recovery/broken.earshot", "{\"earsh");
    EditorDriver next(home.path());
    ASSERT_EQ(next.editor.recovery.levels().size(), 1);
    EXPECT_TRUE(EditorDriver(home.path()).editor.recovery.levels().empty()) << "it is on offer elsewhere";

    next.open_plain(room);
    next.run("file.recover");
    EXPECT_EQ(next.level().tiles, painted);
    EXPECT_EQ(next.tab().file, file);
    EXPECT_EQ(copies().size(), 2) << "the copy stays until the save";
    next.run("file.save");
    EXPECT_THAT(copies(), testing::ElementsAre(broken));
}

TEST_F(SavingAndRecovery, ALevelThatWasNeverSavedIsRecoveredToo) {
    {
        EditorDriver doomed(home.path());
        doomed.open_plain(room);
        doomed.click({3, 2});
        wait_for_copy(doomed);
    }
    EditorDriver next(home.path());
    next.open_plain(sketch({"@"}));
    next.run("file.recover");
    EXPECT_EQ(next.map()[2], "#..#.X");
    EXPECT_TRUE(next.document().modified());
}

TEST_F(SavingAndRecovery, ANotePinnedInPlayIsRecoveredThoughItWasStillBeingTyped) {
    {
        EditorDriver doomed(home.path());
        doomed.open_plain(room);
        doomed.run("play.start");
        doomed.run("play.note");
        doomed.editor.replays.change_note(0, "Too dark");
        wait_for_copy(doomed);
    }
    EditorDriver next(home.path());
    next.open_plain(sketch({"@"}));
    next.run("file.recover");
    EXPECT_EQ(next.level().notes().at(0).text, "Too dark");
}

TEST_F(SavingAndRecovery, RecoveryKeepsTheProjectAndWarnsOfAFileThatHasMovedOn) {
    home.write("game/levels/config.json", read_file(rules_path(builtin_pack_folder())).value());
    const Path in_game = home.write("game/levels/room.earshot", read_file(file).value());
    {
        EditorDriver doomed(home.path());
        ASSERT_TRUE(doomed.editor.open(in_game));
        doomed.click({3, 2});
        doomed.editor.opening.open_new(room);
        doomed.click({2, 2});
        wait_for_copy(doomed, 2);
    }
    home.write(in_game, replaced_once(read_file(in_game).value(), "Room", "Hall"));
    EditorDriver next(home.path());
    next.open_plain(sketch({"@"}));
    next.run("file.recover");
    ASSERT_EQ(next.workspace.tabs().size(), 3);
    for (const SharedTab& tab : std::span(next.workspace.tabs()).subspan(1)) {
        EXPECT_EQ(tab->project().folder(), home / "game");
        EXPECT_EQ(tab->disk_warning.empty(), tab->file.empty());
    }
}

TEST_F(SavingAndRecovery, RecoveryRemembersThatTheFileChangedBeforeTheCopyWasMade) {
    {
        EditorDriver doomed(home.path());
        doomed.open_plain(room);
        ASSERT_TRUE(doomed.editor.open(file));
        doomed.click({3, 2});
        home.write(file, replaced_once(read_file(file).value(), "Room", "Theirs"));
        doomed.wait(1);
        doomed.choose("Keep mine");
        doomed.editor.recovery.flush().value();
    }
    EditorDriver next(home.path());
    next.open_plain(room);
    next.run("file.recover");
    next.run("file.save");
    EXPECT_EQ(read_level(file)->level.settings.name, "Theirs");
    EXPECT_THAT(next.dialogs.prompts().at(0).details, testing::Contains(testing::HasSubstr("has changed")));
    next.choose_default();
    EXPECT_EQ(next.dialogs.browser()->typed, "room_copy.earshot");
}

TEST_F(SavingAndRecovery, ACleanTabReloadsUndoablyAndAChangedOneAsks) {
    ASSERT_TRUE(editor.open(file));
    room.settings.name = "Theirs";
    ASSERT_TRUE(write_level(room, file));
    wait(1);
    EXPECT_EQ(level().settings.name, "Theirs");
    EXPECT_FALSE(document().modified());
    key(Key::Z, kControl);
    EXPECT_EQ(level().settings.name, "Room");

    home.write("room.earshot", read_file(file).value());
    wait(1);
    EXPECT_FALSE(dialogs.is_open()) << "it was only touched";
    room.settings.name = "Theirs again";
    ASSERT_TRUE(write_level(room, file));
    wait(3);
    ASSERT_EQ(dialogs.prompts().size(), 1);
    choose("Keep mine");
    key(Key::S, kControl);
    choose("Replace");
    EXPECT_EQ(read_level(file)->level.settings.name, "Room");
}

TEST_F(SavingAndRecovery, AFileThatBreaksOnDiskLeavesTheLevelAsItWas) {
    ASSERT_TRUE(editor.open(file));
    home.write("room.earshot", "<<<<<<< HEAD");
    wait(1);
    EXPECT_EQ(level().tiles, room.tiles);
    EXPECT_TRUE(document().modified());
    EXPECT_THAT(tab().disk_warning, HasSubstr("line 1"));
}

TEST_F(SavingAndRecovery, RulesAndPicturesReloadLive) {
    std::string rules = read_file(rules_path(builtin_pack_folder())).value();
    home.write("game/levels/config.json", rules);
    home.write("game/textures.json", R"({"textures": {"sky": "sky.png"}, "walls": [], "clips": {}})");
    home.write("game/sky.png", encode_png(Picture({1, 1}, rgba(1, 2, 3))));
    ASSERT_TRUE(write_level(room, home / "game/levels/room.earshot"));
    ASSERT_TRUE(editor.open(home / "game/levels/room.earshot"));

    home.write("game/sky.png", encode_png(Picture({2, 2}, rgba(4, 5, 6))));
    home.write("game/levels/config.json", rules.replace(rules.find("\"caco_demon\""), 12, "\"imp\""));
    wait(1);
    EXPECT_EQ(tab().project().pictures()->texture("sky")->values()[0], rgba(4, 5, 6));
    EXPECT_NE(tab().rules().enemy("imp"), nullptr);
}

TEST_F(SavingAndRecovery, PlayTurnsRightOnTheMapAndLeavesTheLevelAsItWas) {
    ASSERT_TRUE(editor.open(file));
    const Level before = level();
    key(Key::F5);
    ASSERT_EQ(workspace.mode(), Mode::Play);
    game_input({.kind = InputEvent::Kind::PointerMove, .by = {100, 0}});
    game_key(Key::W);
    wait(0.75);
    const Pose pose = editor.play.state()->session.world().players[0].pose;
    EXPECT_NEAR(pose.theta, 0.5, 1e-3);
    EXPECT_GT(editor.map.view().to_screen(pose.at).y, editor.map.view().to_screen({1.5, 1.5}).y)
        << "right of east is down the screen";

    game_key(Key::Escape);
    EXPECT_FALSE(editor.play.state());
    EXPECT_EQ(level(), before);
}

TEST_F(EditorTest, EveryWarningOfAWriteIsShown) {
    editor.writer.show_warnings({{.cause = "the first"}, {.cause = "the second"}});
    EXPECT_THAT(toast(), testing::HasSubstr("the first\nthe second"));
}

}  // namespace
}  // namespace earshot
