#include "editor/drawing/overlays/overlay_result.h"
#include "tests/projects/project_editing.h"

namespace earshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr CampaignSection kFirstChapter{CampaignSection::Kind::Chapter, 0};
constexpr CampaignSection kSecondChapter{CampaignSection::Kind::Chapter, 1};

TEST_F(ProjectEditing, ADroppedRepositoryShowsItsLevelsWithTheirProblems) {
    game.root.write(game.level("two"), "{");
    drop(game.root.path());
    ASSERT_EQ(workspace.mode(), Mode::Project);
    wait_for_jobs();
    EXPECT_THAT(page().scanner.files(),
                ElementsAre(game.level("one"), game.level("two"), game.level("three")));
    EXPECT_TRUE(page().scanner.report_of(game.level("one"))->thumbnail);
    EXPECT_THAT(page().scanner.report_of(game.level("two"))->problems,
                ElementsAre(Field(&Problem::rule, "unreadable")));

    write_level(small_room("two"), game.level("two")).value();
    wait(1);
    wait_for_jobs();
    EXPECT_TRUE(page().scanner.report_of(game.level("two"))->thumbnail);
}

TEST_F(ProjectEditing, AmmunitionAndTheOverlayFollowTheOrderOfTheCampaign) {
    Level weapon_option = small_room("one");
    weapon_option.entities.add(EntityKind::Pickup, {.type = "plasma_rifle", .at = {3.5, 1.5}});
    write_level(weapon_option, game.level("one")).value();
    change_config_on_disk([](Rules& rules) { rules.enemies[0].health = 900; });
    const auto runs_short = Contains(Field(&Problem::rule, "low-ammo"));
    const auto overlay_damage = [&] {
        open_level("two");
        wait_for_jobs();
        const auto overlays = compute_overlays(
            level(), tab().rules(), {.names = {"progression"}, .carried = tab().checks.loadout().weapons});
        return overlays->overlay_result(Overlay::Progression)->chart->lines[0].points.back().y;
    };
    const double with_rifle = overlay_damage();
    EXPECT_THAT(tab().checks.problems(), Not(runs_short));

    run("project.page");
    page().select(CampaignPlace{kFirstChapter, 1});
    key(Key::Left, kControl);
    wait_for_jobs();
    EXPECT_THAT(page().scanner.report_of(game.level("two"))->problems, runs_short);
    EXPECT_LT(overlay_damage(), with_rifle / 2);
}

