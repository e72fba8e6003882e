#include <fmt/core.h>

#include <random>

#include "editor/app/edit/outline.h"
#include "editor/document/tools/map_lines.h"
#include "editor/document/tools/prefab_edits.h"
#include "editor/document/tools/selection_edits.h"
#include "formats/native/fragment_text.h"
#include "formats/native/native_file.h"
#include "formats/project/prefab_files.h"
#include "formats/properties/custom_keys.h"
#include "formats/rules_json/property_value.h"
#include "runtime/player/storage/playlist_files.h"
#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A guard post in the cells from 2,2 to 4,4.
Level hall_with_a_post() {
    return sketch({"#################", "#@..............#", "#.222...........#", "#.2e............#",
                   "#.2.............#", "#...............#", "#################"});
}

/// A level of a project with three instances of the post: as it was made, turned, and flipped.
class PrefabTest : public EditorTest {
protected:
    PrefabTest() {
        home.write("game/textures.json", "{}");
        EXPECT_TRUE(make_folder(home / "game/levels"));
        workspace.add_tab(hall_with_a_post(), plain_project(home / "game"));
        tab().file = first;
        select_cells({{2, 2}, {5, 5}});
        EXPECT_TRUE(editor.prefabs.make_from_selection("post"));
        place("edit.rotate", {8, 3});
        place("edit.flip_x", {13, 3});
        document().select({});
    }

    void select_cells(CellRect cells) { document().select(selection_in(level(), Region(cells), {})); }
    void place(std::string_view turn, Cell middle) {
        editor.prefabs.hold("post");
        run(turn);
        click(middle);
    }
    void paint_cell(Cell cell, Tile tile) {
        editing.edit("Paint", [&](Transaction& edit) { edit.set_tile(cell, tile); });
        editor.refresh();
    }
    void change_enemy(std::size_t index, const std::function<void(Entity&)>& change) {
        Entity enemy = level().enemies().at(index);
        change(enemy);
        editing.edit("Change", [&](Transaction& edit) { edit.update({enemy}); });
    }
    /// Saves the level, and a copy of it as another level of the project.
    void save_twice() {
        run("file.save");
        home.write(second, read_file(first).value());
    }
    std::vector<std::string> posts() const { return {map()[2], map()[3], map()[4]}; }
    static std::vector<Cell> guards_of(const Level& of) {
        std::vector<Cell> cells;
        std::ranges::transform(of.enemies(), std::back_inserter(cells), &Entity::cell);
        return cells;
    }
    Fragment stored_post() const { return parse_fragment(read_file(prefab_file).value(), "").value(); }

    const Path first = home / "game/levels/first.earshot";
    const Path second = home / "game/levels/second.earshot";
    const Path prefab_file = home / "game" / "prefabs" / "post.prefab";
};

TEST_F(PrefabTest, TheHistoryNamesThePrefabThatAStepChanged) {
    paint_cell({4, 4}, Tile::Moss);
    paint_cell({6, 5}, Tile::Moss);
    drag({3, 3}, {4, 3});
    run("prefab.unlink");
    std::vector<std::string> labels(document().history().size());
    for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = document().history()[i].label();
    EXPECT_THAT(labels, ElementsAre(R"(Make prefab "post")", R"(Place prefab "post")",
                                    R"(Place prefab "post")", R"(Paint in prefab "post")", "Paint",
                                    R"(Move in prefab "post")", R"(Unlink from prefab "post")"));
}

TEST_F(PrefabTest, OneDragMovesEveryGuardAsItGoesAndIsOneUndoStep) {
    EXPECT_THAT(posts(), ElementsAre("#.222..222..222.#", "#.2......2....2.#", "#.2......2....2.#"));
    const Level before = level();
    const std::size_t steps = document().history().done();
    press({3.5, 3.5});
    move({4.5, 3.5});
    EXPECT_THAT(guards_of(level()), ElementsAre(Cell{4, 3}, Cell{8, 4}, Cell{12, 3}));
    move({3.5, 5.5});
    EXPECT_THAT(guards_of(level()), ElementsAre(Cell{3, 5}, Cell{8, 3}, Cell{13, 3}))
        << "it has left the post";
    release({3.5, 4.5});
    EXPECT_THAT(guards_of(level()), ElementsAre(Cell{3, 4}, Cell{7, 3}, Cell{13, 4}));
    EXPECT_THAT(toast(), HasSubstr("2 instances"));
    EXPECT_EQ(document().history().done(), steps + 1);
    const Level after = level();
    run("edit.undo");
    EXPECT_EQ(level(), before);
    run("edit.redo");
    EXPECT_EQ(level(), after);
}

