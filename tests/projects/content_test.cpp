#include <fmt/core.h>

#include "editor/analysis/checks/checks.h"
#include "editor/export/project_export.h"
#include "editor/project/content/media_import.h"
#include "editor/project/content/new_project.h"
#include "editor/project/content/sprite_sheet.h"
#include "formats/media/picture_file.h"
#include "formats/media/sound_file.h"
#include "formats/native/fragment_text.h"
#include "tests/editor/editor_driver.h"
#include "tests/projects/game_folder.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Colour kRedPixel = rgba(200, 0, 0);

std::string dot_png(Colour colour) {
    return encode_png(Picture({2, 2}, colour));
}

/// Makes it a whole game, in which every picture is one small file.
void give_dot_pictures(const GameFolder& game) {
    Json list = read_picture_list({builtin_pack_folder()}).value();
    std::erase_if(list.find("clips")->items, [](const Json& clip) { return clip.key.contains('@'); });
    for (Json& section : list.items) {
        for (Json& entry : section.items) {
            entry.text = "dot.png";
            if (!entry.items.empty()) entry.items = {Json::string("dot.png")};
        }
    }
    game.root.write("assets/textures.json", print_json(list, {.one_line_from = 2}));
    game.root.write("assets/dot.png", encode_png(Picture({2, 2}, rgba(100, 100, 100, 200))));
}

std::string with_all_replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::vector<std::string> errors_of_project(const Path& folder) {
    std::vector<std::string> errors;
    for (const FileProblems& file : check_project(folder, load_rules(folder).value())) {
        for (const Problem& problem : file.problems) {
            if (problem.severity == Severity::Error) errors.push_back(problem.message);
        }
    }
    return errors;
}

ProjectDraft draft_of(const Path& folder) {
    return {load_rules(folder).value(), {folder}};
}

/// As the editor would, with no pictures loaded.
void write_draft(const ProjectDraft& draft) {
    for (const auto& [name, bytes] : draft.files.unsaved) {
        make_folder((draft.files.folder / name).parent_path()).value();
        replace_file(draft.files.folder / name, *bytes).value();
    }
    replace_file(rules_path(draft.files.folder), print_json(rules_to_json(draft.rules))).value();
}

class ContentWindow : public EditorTest {
protected:
    ContentWindow() { give_dot_pictures(game); }

    void name_it(const ContentItem& item, bool duplicates, const std::string& name,
                 Colour tint = kOwnColours) {
        content.show(item);
        content.ask_for_name(duplicates);
        content.form->name = name;
        content.form->tint = tint;
        content.submit_form();
        EXPECT_FALSE(content.form) << content.form->error;
        dialogs.close();
    }
    void open_one() { editor.open(game.level("one")).value(); }
    const ProjectSession& project() const { return *workspace.project(); }

    GameFolder game;
    ContentEditing& content = editor.content;
    const ContentItem soldier{ContentKind::Enemy, "soldier"};
};

TEST_F(ContentWindow, AVariantShowsAtOnceAndUndoingItsSaveRestoresEveryByte) {
    const auto before = files_under(game.assets);
    open_one();
    name_it(soldier, true, "Elite Soldier", kRedPixel);
    EXPECT_EQ(files_under(game.assets), before);
    const Colour pixel = project().pictures()->clip("elite_soldier_death")->front()->values().front();
    EXPECT_GT(red_of(pixel), 2 * green_of(pixel));
    EXPECT_EQ(alpha_of(pixel), 200);
    EXPECT_EQ(project().rules().enemy("elite_soldier")->sounds, project().rules().enemy("soldier")->sounds);
    EXPECT_EQ(std::ranges::count(project().catalogue(), "Elite soldier", &CatalogueItem::label), 1);

    content.place();
    click({5, 2});
    // Closing saves only the level, which would be of no use without its type.
    editor.saving.save(workspace.shared_tab());
    EXPECT_FALSE(project().modified());
    EXPECT_EQ(read_level(game.level("one")).value().level.enemies().back().type, "elite_soldier");
    EXPECT_THAT(errors_of_project(game.assets), ElementsAre());
    EXPECT_TRUE(is_present(game.assets / "sprites/enemies/elite_soldier/frames/0.png"));

    run("edit.undo");
    run("edit.undo");
    run("file.save");
    EXPECT_EQ(files_under(game.assets), before);
}

