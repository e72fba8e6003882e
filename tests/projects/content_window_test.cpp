#include <fmt/core.h>

#include "formats/native/fragment_text.h"
#include "tests/editor/editor_driver.h"
#include "tests/projects/dot_pictures.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string with_all_replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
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

}  // namespace
}  // namespace earshot