TEST_F(PrefabTest, AStrokeThatLeavesTheInstanceOrIsCancelledChangesNoOther) {
    const Level before = level();
    toolbox.select(Tile::Moss);
    press({4.5, 4.5});
    EXPECT_EQ(level().tiles[(Cell{7, 4})], Tile::Moss);
    key(Key::Escape);
    EXPECT_EQ(level(), before);
    release({4.5, 4.5});
    press({4.5, 4.5});
    release({5.5, 4.5});
    EXPECT_EQ(map()[4], "#.2.33...2....2.#");
    EXPECT_EQ(level().instances(), before.instances());
}

/// Placing a turned copy is the independent answer.
TEST_F(PrefabTest, AfterRandomEditsEveryInstanceIsATurnedCopyOfTheFirst) {
    const auto contents = [&](CellRect cells, GridTransform turn) {
        const Fragment piece =
            transformed(copy_selection(level(), selection_in(level(), Region(cells), {})), turn);
        std::multiset<std::string> parts;
        for_each_cell(piece.tiles.bounds(), [&](Cell cell) {
            parts.insert(fmt::format("{},{} {}", cell.x, cell.y, letter_of(*piece.tiles[cell])));
        });
        for (const Entity& enemy : piece.entities.of(EntityKind::Enemy)) {
            parts.insert(fmt::format("{} {:.3f},{:.3f} {:.2f} {}", enemy.type, enemy.at.x, enemy.at.y,
                                     std::fmod(enemy.theta + 6.28, 6.28), enemy.patrol_radius));
        }
        return parts;
    };
    std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed): it is to be repeatable
    const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
    for (int round = 0; round < 60; ++round) {
        const Cell corner{2 + 5 * below(3), 2};
        const auto any_cell = [&] { return corner + Cell{below(3), below(3)}; };
        std::vector<Entity> here = level().enemies();
        std::erase_if(
            here, [&](const Entity& e) { return !CellRect{corner, corner + Cell{3, 3}}.contains(e.cell()); });
        // No two stand on one spot.
        const Vec2 spot = corner_of(any_cell()) + Vec2{0.2 + round * 0.01, 0.5};
        editing.edit("Edit", [&](Transaction& edit) {
            const int what = below(here.empty() ? 2 : 5);
            Entity enemy = here.empty() ? Entity() : here[below(here.size())];
            if (what == 0) edit.set_tile(any_cell(), std::array{Tile::Floor, Tile::Moss}[below(2)]);
            if (what == 1)
                edit.add({{.id = {EntityKind::Enemy}, .type = "soldier", .at = spot, .theta = 0.5}});
            if (what == 2) edit.remove(std::array{enemy.id});
            if (what == 3) enemy.at = spot;
            if (what == 4)
                enemy.type = "demon", enemy.theta = below(300) / 100.0, enemy.patrol_radius = round;
            if (what >= 3) edit.update({enemy});
        });
        ASSERT_EQ(contents({{2, 2}, {5, 5}}, kClockwise), contents({{7, 2}, {10, 5}}, {})) << round;
        ASSERT_EQ(contents({{2, 2}, {5, 5}}, kFlipX), contents({{12, 2}, {15, 5}}, {})) << round;
    }
}

TEST_F(PrefabTest, AClickOnItsLinkTakesTheWholeInstanceWhichStillFollowsAfterAMoveAndATurn) {
    const Cell link = level().instances()[1].cell();
    drag(link, link - Cell{1, 0});
    run("edit.rotate");
    ASSERT_EQ(level().instances().size(), 3);
    paint_cell({2, 2}, Tile::Moss);
    EXPECT_THAT(posts(), ElementsAre("#.322...2...223.#", "#.2.....2.....2.#", "#.2...223.....2.#"));
}