TEST_F(ContentWindow, UnknownKeysGoWithADuplicateAndComeBackWithADeletedType) {
    game.root.write(game.config,
                    replaced_once(game.config_text(), R"("soldier": {)", R"("soldier": { "rank":  3,)"));
    const auto rank_of = [&](const char* enemy) {
        const Json config = parse_json(game.config_text(), "").value().root;
        const Json* rank = config.find("config_enemy")->find(enemy)->find("rank");
        return rank != nullptr ? rank->number : 0;
    };
    const auto delete_and_undo = [&] {
        editing.edit_project(
            "Delete", [](ProjectDraft& draft) { return delete_type(draft, {TypeKind::Enemy, "soldier"}); });
        editing.end_field();
        run("file.save");
        run("edit.undo");
    };
    const std::string before = game.config_text();
    open_one();
    delete_and_undo();
    run("file.save");
    EXPECT_EQ(game.config_text(), before);

    delete_and_undo();
    name_it(soldier, true, "elite");
    name_it({ContentKind::Enemy, "elite"}, false, "guard");
    run("file.save");
    EXPECT_EQ(rank_of("soldier"), 3);
    EXPECT_EQ(rank_of("guard"), 3);
    EXPECT_EQ(rank_of("demon"), 0);
}

TEST_F(ContentWindow, ADuplicateIsWrittenLikeItsOriginalEvenAfterACrash) {
    const std::string original = R"({ "rank":  3, "t_speed": 1, "width": 1, "height": 1, "health": 60,
      "weapon": {"name": "rifle", "damage": [12, 4], "range": 6, "attack_speed": 1, "attack_rate": 1},
      "ai": {"idle_frame_seconds": 1, "follow_range": 5}})";
    Json config = parse_json(game.config_text(), "")->root;
    config.find("config_enemy")->set("grunt", Json::verbatim(original));
    const std::string before = print_json(config);
    game.root.write(game.config, before);
    open_one();
    name_it({ContentKind::Enemy, "grunt"}, true, "elite");
    editing.edit_rules("Tune", [](Rules& rules) {
        rules.enemies.back().health = 90;
        return Result<>();
    });
    editing.end_field();
    editor.recovery.flush().value();
    workspace.shared_project()->recovery = RecoveryFile("");

    EditorDriver next(home.path());
    next.run("file.recover");
    next.run("file.save");
    EXPECT_EQ(game.config_text(),
              replaced_once(before, original,
                            original + ",\n    \"elite\": " + replaced_once(original, "60", "90")));
}

TEST_F(ContentWindow, WhatWasDeletedAndSavedComesBackByteForByteBesideOtherEdits) {
    const std::string config = replaced_once(read_file(rules_path(builtin_pack_folder())).value(),
                                             R"({"pickup": "clip", )", R"({"pickup":"clip", "rare": 1.50, )");
    const std::string settings =
        R"({"walls": [{"letter": 6, "name": "a", "mine": 1}, {"letter": "7", "name": "b"}],
      "markers": [ {"list": "xs", "name": "x"} ], "design": {"lamp_gap": 2}})";
    game.root.write(game.config, with_all_replaced(config, "\n", "\r\n"));
    const Path settings_file = game.root.write("assets/earshot.json", settings);
    const std::string before = game.config_text();
    open_one();
    editing.edit_project("Delete", [](ProjectDraft& draft) {
        for (const TypeId& type : {TypeId{TypeKind::Enemy, "caco_demon"},
                                   {TypeKind::Weapon, "shotgun"},
                                   {TypeKind::Pickup, "clip"},
                                   {TypeKind::Difficulty, "easy"}})
            delete_type(draft, type).value();
        draft.rules.game.walls.erase(draft.rules.game.walls.begin());
        draft.rules.game.markers.clear();
        return Result<>();
    });
    editing.end_field();
    run("file.save");
    run("edit.undo");
    editing.edit_rules("Tune", [](Rules& rules) {
        rules.difficulties.back().supplies = 0.5;
        rules.game.design.lamp_gap = 3;
        return Result<>();
    });
    editing.end_field();
    run("file.save");
    EXPECT_EQ(game.config_text(),
              replaced_once(before, R"(1.4, "supplies": 0.75)", R"(1.4, "supplies": 0.5)"));
    EXPECT_EQ(read_file(settings_file).value(), replaced_once(settings, "2}", "3}"));
}

