#include "editor/drawing/overlays/overlay_result.h"
#include "tests/projects/project_editing.h"

namespace earshot {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(ProjectEditing, UndoTakesBackWhicheverCameLastOfTheMapAndTheTuning) {
    open_level("one");
    const auto state = [&] { return std::pair(document().history().done(), health()); };
    std::vector states{state()};
    for (int i = 1; i <= 2; ++i) {
        click({4 + i, 1});
        states.push_back(state());
        tune_health({1, 2, 500.0 * i});
        states.push_back(state());
    }
    for (std::size_t i = states.size() - 1; i > 0; --i) {
        key(Key::Z, kControl);
        EXPECT_EQ(state(), states[i - 1]);
    }
    for (std::size_t i = 1; i < states.size(); ++i) {
        key(Key::Y, kControl);
        EXPECT_EQ(state(), states[i]);
    }
}

TEST_F(ProjectEditing, PaintingAfterAnUndoLeavesNoTuningToRedo) {
    open_level("one");
    tune_health({500});
    key(Key::Z, kControl);
    click({5, 1});
    key(Key::Y, kControl);
    EXPECT_EQ(health(), default_health);
    EXPECT_FALSE(editor.actions["edit.redo"].enabled());
    EXPECT_FALSE(tab().project().modified());
    EXPECT_EQ(level().tiles[(Cell{5, 1})], Tile::Concrete);
}

TEST_F(ProjectEditing, TheHistoryListsEachTuningDragAmongTheMapsEdits) {
    open_level("one");
    click({5, 1});
    tune_health({1, 2, 500});
    tune_health({7, 500});
    click({6, 1});
    const UndoHistory& history = *editing.history();
    ASSERT_EQ(history.size(), 3U) << "a drag that ends where it began is no step";
    EXPECT_THAT(history[1].label(), testing::AllOf(HasSubstr("Soldier"), HasSubstr("health")));

    editing.go_to_step(1);
    EXPECT_EQ(health(), default_health);
    EXPECT_EQ(map()[1], "#....#...#");
    editing.go_to_step(2);
    EXPECT_EQ(health(), 500);
    EXPECT_EQ(map()[1], "#....#...#");
}

TEST_F(ProjectEditing, UndoingOneTabsTuningLeavesAnothersLaterTuningAndAChangeOnDisk) {
    open_level("one");
    tune_health({500});
    open_level("two");
    editor.tuning.set_value({.key = "t_speed"}, Json::real(3));
    editing.end_field();
    change_config_on_disk([](Rules& rules) { rules.weapons[0].range = 7; });
    wait(1);

    open_level("one");
    key(Key::Z, kControl);
    Rules expected = game.rules();
    expected.enemies[0].speed = 3;
    EXPECT_EQ(tab().rules(), expected);
    EXPECT_FALSE(editing.can_undo());
    open_level("two");
    key(Key::Z, kControl);
    EXPECT_EQ(tab().rules(), game.rules());
    EXPECT_FALSE(tab().project().modified());
}

TEST_F(ProjectEditing, ChecksAndOtherTabsFollowTuningAndSavingWritesOneValue) {
    const std::string text = game.config_text();
    open_level("two");
    open_level("one");
    tune_health({5000});
    wait_for_jobs();
    EXPECT_THAT(tab().checks.problems(), Contains(Field(&Problem::rule, "low-ammo")));
    EXPECT_EQ(workspace.tabs()[0]->rules().enemies[0].health, 5000);
    const auto pictures = tab().project().pictures();
    key(Key::S, kControl);
    wait(2);
    EXPECT_EQ(game.config_text(),
              replaced_once(text, "\"health\": " + Json::real(default_health).text, "\"health\": 5000.0"));
    EXPECT_EQ(tab().project().pictures(), pictures);
}

TEST_F(ProjectEditing, APausedPlaytestGoesOnUnderTheTunedRules) {
    open_level("one");
    run("play.start");
    wait(0.5);
    game_key(Key::Tab);
    tune_health({500});
    editor.refresh();
    EXPECT_GT(editor.play.state()->shown_world().now(), 0);
    EXPECT_EQ(editor.play.state()->shown_world().enemies[0].full_health, 500);
    key(Key::Z, kControl);
    editor.refresh();
    EXPECT_EQ(editor.play.state()->shown_world().enemies[0].full_health, default_health);
}

TEST_F(ProjectEditing, GivingUpALevelWithNoProjectGivesUpItsTuningInOneQuestion) {
    editor.opening.open_new(small_room("loose"));
    tune_health({500});
    wait(2.5);
    run("file.close");
    choose("Don't save");
    EXPECT_THAT(workspace.tabs(), IsEmpty());
    EXPECT_THAT(files_under(home / "state/recovery"), IsEmpty());
}

TEST_F(ProjectEditing, AValueThatTheGameRefusesIsToldAndNotTaken) {
    open_level("one");
    editor.tuning.question.subject = {TuningSubject::Kind::Enemy, 0};
    editor.tuning.set_value({.key = "ai.range.0"}, Json::real(99));
    EXPECT_THAT(toast(), HasSubstr("near distance"));
    EXPECT_FALSE(tab().project().modified());
}

TEST_F(ProjectEditing, AConfigThatChangesOnDiskIsMergedAndUndoLeavesItsChangeAlone) {
    open_level("one");
    tune_health({500});
    change_config_on_disk([](Rules& rules) { rules.enemies[0].speed = 3; });
    wait(1);
    EXPECT_THAT(dialogs.prompts(), IsEmpty());
    EXPECT_EQ(health(), 500);
    run("edit.undo");
    EXPECT_EQ(tab().rules(), game.rules());
}

TEST_F(ProjectEditing, SavingOverAValueThatChangedOnDiskAsksFirst) {
    open_level("one");
    tune_health({500});
    change_config_on_disk([](Rules& rules) { rules.enemies[0].health = rules.weapons[0].range = 7; });
    run("file.save");
    EXPECT_EQ(game.rules().enemies[0].health, 7);
    choose("Save mine");
    EXPECT_EQ(game.rules().enemies[0].health, 500);
    EXPECT_EQ(game.rules().weapons[0].range, 7);
}

TEST_F(ProjectEditing, ABrokenConfigIsNotWrittenOverAndTheTuningWaits) {
    const std::string text = game.config_text();
    open_level("one");
    tune_health({500});
    replace_file(game.config, "<<<<<<< HEAD").value();
    wait(1);
    run("file.save");
    choose("OK");
    EXPECT_EQ(game.config_text(), "<<<<<<< HEAD");
    EXPECT_EQ(health(), 500);
    replace_file(game.config, text).value();
    run("file.save");
    EXPECT_EQ(game.rules().enemies[0].health, 500);
}

TEST_F(ProjectEditing, TheLastHolderOfUnsavedRulesAsksBeforeItCloses) {
    open_level("two");
    open_level("one");
    tune_health({500});
    run("file.close");
    EXPECT_THAT(dialogs.prompts(), IsEmpty());
    run("file.close");
    choose("Cancel");
    run("file.quit");
    EXPECT_FALSE(editor.has_quit());
    choose("Save");
    EXPECT_TRUE(editor.has_quit());
    EXPECT_EQ(game.rules().enemies[0].health, 500);
}

TEST_F(ProjectEditing, AnotherPromptThatWaitsDoesNotStopTheRulesBeingSaved) {
    open_level("one");
    tune_health({500});
    run("file.close");
    dialogs.show_error("The web page was not made", {.cause = "it came in the meantime"});
    choose("Save");
    EXPECT_EQ(game.rules().enemies[0].health, 500);
    EXPECT_THAT(workspace.tabs(), IsEmpty());
    choose("OK");
}

TEST_F(ProjectEditing, RecoveredTuningSaysWhichOfAColleaguesValuesItReplaces) {
    {
        EditorDriver crashed(home.path());
        crashed.editor.open(game.level("one")).value();
        crashed.editor.tuning.set_value({.key = "range"}, Json::real(2));
        crashed.wait(2.5);
    }
    change_config_on_disk([](Rules& rules) { rules.weapons[0].range = 3; });
    EditorDriver next(home.path());
    next.run("file.recover");
    EXPECT_EQ(next.tab().rules().weapons[0].range, 2);
    EXPECT_THAT(next.dialogs.prompts().at(0).details, Contains(HasSubstr("range")));
}

TEST_F(ProjectEditing, TheLostTuningOfANewLevelDoesNotGoIntoAProject) {
    {
        EditorDriver crashed(home.path());
        crashed.editor.opening.open_new(small_room("loose"));
        crashed.editor.tuning.set_value({.key = "range"}, Json::real(2));
        crashed.wait(2.5);
    }
    EditorDriver next(home.path());
    ASSERT_TRUE(next.editor.opening.open_untitled(small_room("new"), game.assets));
    next.run("file.recover");
    ASSERT_EQ(next.workspace.tabs().size(), 2U);
    EXPECT_FALSE(next.workspace.tabs()[0]->project().modified());
    EXPECT_EQ(next.workspace.tabs()[1]->rules().weapons[0].range, 2);
}

}  // namespace
}  // namespace earshot