TEST_F(PrefabTest, LocalChangesNamesAndPinnedChecksOutliveAnUpdate) {
    run("prefab.local_edits");
    paint_cell({9, 2}, Tile::Banner);
    run("prefab.local_edits");
    change_enemy(1, [](Entity& enemy) { enemy.name = "Hans"; });
    EXPECT_EQ(level().enemies()[0].name, "");
    editing.change_settings("Pin", [&](LevelSettings& settings) {
        settings.pinned.push_back({Promise::MustSee, Vec2{1.5, 1.5}, level().enemies()[2].id});
    });
    editing.end_field();

    paint_cell({2, 2}, Tile::Moss);
    EXPECT_EQ(map()[2], "#.322..225..223.#");
    EXPECT_THAT(toast(), HasSubstr("kept 1 local change"));
    change_enemy(0, [](Entity& enemy) { enemy.type = "demon"; });
    EXPECT_THAT(level().enemies(), Each(testing::Field(&Entity::type, "demon")));
    EXPECT_EQ(level().enemies()[1].name, "Hans");
    editing.edit("Delete", [&](Transaction& edit) { edit.remove(std::array{level().enemies()[0].id}); });
    editor.refresh();
    EXPECT_THAT(guards_of(level()), ElementsAre(Cell{8, 3}, Cell{13, 3}));
    EXPECT_THAT(toast(), HasSubstr("kept 2 local changes"));
}

TEST_F(PrefabTest, LocalChangesCanBeAppliedOrReverted) {
    run("prefab.local_edits");
    paint_cell({9, 2}, Tile::Banner);
    paint_cell({12, 2}, Tile::Floor);
    select_cells({{9, 2}, {10, 3}});
    EXPECT_THAT(editor.prefabs.summary()->detail, HasSubstr("1 local change"));
    run("prefab.apply");
    EXPECT_EQ(map()[2], "#.522..225...25.#");
    select_cells({{12, 2}, {13, 3}});
    run("prefab.revert");
    EXPECT_EQ(map()[2], "#.522..225..225.#");
    EXPECT_FALSE(editor.actions["prefab.revert"].enabled());
}

TEST_F(PrefabTest, ApplyingALargerSelectionGrowsThePrefab) {
    paint_cell({1, 2}, Tile::Moss);
    select_cells({{1, 2}, {5, 5}});
    run("prefab.apply");
    EXPECT_THAT(std::vector({map()[1], map()[2]}), ElementsAre("#........3......#", "#3222..222..2223#"));
}

TEST_F(PrefabTest, ALineGoesRoundAnInstanceAndDeletingItRestoresTheLevel) {
    const Level before = level();
    for (const Axis axis : {Axis::X, Axis::Y}) {
        for (int index = 2; index < line_index(before.tiles.size(), axis) - 1; ++index) {
            SCOPED_TRACE(fmt::format("{} {}", line_name(axis), index));
            editing.edit("Insert", [&](Transaction& edit) { insert_lines(edit, axis, index, 1); });
            ASSERT_NE(level().tiles.size(), before.tiles.size());
            ASSERT_EQ(level().instances().size(), 3U);
            for (const Instance& instance : instances_of(level()))
                EXPECT_EQ(cut_from(level(), instance.pristine({})).tiles, instance.pristine({}).tiles);
            editing.edit("Delete", [&](Transaction& edit) { delete_lines(edit, axis, index, 1); });
            ASSERT_EQ(level(), before);
        }
    }
}

TEST_F(PrefabTest, AnInstanceThatIsPlacedPastTheEdgeGrowsTheMapWithAClosedBorder) {
    const Level before = level();
    editor.prefabs.hold("post");
    click({16, 6});
    ASSERT_EQ(level().tiles.size(), (Cell{19, 9}));
    EXPECT_THAT(map()[7], testing::EndsWith("#2..#"));
    EXPECT_EQ(map()[8], std::string(19, '#'));
    EXPECT_EQ(guards_of(level()).back(), (Cell{16, 6}));
    run("edit.undo");
    EXPECT_EQ(level(), before);
}

TEST_F(PrefabTest, AnInstanceThatIsUnlinkedOrBuiltOverStopsFollowing) {
    document().select({.entities = {level().enemies()[1].id}});
    run("prefab.unlink");
    editing.edit("Fill", [](Transaction& edit) {
        for_each_cell({{11, 2}, {15, 5}}, [&](Cell cell) { edit.set_tile(cell, Tile::Brick); });
    });
    editor.refresh();
    EXPECT_THAT(toast(), HasSubstr("unlinked"));
    paint_cell({2, 2}, Tile::Moss);
    EXPECT_EQ(map()[2], "#.322..222.2222.#");
}