TEST_F(ContentWindow, ARenameChangesOnlyTheNameInEveryFileOpenOrNot) {
    game.root.write(game.config,
                    replaced_once(game.config_text(), R"("soldier": {)", R"("soldier": { "rank":  3,)"));
    Level native = small_room("native");
    Fragment post{Grid<std::optional<Tile>>({1, 1}), native.entities};
    post.entities.of(EntityKind::Player).clear();
    write_level(native, game.assets / "levels/native.earshot").value();
    game.root.write("assets/prefabs/post.prefab", print_fragment(post));
    const auto before = files_under(game.assets);
    auto expected = before;
    for (auto& [name, text] : expected) {
        text = with_all_replaced(text, "\"soldier\"", "\"guard\"");
        text = with_all_replaced(text, "\"soldier_", "\"guard_");
    }

    editor.open(game.level("two")).value();
    open_one();
    name_it(soldier, false, "guard");
    editor.open(game.level("three")).value();
    for (const SharedTab& each : workspace.tabs()) EXPECT_EQ(each->level().enemies().front().type, "guard");
    run("file.save");
    EXPECT_EQ(files_under(game.assets), expected);
    wait(1);
    for (const SharedTab& each : workspace.tabs())
        EXPECT_FALSE(each->document.modified() || each->disk.differs());

    open_one();
    run("edit.undo");
    EXPECT_EQ(workspace.tab_at(0).level().enemies().front().type, "soldier");
    run("file.save");
    EXPECT_EQ(files_under(game.assets), before);
}

TEST_F(ContentWindow, UndoKeepsARenamedTypeApartFromALaterOneOfItsOldName) {
    open_one();
    name_it(soldier, false, "guard");
    name_it({ContentKind::Enemy, "demon"}, true, "soldier");
    content.place();
    click({5, 2});
    const Level placed = level();
    const Rules rules = project().rules();
    editing.go_to_step(0);
    EXPECT_EQ(level(), read_level(game.level("one")).value().level);
    EXPECT_FALSE(project().modified());
    editing.go_to_step(3);
    EXPECT_EQ(level(), placed);
    EXPECT_EQ(project().rules(), rules);
}

TEST_F(ContentWindow, ADeleteSaysWhereTheTypeIsUsed) {
    open_one();
    toolbox.select(Entity{.id = {EntityKind::Enemy}, .type = "soldier"});
    click({5, 2});
    content.show(soldier);
    content.ask_to_delete();
    EXPECT_THAT(dialogs.prompts().at(0).details, ElementsAre("one.json: 2 things", "three.json: 1 thing",
                                                             "two.json: 1 thing", HasSubstr("match")));
    choose("Delete");
    EXPECT_EQ(project().rules().enemy("soldier"), nullptr);
    run("edit.undo");
    EXPECT_FALSE(project().modified());
}

TEST_F(ContentWindow, UnsavedContentSurvivesACrashAndIsAskedAboutOnQuitting) {
    const auto before = files_under(game.assets);
    open_one();
    name_it(soldier, false, "guard");
    content.add_from_files(ContentKind::Wall, std::array{home.write("Rusty_pipes.png", dot_png(kRedPixel))});
    click({0, 0});
    const Tile wall = level().tiles[{0, 0}];
    EXPECT_EQ(name_of(wall, project().rules().game), "Rusty pipes");
    editor.recovery.flush().value();
    editor.quit();
    EXPECT_FALSE(editor.has_quit());
    workspace.tab().recovery = RecoveryFile("");
    workspace.shared_project()->recovery = RecoveryFile("");

    EditorDriver next(home.path());
    next.run("file.recover");
    EXPECT_EQ(next.tab().project().pictures()->wall(wall)->values().front(), kRedPixel);
    next.run("file.save");
    EXPECT_EQ(read_level(game.level("one")).value().level.tiles[Cell()], wall);
    EXPECT_EQ(read_level(game.level("two")).value().level.enemies().front().type, "guard");
    EXPECT_EQ(read_file(game.assets / game.rules().game.wall(wall)->picture), dot_png(kRedPixel));

    next.editing.go_to_step(0);
    next.run("file.save");
    EXPECT_EQ(files_under(game.assets), before);
}

