#include "editor/workspace/project_flows.h"

#include <thread>

#include "editor/overlays/sheet.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/rules_flows.h"
#include "editor/workspace/tuning_flows.h"
#include "tests/editor/desk.h"
#include "tests/projects/game_folder.h"

namespace earshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr Shelf kFirstChapter{Shelf::Kind::Chapter, 0};
constexpr Shelf kSecondChapter{Shelf::Kind::Chapter, 1};

class ProjectDesk : public DeskTest {
protected:
    ProjectPage& page() const { return *workspace.project; }
    void show_page() { ASSERT_TRUE(open_path(workspace, game.root.path())); }
    void open_level(const std::string& name) { ASSERT_TRUE(open_path(workspace, game.level(name))); }
    void finish_survey() {
        for (keep_up_project(workspace); page().survey.busy(); keep_up_project(workspace))
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    /// Drags the first enemy's health through these values, and lets go.
    void tune_health(std::initializer_list<double> values) {
        workspace.tuning.question.subject = {TuningSubject::Kind::Enemy, 0};
        for (const double value : values)
            tune(workspace, {.key = "health", .label = "Health"}, Json::real(value));
        finish_field(workspace);
    }
    double health() const { return workspace.tab->rules().enemies[0].health; }
    void change_config_on_disk(const std::function<void(Rules&)>& change) const {
        Rules rules = game.rules();
        change(rules);
        replace_file(game.config, print_json(rules_to_json(rules))).value();
    }

    GameFolder game;
    double usual_health = game.rules().enemies[0].health;
};

TEST_F(ProjectDesk, ADroppedRepositoryShowsItsLevelsWithTheirProblems) {
    game.root.write(game.level("two"), "{");
    open_dropped(workspace, std::vector{game.root.path().string()});
    ASSERT_TRUE(shows_project(workspace));
    finish_survey();
    EXPECT_THAT(page().survey.files(),
                ElementsAre(game.level("one"), game.level("two"), game.level("three")));
    EXPECT_TRUE(page().survey.report_of(game.level("one"))->thumbnail);
    EXPECT_THAT(page().survey.report_of(game.level("two"))->problems,
                ElementsAre(Field(&Problem::rule, "unreadable")));

    write_level(small_room("two"), game.level("two")).value();
    wait(1);
    finish_survey();
    EXPECT_TRUE(page().survey.report_of(game.level("two"))->thumbnail);
}

TEST_F(ProjectDesk, AmmunitionAndTheOverlayFollowTheOrderOfTheCampaign) {
    Level armoury = small_room("one");
    armoury.entities.add(EntityKind::Pickup, {.type = "plasma_rifle", .at = {3.5, 1.5}});
    write_level(armoury, game.level("one")).value();
    change_config_on_disk([](Rules& rules) { rules.enemies[0].health = 900; });
    const auto runs_short = Contains(Field(&Problem::rule, "low-ammo"));
    const auto overlay_damage = [&] {
        open_level("two");
        wait(0.25);
        Tab& tab = *workspace.tab;
        const auto overlays = compute_overlays(
            tab.level(), tab.rules(), {.names = {"progression"}, .carried = tab.checks.loadout().weapons});
        return overlays->sheet_of(Overlay::Progression)->chart->lines[0].points.back().y;
    };
    const double with_rifle = overlay_damage();
    EXPECT_THAT(workspace.tab->checks.problems(), Not(runs_short));

    run("project.page");
    page().pick({kFirstChapter, 1});
    key(Key::Left, kControl);
    finish_survey();
    EXPECT_THAT(page().survey.report_of(game.level("two"))->problems, runs_short);
    EXPECT_LT(overlay_damage(), with_rifle / 2);
}

TEST_F(ProjectDesk, ArrangingIsUndoneStepByStepAndSavedOnlyWhenAsked) {
    const std::string text = game.config_text();
    show_page();
    page().pick({kFirstChapter, 1});
    run("project.later");
    EXPECT_EQ(page().picked, (ShelfPlace{kSecondChapter, 0}));
    page().pick({kFirstChapter, 0});
    run("project.remove");
    EXPECT_THAT(workspace.toast->text, HasSubstr("no levels"));
    page().pick({{Shelf::Kind::Opening}, 0});
    move_card(workspace, *page().picked_card(), {{Shelf::Kind::Ending}, kEndOfShelf});
    EXPECT_EQ(page().rules().campaign.ending.back().title, "FIRST");
    EXPECT_EQ(game.config_text(), text);

    key(Key::Z, kControl);
    key(Key::S, kControl);
    EXPECT_THAT(game.rules().campaign.chapters[1].levels, ElementsAre("two.json", "three.json"));
    EXPECT_EQ(game.rules().campaign.opening.size(), 2U);
    key(Key::Z, kControl);
    key(Key::S, kControl);
    EXPECT_EQ(game.config_text(), text);
}

TEST_F(ProjectDesk, ANewLevelIsWrittenListedAndOpened) {
    show_page();
    page().shelf_for_new = kFirstChapter;
    create_in_project(workspace, small_room("The Well"));
    EXPECT_EQ(workspace.tab->file, game.level("the_well"));
    key(Key::S, kControl);
    EXPECT_THAT(game.rules().campaign.chapters[0].levels,
                ElementsAre("one.json", "two.json", "the_well.json"));
}

TEST_F(ProjectDesk, RenamingKeepsTheOpenTabItsEditsAndBothHistoriesRight) {
    open_level("two");
    change_settings(workspace, "Brief", [](LevelSettings& settings) { settings.briefing = "Go."; });
    click({5, 1});
    run("project.page");
    page().pick({kFirstChapter, 1});
    run("project.earlier");
    ASSERT_TRUE(rename_picked(workspace, "dos"));
    EXPECT_THAT(game.rules().campaign.levels(), ElementsAre("one.json", "dos.json", "three.json"));
    wait(2);
    EXPECT_THAT(page().rules().campaign.levels(), ElementsAre("dos.json", "one.json", "three.json"));
    run("edit.undo");
    EXPECT_EQ(page().rules(), game.rules());

    run("project.open_level");
    ASSERT_EQ(workspace.tabs.size(), 1U);
    EXPECT_THAT(workspace.prompts, IsEmpty());
    run("file.save");
    EXPECT_EQ(read_level(game.level("dos"))->level.tiles[(Cell{5, 1})], Tile::Concrete);
    document().travel_to(0);
    run("file.save");
    EXPECT_FALSE(is_present(game.level("two")) || is_present(game.assets / "maps/two.txt"));
}

TEST_F(ProjectDesk, UndoTakesBackWhicheverCameLastOfTheMapAndTheTuning) {
    open_level("one");
    const auto state = [&] { return std::pair(document().edits_done(), health()); };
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

TEST_F(ProjectDesk, ChecksAndOtherTabsFollowTuningAndSavingWritesOneValue) {
    const std::string text = game.config_text();
    open_level("two");
    open_level("one");
    tune_health({5000});
    wait(0.25);
    EXPECT_THAT(workspace.tab->checks.problems(), Contains(Field(&Problem::rule, "low-ammo")));
    EXPECT_EQ(workspace.tabs[0]->rules().enemies[0].health, 5000);
    const auto pictures = workspace.tab->kit->project.pictures;
    key(Key::S, kControl);
    wait(2);
    EXPECT_EQ(game.config_text(),
              replaced_once(text, "\"health\": " + Json::real(usual_health).text, "\"health\": 5000.0"));
    EXPECT_EQ(workspace.tab->kit->project.pictures, pictures);
}

TEST_F(ProjectDesk, APausedPlaytestGoesOnUnderTheTunedRules) {
    open_level("one");
    run("play.start");
    wait(0.5);
    handle_play_input(workspace, {.kind = InputEvent::Kind::KeyDown, .key = Key::Tab});
    tune_health({500});
    follow_document(workspace);
    EXPECT_GT(workspace.play->shown_world().now(), 0);
    EXPECT_EQ(workspace.play->shown_world().enemies[0].full_health, 500);
    key(Key::Z, kControl);
    follow_document(workspace);
    EXPECT_EQ(workspace.play->shown_world().enemies[0].full_health, usual_health);
}

TEST_F(ProjectDesk, GivingUpALevelWithNoProjectGivesUpItsTuningInOneQuestion) {
    open_new(workspace, small_room("loose"));
    tune_health({500});
    wait(2.5);
    run("file.close");
    choose("Don't save");
    EXPECT_THAT(workspace.tabs, IsEmpty());
    EXPECT_THAT(files_under(home / "state/recovery"), IsEmpty());
}

TEST_F(ProjectDesk, AValueThatTheGameRefusesIsToldAndNotTaken) {
    open_level("one");
    workspace.tuning.question.subject = {TuningSubject::Kind::Enemy, 0};
    tune(workspace, {.key = "ai.range.0"}, Json::real(99));
    EXPECT_THAT(workspace.toast->text, HasSubstr("near distance"));
    EXPECT_FALSE(workspace.tab->config->draft.modified());
}

TEST_F(ProjectDesk, AConfigThatChangesOnDiskIsMergedAndUndoLeavesItsChangeAlone) {
    open_level("one");
    tune_health({500});
    change_config_on_disk([](Rules& rules) { rules.enemies[0].speed = 3; });
    wait(1);
    EXPECT_THAT(workspace.prompts, IsEmpty());
    EXPECT_EQ(health(), 500);
    run("edit.undo");
    EXPECT_EQ(workspace.tab->rules(), game.rules());
}

TEST_F(ProjectDesk, SavingOverAValueThatChangedOnDiskAsksFirst) {
    open_level("one");
    tune_health({500});
    change_config_on_disk([](Rules& rules) { rules.enemies[0].health = rules.weapons[0].range = 7; });
    run("file.save");
    EXPECT_EQ(game.rules().enemies[0].health, 7);
    choose("Save mine");
    EXPECT_EQ(game.rules().enemies[0].health, 500);
    EXPECT_EQ(game.rules().weapons[0].range, 7);
}

TEST_F(ProjectDesk, ABrokenConfigIsNotWrittenOverAndTheTuningWaits) {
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

TEST_F(ProjectDesk, TheLastHolderOfUnsavedRulesAsksBeforeItCloses) {
    open_level("two");
    open_level("one");
    tune_health({500});
    run("file.close");
    EXPECT_THAT(workspace.prompts, IsEmpty());
    run("file.close");
    choose("Cancel");
    run("file.quit");
    EXPECT_FALSE(workspace.quitting);
    choose("Save");
    EXPECT_TRUE(workspace.quitting);
    EXPECT_EQ(game.rules().enemies[0].health, 500);
}

TEST_F(ProjectDesk, AnotherPromptThatWaitsDoesNotStopTheRulesBeingSaved) {
    open_level("one");
    tune_health({500});
    run("file.close");
    show_error(workspace, "The web page was not made", {.cause = "it came in the meantime"});
    choose("Save");
    EXPECT_EQ(game.rules().enemies[0].health, 500);
    EXPECT_THAT(workspace.tabs, IsEmpty());
    choose("OK");
}

TEST_F(ProjectDesk, TheLostTuningOfANewLevelDoesNotGoIntoAProject) {
    {
        Desk crashed(home.path());
        open_new(crashed.workspace, small_room("loose"));
        tune(crashed.workspace, {.key = "range"}, Json::real(2));
        crashed.wait(2.5);
    }
    Desk next(home.path());
    ASSERT_TRUE(open_untitled(next.workspace, small_room("new"), game.assets));
    next.run("file.recover");
    ASSERT_EQ(next.workspace.tabs.size(), 2U);
    EXPECT_FALSE(next.workspace.tabs[0]->config->draft.modified());
    EXPECT_EQ(next.workspace.tabs[1]->rules().weapons[0].range, 2);
}

TEST_F(ProjectDesk, ExportingALevelOntoItselfAsksIfAnotherProgramHasChangedIt) {
    open_level("one");
    Level theirs = small_room("one");
    theirs.settings.briefing = "Written elsewhere.";
    write_level(theirs, game.level("one")).value();
    export_to(workspace, game.assets, "one");
    choose("Cancel");
    EXPECT_EQ(read_level(game.level("one"))->level.settings.briefing, "Written elsewhere.");
}

TEST_F(ProjectDesk, TuningAndArrangingSurviveACrash) {
    {
        Desk crashed(home.path());
        ASSERT_TRUE(open_path(crashed.workspace, game.assets));
        crashed.workspace.project->pick({kFirstChapter, 0});
        crashed.run("project.later");
        ASSERT_TRUE(open_path(crashed.workspace, game.level("one")));
        tune(crashed.workspace, {.key = "range"}, Json::real(2));
        crashed.wait(2.5);
        EXPECT_THAT(Desk(home.path()).workspace.lost_rules, IsEmpty());
    }
    change_config_on_disk([](Rules& rules) { rules.enemies[0].speed = 3; });
    Desk next(home.path());
    next.run("file.recover");
    next.run("file.save");
    EXPECT_THAT(game.rules().campaign.levels(), ElementsAre("two.json", "one.json", "three.json"));
    EXPECT_EQ(game.rules().weapons[0].range, 2);
    EXPECT_EQ(game.rules().enemies[0].speed, 3);
    EXPECT_THAT(files_under(home / "state/recovery"), IsEmpty());
}

TEST_F(ProjectDesk, ALevelWithNoProjectKeepsItsTuningInANewOne) {
    const Path file = home / "loose.earshot";
    write_level(small_room("loose"), file).value();
    ASSERT_TRUE(open_path(workspace, file));
    tune_health({500});
    open_new(workspace, small_room("other"));
    EXPECT_EQ(health(), usual_health);

    ASSERT_TRUE(open_path(workspace, file));
    run("file.save");
    ASSERT_TRUE(workspace.browser->make_new_folder("rules"));
    browse_to(workspace.browser->typed);
    EXPECT_EQ(project_folder_of(read_level(file)->level, file), std::filesystem::canonical(home / "rules"));
    EXPECT_EQ(load_rules(home / "rules")->enemies[0].health, 500);
    EXPECT_EQ(load_rules({})->enemies[0].health, usual_health);
    EXPECT_EQ(window_title(workspace).front(), 'l');
}

TEST_F(ProjectDesk, ExportingAProjectSavesItFirst) {
    open_level("one");
    click({5, 1});
    tune_health({500});
    run("project.page");
    key(Key::E, kControl);
    choose("Save all");
    browse_to(home / "game");
    EXPECT_EQ(load_rules(home / "game")->enemies[0].health, 500);
    EXPECT_EQ(read_level(home / "game/levels/one.json")->level.tiles, workspace.tabs[0]->level().tiles);
}

TEST_F(ProjectDesk, AnExportThatRegistersItsLevelLeavesUnsavedArrangingAlone) {
    show_page();
    page().pick({kFirstChapter, 0});
    run("project.later");
    open_new(workspace, small_room("four"));
    workspace.registers_exports = true;
    export_to(workspace, game.assets, "four");
    wait(1);
    EXPECT_THAT(game.rules().campaign.levels(),
                ElementsAre("one.json", "two.json", "three.json", "four.json"));
    EXPECT_THAT(page().rules().campaign.levels(),
                ElementsAre("two.json", "one.json", "three.json", "four.json"));
}

}  // namespace
}  // namespace earshot