TEST_F(PrefabTest, OtherLevelsFollowWhenTheyAreOpenOrOpenedOrRead) {
    save_twice();
    const Path third = home.write("game/levels/third.earshot", read_file(first).value());
    const SharedTab edited = workspace.shared_tab();
    ASSERT_TRUE(editor.open(third));
    const SharedTab open_already = workspace.shared_tab();
    workspace.show_tab(edited);
    paint_cell({2, 2}, Tile::Moss);
    EXPECT_EQ((stored_post().tiles[{0, 0}]), Tile::Brick) << "until the level is saved";
    run("file.save");
    wait(1);
    const Tiles wanted = level().tiles;
    EXPECT_EQ(open_already->level().tiles, wanted);
    EXPECT_EQ(read_updated_level(second).value().level.tiles, wanted);
    EXPECT_EQ(open_playlist(second).value().stages[0].level.tiles, wanted);

    ASSERT_TRUE(editor.open(second));
    EXPECT_EQ(level().tiles, wanted);
    run("edit.undo");
    EXPECT_EQ(level(), read_level(second).value().level);
    paint_cell({3, 2}, Tile::Banner);
    EXPECT_THAT(toast(), HasSubstr("out of date"));
    run("file.save");
    EXPECT_EQ((stored_post().tiles[{0, 0}]), Tile::Moss) << "an old version never replaces a newer one";
}

TEST_F(PrefabTest, UndoingASavedEditAndSavingTakesItBackInTheFileToo) {
    const Fragment original = stored_post();
    paint_cell({2, 2}, Tile::Moss);
    run("file.save");
    EXPECT_NE(stored_post(), original);
    run("edit.undo");
    wait(1);
    run("file.save");
    EXPECT_EQ(stored_post(), original);
}

TEST_F(PrefabTest, AColleaguesChangeOfTheFileMergesWithAnUnsavedOne) {
    paint_cell({2, 2}, Tile::Moss);
    home.write(prefab_file, replaced_once(read_file(prefab_file).value(), "\"222\"", " \"225\""));
    wait(1);
    EXPECT_EQ(map()[2], "#.325..223..523.#");
    run("file.save");
    EXPECT_THAT(read_file(prefab_file).value(), HasSubstr("\"325\""));
}

TEST_F(PrefabTest, ALevelOpensWholeWithoutItsPrefabAndIsNotExportedWithADamagedOne) {
    save_twice();
    std::filesystem::remove(prefab_file);
    EXPECT_EQ(read_updated_level(second).value().level, read_level(second).value().level);
    home.write(prefab_file, "{\n<<<<<<< HEAD");
    EXPECT_EQ(read_updated_level(second).error().file, prefab_file.string());
    wait(1);
    EXPECT_THAT(toast(), HasSubstr("post.prefab"));
    EXPECT_EQ(level().instances().size(), 3);
}

TEST_F(PrefabTest, ARenamedTypeLeavesNoInstanceOutOfDateAndNoEditUnsaved) {
    paint_cell({2, 2}, Tile::Moss);
    document().rename_type({TypeKind::Enemy, "soldier", "guard"});
    EXPECT_FALSE(tab().prefabs.is_outdated(tab().prefabs.instances()[1]));
    EXPECT_TRUE(tab().prefabs.has_unsaved());
    run("edit.undo");
    EXPECT_FALSE(tab().prefabs.is_outdated(tab().prefabs.instances()[1]));
    EXPECT_FALSE(tab().prefabs.has_unsaved());
}

TEST_F(PrefabTest, ANameThatIsTakenOrLeavesTheFolderIsRefused) {
    select_cells({{2, 2}, {5, 5}});
    const Level before = level();
    for (const char* name : {"post", "../post2", " "}) EXPECT_FALSE(editor.prefabs.make_from_selection(name));
    EXPECT_EQ(level(), before);
}