TEST_F(ContentWindow, AnExportOffersToBringTheTypesThatTheGameLacks) {
    const GameFolder other;
    give_dot_pictures(other);
    open_one();
    name_it({ContentKind::Weapon, "rocket_launcher"}, true, "mortar", kRedPixel);
    content.place();
    click({5, 2});
    name_it({ContentKind::Lamp, "red_light"}, true, "torch");
    content.place();
    click({7, 2});
    const auto before = files_under(other.assets);
    editor.exports.lists_level = true;
    export_to(other.assets, "four");
    EXPECT_THAT(dialogs.prompts().at(0).details,
                ElementsAre("The pickup mortar", "The lamp torch_lamp", "The weapon mortar"));
    EXPECT_EQ(files_under(other.assets), before);
    choose("Bring them along");
    wait_for_jobs();
    EXPECT_THAT(errors_of_project(other.assets), ElementsAre());
    EXPECT_EQ(other.rules().campaign.levels().back(), "four.json");
    EXPECT_EQ(other.rules().pickup("mortar")->weapon, "mortar");
    EXPECT_TRUE(PictureSource::open({other.assets})->has(kClipSection, "torch_lamp"));
}

TEST(Content, APartialProjectGainsOnlyWhatAnEditNeedsAndNoErrors) {
    const GameFolder game;
    std::filesystem::remove(game.level("three"));
    ProjectDraft draft = draft_of(game.assets);
    const MediaSlot moss{.kind = MediaSlot::Kind::Wall, .wall = Tile::Moss};
    import_media(draft, moss, std::array{game.root.write("slime.png", dot_png(kRedPixel))}).value();
    rename_type(draft, {TypeKind::Lamp, "red_light"}, "alarm").value();
    EXPECT_EQ(draft.files.unsaved.size(), 6) << "the list, the wall and the lamp's four frames";
    write_draft(draft);
    EXPECT_THAT(errors_of_project(game.assets), ElementsAre());
    PackSource source{game.assets};
    const AssetPack pack = load_stills(source, is_lamp_name);
    EXPECT_EQ(fallback_warning(source), "");
    EXPECT_EQ(pack.wall(Tile::Moss)->values().front(), kRedPixel);
    EXPECT_NE(pack.wall(Tile::Brick), nullptr);
    EXPECT_TRUE(pack.clip("alarm_lamp") && pack.clip("green_light") && !pack.clip("red_light"));

    const GameFolder whole;
    give_dot_pictures(whole);
    write_plan(plan_project_export(game.assets, whole.assets).value(), {game.root / "state"}).value();
    EXPECT_THAT(errors_of_project(whole.assets), ElementsAre());
    EXPECT_EQ(
        print_json_line(*read_picture_list({whole.assets})->find("walls")),
        print_json_line(
            parse_json(R"(["dot.png", "dot.png", "textures/slime.png", "dot.png", "dot.png", "dot.png"])", "")
                ->root));
}

TEST(Content, AWeaponTakesItsReferencesAlong) {
    const GameFolder game;
    give_dot_pictures(game);
    ProjectDraft draft = draft_of(game.assets);
    draft.rules.gun_race = {"shotgun", "pistol"};
    draft.rules.enemies.front().drops = {{"shotgun"}};
    rename_type(draft, {TypeKind::Weapon, "shotgun"}, "Boom stick").value();
    EXPECT_THAT(draft.rules.gun_race, ElementsAre("boom_stick", "pistol"));
    EXPECT_EQ(draft.rules.enemies.front().drops.front().pickup, "boom_stick");
    EXPECT_EQ(draft.rules.weapon(draft.rules.pickup("boom_stick")->weapon)->label, "Boom stick");
    delete_type(draft, {TypeKind::Weapon, "boom_stick"}).value();
    EXPECT_TRUE(draft.rules.enemies.front().drops.empty());
    write_draft(draft);
    EXPECT_THAT(errors_of_project(game.assets), ElementsAre());
    EXPECT_THAT(draft.files.read(kPictureListName).value(), testing::Not(HasSubstr("boom_stick")));

    EXPECT_THAT(rename_type(draft, {TypeKind::Difficulty, "normal"}, "usual").error().cause,
                HasSubstr("needs"));
    EXPECT_THAT(duplicate_type(draft, {TypeKind::Enemy, "demon"}, " Soldier", kOwnColours).error().cause,
                HasSubstr("taken"));
    EXPECT_THAT(duplicate_type(draft, {TypeKind::Enemy, "demon"}, "a@2", kOwnColours).error().cause,
                HasSubstr("@"));
}