TEST_F(ProjectEditing, ArrangingIsUndoneStepByStepAndSavedOnlyWhenAsked) {
    const std::string text = game.config_text();
    show_page();
    page().select(CampaignPlace{kFirstChapter, 1});
    run("project.later");
    EXPECT_EQ(page().selection(), (CampaignPlace{kSecondChapter, 0}));
    page().select(CampaignPlace{kFirstChapter, 0});
    run("project.remove");
    EXPECT_THAT(toast(), HasSubstr("no levels"));
    page().select(CampaignPlace{{CampaignSection::Kind::Opening}, 0});
    editor.campaign.move_card(*page().selected_card(), {{CampaignSection::Kind::Ending}, kEndOfSection});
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

TEST_F(ProjectEditing, ANewLevelIsWrittenListedAndOpened) {
    show_page();
    editor.campaign.ask_for_new_level(kFirstChapter);
    dialogs.close();
    editor.campaign.create_level(small_room("The Well"));
    EXPECT_EQ(tab().file, game.level("the_well"));
    key(Key::S, kControl);
    EXPECT_THAT(game.rules().campaign.chapters[0].levels,
                ElementsAre("one.json", "two.json", "the_well.json"));
    EXPECT_THAT(toast(), testing::AllOf(HasSubstr("the_well.json"), HasSubstr("config.json")));
}

TEST_F(ProjectEditing, SavingALevelAndItsRulesTellsOfBoth) {
    open_level("two");
    click({5, 1});
    tune_health({75});
    key(Key::S, kControl);
    EXPECT_EQ(toast(), "Saved two.json and config.json");
    tune_health({76});
    key(Key::S, kControl);
    EXPECT_EQ(toast(), "Saved config.json. two.json was already saved.");

    editor.opening.open_new(small_room("four"));
    tune_health({80});
    key(Key::S, kControl);
    browse_to("four");
    EXPECT_THAT(toast(), testing::AllOf(HasSubstr("Saved four.earshot"), HasSubstr("config.json")));
}

TEST_F(ProjectEditing, ARowOffersOnlyTheTemplatesThatBelongInIt) {
    show_page();
    editor.campaign.ask_for_new_level(kFirstChapter);
    EXPECT_THAT(editor.campaign.templates_for_new_level(),
                testing::Each(Field(&LevelTemplate::is_arena, false)));
    dialogs.close();
    editor.campaign.ask_for_new_level(CampaignSection{CampaignSection::Kind::Arenas});
    const LevelTemplate first = editor.campaign.templates_for_new_level().at(0);
    dialogs.close();
    editor.campaign.create_level(level_from(first, first.default_size, "Pit"));
    EXPECT_TRUE(level().is_arena());
    EXPECT_THAT(tab().rules().arenas, ElementsAre("pit.json"));
}

TEST_F(ProjectEditing, AllMissingLevelsGoInOneStepAndTheBenchmarkMovesOn) {
    change_config_on_disk([](Rules& rules) {
        rules.campaign.chapters[0].levels = {"gone.json", "one.json", "two.json"};
        rules.campaign.chapters[1].levels = {"lost.json"};
        rules.arenas = {"pit.json"};
        rules.benchmark_level = "bench.json";
    });
    show_page();
    wait_for_jobs();
    run("project.remove_missing");
    EXPECT_THAT(listed_levels(page().rules()), ElementsAre("one.json", "two.json"));
    EXPECT_EQ(page().rules().campaign.chapters.size(), 1U);
    run("edit.undo");
    EXPECT_EQ(page().rules(), game.rules());

    page().select_file(game.level("three"));
    run("project.benchmark");
    EXPECT_EQ(page().rules().benchmark_level, "three.json");
    run("project.remove");
    EXPECT_FALSE(is_listed(page().rules(), "three.json"));
    EXPECT_EQ(page().rules().benchmark_level, "one.json") << "the first level that is there";
}

TEST_F(ProjectEditing, TheExportDialogKnowsWhetherTheLevelIsListed) {
    open_level("two");
    run("file.export");
    wait_until([this] { return dialogs.browser()->is_listed(); });
    dialogs.browser()->name = "four";
    wait_until([this] { return !dialogs.browser()->is_listed(); });
    dialogs.close();
    run("file.open_project");
    EXPECT_EQ(dialogs.browser()->request().title, "Open a project");
}

TEST_F(ProjectEditing, RenamingKeepsTheOpenTabItsEditsAndBothHistoriesRight) {
    open_level("two");
    editing.change_settings("Brief", [](LevelSettings& settings) { settings.briefing = "Go."; });
    click({5, 1});
    run("project.page");
    page().select(CampaignPlace{kFirstChapter, 1});
    run("project.earlier");
    ASSERT_TRUE(editor.campaign.rename_selected("dos"));
    EXPECT_THAT(game.rules().campaign.levels(), ElementsAre("one.json", "dos.json", "three.json"));
    wait(2);
    EXPECT_THAT(page().rules().campaign.levels(), ElementsAre("dos.json", "one.json", "three.json"));
    run("edit.undo");
    EXPECT_EQ(page().rules(), game.rules());

    run("project.open_level");
    ASSERT_EQ(workspace.tabs().size(), 1U);
    EXPECT_THAT(dialogs.prompts(), IsEmpty());
    run("file.save");
    EXPECT_EQ(read_level(game.level("dos"))->level.tiles[(Cell{5, 1})], Tile::Concrete);
    document().edit_history().go_to(0);
    run("file.save");
    EXPECT_FALSE(is_present(game.level("two")) || is_present(game.assets / "maps/two.txt"));
}

TEST_F(ProjectEditing, ExportingALevelOntoItselfAsksIfAnotherProgramHasChangedIt) {
    open_level("one");
    Level theirs = small_room("one");
    theirs.settings.briefing = "Written elsewhere.";
    write_level(theirs, game.level("one")).value();
    export_to(game.assets, "one");
    choose("Cancel");
    EXPECT_EQ(read_level(game.level("one"))->level.settings.briefing, "Written elsewhere.");
}

TEST_F(ProjectEditing, TuningAndArrangingSurviveACrash) {
    {
        EditorDriver crashed(home.path());
        ASSERT_TRUE(crashed.editor.open(game.assets));
        crashed.editor.refresh();
        crashed.workspace.project_page()->select(CampaignPlace{kFirstChapter, 0});
        crashed.run("project.later");
        ASSERT_TRUE(crashed.editor.open(game.level("one")));
        crashed.editor.tuning.set_value({.key = "range"}, Json::real(2));
        crashed.wait(2.5);
        EXPECT_THAT(EditorDriver(home.path()).editor.recovery.rules(), IsEmpty());
    }
    change_config_on_disk([](Rules& rules) { rules.enemies[0].speed = 3; });
    EditorDriver next(home.path());
    next.run("file.recover");
    next.run("file.save");
    EXPECT_THAT(game.rules().campaign.levels(), ElementsAre("two.json", "one.json", "three.json"));
    EXPECT_EQ(game.rules().weapons[0].range, 2);
    EXPECT_EQ(game.rules().enemies[0].speed, 3);
    EXPECT_THAT(files_under(home / "state/recovery"), IsEmpty());
}

TEST_F(ProjectEditing, ALevelWithNoProjectKeepsItsTuningInANewOne) {
    const Path file = home / "loose.earshot";
    write_level(small_room("loose"), file).value();
    ASSERT_TRUE(editor.open(file));
    tune_health({500});
    editor.opening.open_new(small_room("other"));
    EXPECT_EQ(health(), default_health);

    ASSERT_TRUE(editor.open(file));
    run("file.save");
    ASSERT_TRUE(dialogs.browser()->make_new_folder("rules"));
    browse_to(dialogs.browser()->typed);
    EXPECT_EQ(project_folder_of(read_level(file)->level, file), std::filesystem::canonical(home / "rules"));
    EXPECT_EQ(load_rules(home / "rules")->enemies[0].health, 500);
    EXPECT_EQ(load_rules({})->enemies[0].health, default_health);
    EXPECT_EQ(workspace.window_title().front(), 'l');
}

TEST_F(ProjectEditing, ExportingAProjectSavesItFirst) {
    open_level("one");
    click({5, 1});
    tune_health({500});
    run("project.page");
    key(Key::E, kControl);
    choose("Save all");
    browse_to(home / "game");
    wait_for_jobs();
    EXPECT_EQ(load_rules(home / "game")->enemies[0].health, 500);
    EXPECT_EQ(read_level(home / "game/levels/one.json")->level.tiles, workspace.tabs()[0]->level().tiles);
}

TEST_F(ProjectEditing, AnExportThatRegistersItsLevelLeavesUnsavedArrangingAlone) {
    show_page();
    page().select(CampaignPlace{kFirstChapter, 0});
    run("project.later");
    editor.opening.open_new(small_room("four"));
    editor.exports.lists_level = true;
    export_to(game.assets, "four");
    wait(1);
    EXPECT_THAT(game.rules().campaign.levels(),
                ElementsAre("one.json", "two.json", "three.json", "four.json"));
    EXPECT_THAT(page().rules().campaign.levels(),
                ElementsAre("two.json", "one.json", "three.json", "four.json"));
}

}  // namespace
}  // namespace earshot