TEST_F(PrefabTest, PointsAndReferencesStayWithinEachInstance) {
    editor.game_settings.edit("Declare", [](GameDefinition& game) {
        game.properties.push_back({.name = "flees_to", .on = {"enemy"}, .type = PropertyType::Point});
    });
    editing.end_field();
    editor.refresh();
    editing.edit("Add", [](Transaction& edit) {
        edit.add({{.id = {EntityKind::Pickup}, .type = "medkit", .at = {3.5, 4.5}}});
    });
    Entity guard = level().enemies()[0];
    Entity medkit = level().pickups()[0];
    set_custom_key(medkit, "id", Json::string("medkit-1"));
    set_custom_key(guard, "guards", Json::string("medkit-1"));
    set_custom_key(guard, "flees_to", Json::object().set("x", Json::real(4.5)).set("y", Json::real(3.5)));
    set_custom_key(guard, "scale", parse_json(R"({"x": 2, "y": 3, "z": 1})", "")->root);
    editing.edit("Link", [&](Transaction& edit) { edit.update({guard, medkit}); });
    std::set<std::string> ids;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::string id = custom_keys(level().pickups()[i]).find("id")->text;
        EXPECT_EQ(custom_keys(level().enemies()[i]).find("guards")->text, id);
        EXPECT_EQ(local_changes(level(), tab().prefabs.instances()[i], document().game()), 0);
        ids.insert(id);
    }
    EXPECT_EQ(ids.size(), 3);
    EXPECT_EQ(print_json_line(*custom_keys(level().enemies()[1]).find("flees_to")),
              R"({"x": 8.5, "y": 4.5})");

    // A key that is no point stays as it is, also in a level that follows the prefab's file.
    save_twice();
    change_enemy(0, [](Entity& enemy) {
        set_custom_key(enemy, "scale", parse_json(R"({"x": 2, "y": 3, "z": 4})", "")->root);
        set_custom_key(enemy, "flees_to", point_json({4.5, 4.5}));
    });
    run("file.save");
    const std::array offsets{Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, 1}};
    const Level followed = read_updated_level(second).value().level;
    for (std::size_t i = 0; i < 3; ++i) {
        const Json keys = custom_keys(followed.enemies()[i]);
        EXPECT_EQ(print_json_line(*keys.find("scale")), R"({"x": 2, "y": 3, "z": 4})");
        EXPECT_EQ(point_from_json(*keys.find("flees_to")), followed.enemies()[i].at + offsets[i]);
    }
}

TEST_F(PrefabTest, LinksSurviveEveryFormatAndStayOutOfAnExport) {
    Level saved = level();
    saved.settings.map_file = "first.txt";
    ASSERT_TRUE(make_folder(home / "game/maps"));
    for (const char* name : {"copy.earshot", "copy.json", "copy.tmj"}) {
        const Path file = home / "game/levels" / name;
        ASSERT_TRUE(write_level(saved, file));
        const Level read = read_level(file).value().level;
        ASSERT_EQ(instances_of(read).size(), 3) << name;
        for (const Instance& instance : instances_of(read))
            EXPECT_EQ(local_changes(read, instance, {}), 0) << name;
    }
    const auto exported = game_level_files(saved, "levels/first.json", EditorKey::LeaveOut);
    EXPECT_THAT(exported.value().back().bytes, Not(testing::AnyOf(HasSubstr("earshot"), HasSubstr("post"))));
}

TEST_F(PrefabTest, TheOutlineGroupsByRoomByPrefabAndByKind) {
    select_cells({{8, 4}, {9, 5}});
    editing.name_selected_room("Hall");
    editing.end_field();
    const auto lines = [&](const OutlineOptions& options) {
        std::string text;
        for (const OutlineRow& row : outline_of(document(), tab().prefabs, tab().rules(), options))
            text += fmt::format("{}{}|", row.depth,
                                row.is_group() ? row.title : outline_label(*row.entity, tab().rules()));
        return text;
    };
    EXPECT_EQ(lines({.search = "soldier #1"}), "0Hall|1Post #1|2Soldier #1|");
    EXPECT_EQ(lines({.grouping = OutlineGrouping::Prefab, .folded = {"no prefab"}}),
              "0Post|1Post #0|2Soldier #0|1Post #1|2Soldier #1|1Post #2|2Soldier #2|0In no prefab|");
    EXPECT_EQ(lines({OutlineGrouping::Kind, " SOLD ", {"enemies"}}),
              "0Enemies|1Soldier #0|1Soldier #1|1Soldier #2|");
    EXPECT_THAT(lines({.search = "nothing"}), IsEmpty());
}

TEST(Version2, OpensWholeAndIsWrittenBackTheSame) {
    const Path file = source_folder() / "tests/editor/fixtures/version2/posts.earshot";
    const Level level = read_updated_level(file).value().level;
    EXPECT_EQ(print_native(level, ""), read_file(file));
    EXPECT_EQ(level.enemies()[1].name, "Hans");
    EXPECT_EQ(PlaceNames(level).name_at(level.enemies()[1].at), "Armoury");
    ASSERT_EQ(instances_of(level).size(), 3);
    for (const Instance& instance : instances_of(level)) EXPECT_EQ(local_changes(level, instance, {}), 0);
}

}  // namespace
}  // namespace earshot