TEST(Content, ASheetIsCutAlongItsClearLines) {
    constexpr Cell kFrame{10, 7};
    for (const Cell grid : {Cell{1, 1}, Cell{4, 1}, Cell{3, 2}, Cell{6, 8}}) {
        Picture sheet(Cell{kFrame.x * grid.x, kFrame.y * grid.y});
        for_each_cell(sheet.bounds(), [&](Cell at) {
            if (at.x % kFrame.x > 0 && at.y % kFrame.y > 0)
                sheet[at] = rgba(at.x / kFrame.x, at.y / kFrame.y, 0);
        });
        ASSERT_EQ(guess_sheet_grid(sheet), grid);
        const ClipViews views = cut_sheet(sheet, grid, true).value();
        EXPECT_EQ(views.size(), grid.y == 8 ? 8 : 1);
        EXPECT_EQ(views.size() * views.back().size(), grid.x * grid.y);
        EXPECT_EQ(views.back().back().values().back(), rgba(grid.x - 1, grid.y - 1, 0));
    }
    EXPECT_FALSE(cut_sheet(Picture({2, 2}), {3, 1}, false));
}

TEST(Content, AFolderOfFramesIsTakenInTheOrderOfItsNumbers) {
    const TempFolder art;
    for (const int number : {10, 2, 1})
        art.write(fmt::format("walk/Step{}.PNG", number), dot_png(rgba(number, 0, 0)));
    art.write("walk/notes.txt", "");
    const MediaSlot walk{
        .kind = MediaSlot::Kind::Frames, .name = "demon_walk", .folder = "frames", .has_views = true};
    ProjectDraft draft = draft_of({});
    import_media(draft, walk, std::array{art / "walk"}).value();
    PackSource source{.builtin = art.path(), .unsaved = draft.files.unsaved};
    std::vector<int> order;
    for (const AssetPack pack = load_pictures(source); const SharedPicture& frame : *pack.clip("demon_walk"))
        order.push_back(red_of(frame->values().front()));
    EXPECT_THAT(order, ElementsAre(1, 2, 10));
    art.write("walk/3.png", "text");
    EXPECT_THAT(describe(import_media(draft, walk, std::array{art / "walk"}).error()),
                HasSubstr("3.png: is not a picture"));
}

TEST(Content, SoundsAreKeptInTheFormatsThatTheGameReads) {
    const TempFolder art;
    const Path wav = builtin_pack_folder() / "sounds/dry_fire.wav";
    ProjectDraft draft = draft_of({});
    import_media(draft, {MediaSlot::Kind::Track, "theme"}, std::array{wav}).value();
    const std::string mp3 = draft.files.read("music/theme.mp3").value();
    EXPECT_FALSE(mp3.starts_with("RIFF"));
    import_sound(draft.files, art.write("a.mp3", mp3), "door").value();
    import_sound(draft.files, wav, "pistol").value();
    EXPECT_TRUE(draft.files.read("sounds/door.wav")->starts_with("RIFF"));
    EXPECT_EQ(draft.files.read("sounds/pistol.wav"), read_file(wav));
    PackSource source{.builtin = art.path(), .unsaved = draft.files.unsaved};
    EXPECT_NEAR(static_cast<double>(load_sounds(source).sound("door")->frames.size()),
                static_cast<double>(read_sound(wav)->frames.size()), 2400);
    EXPECT_THAT(import_sound(draft.files, art.write("b.wav", "text"), "door").error().cause,
                HasSubstr("not a sound"));
}

TEST(Content, ANewProjectHasAllThatTheGameLoads) {
    const TempFolder root;
    for (const WritePlan plan = plan_new_project(root / "game").value(); const FileContent& file : plan.files)
        root.write(file.path, file.bytes);
    EXPECT_TRUE(is_whole_game({root / "game"}));
    EXPECT_TRUE(check_project(root / "game", load_rules(root / "game").value()).empty());
    EXPECT_FALSE(plan_new_project(root / "game"));
}

TEST(Content, ATypeWithNoPicturesIsAnErrorOnlyInAWholeGame) {
    const Level level = small_room("one");
    const auto severity_with = [&](const AssetPack& pack, const Rules& rules) -> std::optional<Severity> {
        const std::vector<Problem> problems = check_level({level, rules, &pack});
        const auto found = std::ranges::find(problems, "no-pictures", &Problem::rule);
        return found == problems.end() ? std::nullopt : std::optional(found->severity);
    };
    Rules odd = pack_rules();
    odd.pickups[index_named(odd.pickups, "medkit")].texture = "cake";
    EXPECT_EQ(severity_with({}, pack_rules()), std::nullopt);
    EXPECT_EQ(severity_with({}, odd), Severity::Warning);
    EXPECT_EQ(severity_with({.is_whole_game = true}, pack_rules()), Severity::Error);
}

}  // namespace
}  // namespace earshot
