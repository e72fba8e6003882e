#include <fmt/core.h>
#include <gmock/gmock.h>

#include "editor/analysis/checks/checks.h"
#include "editor/export/project_export.h"
#include "editor/project/content/media_import.h"
#include "editor/project/content/new_project.h"
#include "editor/project/content/sprite_sheet.h"
#include "formats/media/sound_file.h"
#include "tests/projects/dot_pictures.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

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
