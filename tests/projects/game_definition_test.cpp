#include <gmock/gmock.h>

#include "editor/app/base/level_preview.h"
#include "editor/export/game_export.h"
#include "editor/export/project_export.h"
#include "editor/versions/level_versions.h"
#include "formats/bundle/bundle.h"
#include "formats/bundle/sounds.h"
#include "formats/config/config_text.h"
#include "formats/game/rules_file.h"
#include "formats/media/pack.h"
#include "formats/media/picture_file.h"
#include "formats/native/fragment_text.h"
#include "formats/native/native_file.h"
#include "formats/properties/links.h"
#include "formats/rules_json/game_json.h"
#include "runtime/world/terrain.h"
#include "tests/editor/editor_driver.h"
#include "tests/projects/game_folder.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kOwnGame = R"({
  "earshot_project": 1,
  "walls": [{"letter": "6", "name": "pipes", "picture": "textures/pipes.png", "mine": 1}],
  "markers": [{"name": "trigger", "list": "triggers"}, {"name": "camera", "list": "cameras"}],
  "properties": [
    {"name": "wakes", "on": ["trigger"], "type": "reference"},
    {"name": "aim", "on": ["camera", "level"], "type": "point"},
    {"name": "voice", "on": ["enemy"], "type": "enum", "values": ["low", "high"], "default": "low"},
    {"name": "radius", "on": ["trigger"], "type": "number", "min": 0, "max": 8},
    {"name": "once", "on": ["trigger"], "type": "bool"},
    {"name": "fog", "on": ["level"], "type": "colour"},
    {"name": "author", "on": ["level"], "type": "text"}
  ],
  "theirs": {"kept": true}
}
)";
constexpr std::string_view kOwnMap =
    "height 8\nwidth 5\n11111\n10001\n10001\n10001\n10001\n10001\n10001\n16661\n";
constexpr std::string_view kOwnLevel =
    R"({"map": "own.txt", "player": {"position": {"x": 1.5, "y": 2.5, "theta": 0}},
  "enemies": [{"type": "soldier", "position": {"x": 5.5, "y": 1.5, "theta": 0}},
              {"type": "soldier", "position": {"x": 5.5, "y": 3.5, "theta": 0}, "voice": "high", "id": "boss"}],
  "triggers": [{"position": {"x": 3.5, "y": 3.5}, "wakes": "boss", "radius": 2, "once": true, "odd": [1]}],
  "dynamicObjects": [], "fog": "#10203040", "author": "A", "aim": {"x": 2, "y": 2},
  "cameras": [{"position": {"x": 2.5, "y": 1.5}, "aim": {"x": 4.5, "y": 1.5}}]})";
constexpr Colour kPipesColour = rgba(255, 0, 255);
constexpr auto kSixthWall = static_cast<Tile>(kStockTileCount);

struct OwnGameFolder : GameFolder {
    OwnGameFolder() {
        root.write("assets/earshot.json", kOwnGame);
        root.write("assets/textures/pipes.png", encode_png(Picture({4, 4}, kPipesColour)));
        root.write("assets/maps/own.txt", kOwnMap);
        root.write(level("own"), kOwnLevel);
    }
    Level own() const { return read_level(level("own")).value().level; }
};

std::string game_fault(std::string_view text) {
    const auto game = parse_game_definition(text, "earshot.json");
    return game ? "" : describe(game.error());
}

TEST(GameDefinition, IsReadAsPeopleTypeIt) {
    const auto clean = parse_game_definition(
        R"({"walls": [{"letter": "6", "name": "pipes", "picture": "a/b.png"}],
            "properties": [{"name": "tint", "on": ["enemy"], "type": "colour"}]})",
        "");
    const auto typed = parse_game_definition(
        "\xEF\xBB\xBF{\r\n// Ours.\r\n\t\"walls\": [{\"letter\": 6, \"name\": \" pipes\", \"picture\": "
        "\"a\\\\b.png\"}], "
        "\"markers\": null, \"properties\": [{\"name\": \"tint\", \"on\": \"Enemies\", \"type\": "
        "\"Color\"}]}",
        "");
    EXPECT_EQ(typed.value(), clean.value());
}

TEST(GameDefinition, AFaultNamesTheFileThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"("walls": [{"letter": "d", "name": "a"}])", "walls[0].letter: \"d\" stands for the door"},
        {R"("walls": [{"letter": "6", "name": "a"}, {"letter": "6", "name": "b"}])",
         "walls[1].letter: is already"},
        {R"("walls": [{"letter": "6", "name": "a", "picture": "../a.png"}])",
         "walls[0].picture: must be a file inside"},
        {R"("markers": [{"name": "a", "list": "enemies"}])", "markers[0].list: a level has a key"},
        {R"("design": {"max_enemies": -1})", "design.max_enemies: must be from 0"},
        {R"("properties": [{"name": "target", "on": "enemy", "type": "bool"}])",
         "properties[0].name: the enemy has"},
        {R"("properties": [{"name": "a", "on": "level", "type": "number", "max": 1, "default": 2}])",
         "properties[0].default: must be a number of at most 1"},
        {R"("earshot_project": 2)", "earshot_project: is version 2"}};
    for (const auto& [member, fault] : faults)
        EXPECT_THAT(game_fault("{\n" + member + "}"), HasSubstr("earshot.json: line 2, " + fault));
}

TEST(GameDefinition, HasRoomFor64WallsWhichALevelKeepsApart) {
    GameDefinition game;
    Level level = blank_level({66, 3});
    while (const auto wall = unused_wall(game)) {
        game.walls.push_back({*wall, "a" + std::to_string(game.walls.size())});
        level.tiles[{static_cast<int>(game.walls.size()), 0}] = *wall;
    }
    ASSERT_EQ(game.walls.size(), 64U);
    EXPECT_EQ(parse_game_definition(game_text_with("", game, "").value(), "").value(), game);
    EXPECT_EQ(parse_native(print_native(level, "").value(), "").value().tiles, level.tiles);
    const Terrain terrain(level);
    for (int x = 1; x <= 64; ++x) EXPECT_EQ(terrain.tile({x, 0}), game.walls[x - 1].tile);
    game.walls.push_back({static_cast<Tile>(kTileCount - 1), "more"});
    EXPECT_THAT(game_fault(print_json(game_to_json(game))), HasSubstr("walls[64]: is past the limit of 64"));
}

TEST(GameDefinition, ASaveChangesOnlyTheBytesThatItMust) {
    GameDefinition game = parse_game_definition(kOwnGame, "").value();
    game.walls[0].name = "ducts";
    game.properties[3].max = 9;
    game.design.lamp_gap = 2;
    std::string expected = replaced_once(replaced_once(std::string(kOwnGame), "pipes", "ducts"), "8}", "9}");
    expected = replaced_once(expected, "true}\n", "true},\n  \"design\": {\n    \"lamp_gap\": 2\n  }\n");
    EXPECT_EQ(game_text_with(kOwnGame, game, "").value(), expected);
}

TEST(OwnGame, WithoutItsFileASixthWallIsRefusedAndMarkersAreUnknownKeys) {
    const OwnGameFolder game;
    std::filesystem::remove(game.assets / "earshot.json");
    EXPECT_THAT(describe(read_level(game.level("own")).error()),
                HasSubstr("line 10: unknown letter '6' in column 2"));
    game.root.write("assets/maps/own.txt", replaced_once(std::string(kOwnMap), "666", "111"));
    EXPECT_THAT(game.own().markers(), IsEmpty());
}

TEST(OwnGame, ItsLevelComesBackFromEveryFormat) {
    const OwnGameFolder game;
    Level level = game.own();
    level.settings.style.indent = 2;
    // Out of the order in which a file lists them.
    level.entities.add(EntityKind::Marker, {.type = "camera", .at = {6.5, 2.5}, .list = "cameras"});
    ASSERT_EQ(level.markers().size(), 3U);
    for (const Path& file :
         {game.level("own"), game.root / "a.earshot", game.root / "a.tmj", game.root / "a.tmx"}) {
        const Level stored = with_project(level, game.assets, file);
        ASSERT_TRUE(write_level(stored, file));
        const LoadedLevel back = read_level(file).value();
        EXPECT_FALSE(back.import) << file;
        EXPECT_EQ(print_native(back.level, "").value(), print_native(stored, "").value()) << file;
    }
    EXPECT_EQ(read_file(game.assets / "maps/own.txt").value(), kOwnMap);
}

TEST(OwnGame, PropertiesAreEditedInTiled) {
    const OwnGameFolder game;
    const Path file = game.assets / "levels/own.tmx";
    ASSERT_TRUE(write_level(game.own(), file));
    std::string text = read_file(file).value();
    // The soldiers are objects 1 and 2.
    text = replaced_once(text, R"("wakes" type="object" value="2")", R"("wakes" type="object" value="1")");
    text = replaced_once(text, R"(type="color" value="#40102030")", R"(type="color" value="#ff0000ff")");
    text = replaced_once(text, R"("radius" type="float" value="2")", R"("radius" type="float" value="2.5")");
    text = replaced_once(text, R"(value="4.5,1.5")", R"(value="6, 1")");
    text = replaced_once(text, R"(<property name="voice" value="high" />)", "");
    game.root.write(file, text);
    const Level level = read_level(file).value().level;
    EXPECT_EQ(print_json_line(custom_keys(level.markers()[0])), R"({"aim": {"x": 6.0, "y": 1.0}})");
    EXPECT_EQ(print_json_line(custom_keys(level.markers()[1])),
              R"({"wakes": "soldier-1", "radius": 2.5, "once": true, "odd": [1]})");
    EXPECT_EQ(print_json_line(custom_keys(level.enemies()[0])), R"({"id": "soldier-1"})");
    EXPECT_EQ(print_json_line(custom_keys(level.enemies()[1])), R"({"id": "boss"})");
    EXPECT_EQ(custom_keys(level, game.rules().game).find("fog")->text, "#0000ff");
}

TEST(OwnGame, AnExportIsJudgedByItsDestination) {
    const OwnGameFolder source;
    const GameFolder stock;
    const OwnGameFolder changed;
    const Level level = source.own();
    const Rules rules = source.rules();
    const std::vector<Problem> refusals = plan_export({level, rules}, stock.assets, "new").value().refusals;
    ASSERT_EQ(refusals.size(), 1U);
    EXPECT_THAT(refusals[0].message, HasSubstr("the game refuses the wall with the letter 6"));
    EXPECT_THAT(plan_export({level, rules}, changed.assets, "new").value().refusals, IsEmpty());
    EXPECT_EQ(plan_project_export(source.assets, stock.assets).value().refusals.size(), 1U);

    const ProjectExportPlan fresh = plan_project_export(source.assets, stock.root / "fresh").value();
    for (const char* name : {"fresh/earshot.json", "fresh/textures/pipes.png"})
        EXPECT_EQ(std::ranges::count(fresh.files, stock.root / name, &FileContent::path), 1) << name;
}

TEST(OwnGame, ItsRulesMayNameItsSoundsWhichTheStockGameRefuses) {
    const GameFolder source;
    Rules rules = source.rules();
    rules.enemies[0].sounds.alert = "bark";
    source.root.write(source.config, print_json(rules_to_json(rules)));
    EXPECT_FALSE(load_rules(source.assets));
    source.root.write("assets/earshot.json", R"({"sounds": ["bark"]})");
    const std::string bytes = encode_bundle(small_room("a"), source.rules(), nullptr).value();
    EXPECT_EQ(decode_bundle(bytes, "").value().rules.enemies[0].sounds.alert, "bark");
    const GameFolder stock;
    EXPECT_THAT(
        plan_project_export(source.assets, stock.assets).value().refusals.at(0).problems.at(0).message,
        HasSubstr("no sound \"bark\""));
}

/// Its level also has a dog, which barks, and so does its first weapon.
struct BarkingGameFolder : OwnGameFolder {
    BarkingGameFolder() {
        root.write("assets/sounds/bark.wav",
                   read_file(builtin_pack_folder() / "sounds/dry_fire.wav").value());
        barking.game.sounds = {"unused", "bark"};
        barking.weapons[0].sound = "bark";
        barking.enemies.push_back(barking.enemies[0]);
        barking.enemies.back().name = kennel.entities.of(EntityKind::Enemy)[0].type = "dog";
        barking.enemies.back().sounds.alert = "bark";
    }
    Rules barking = rules();
    Level kennel = own();
};

TEST(OwnGame, AnExportBringsWallsAndSoundsOnlyToAGameThatHasAnEarshotJson) {
    const BarkingGameFolder source;
    const GameFolder game;
    const auto plan = [&](bool brings) {
        return plan_export({source.kennel, source.barking, nullptr, source.assets}, game.assets, "new",
                           brings)
            .value();
    };
    const ExportPlan stock = plan(true);
    EXPECT_THAT(stock.refusals,
                ElementsAre(testing::Field(&Problem::message, HasSubstr("wall with the letter 6")),
                            testing::Field(&Problem::message, HasSubstr("sound \"bark\" of dog"))));
    EXPECT_TRUE(stock.files.empty() && stock.lacking_types.empty());

    game.root.write("assets/earshot.json", R"({"walls": [{"letter": "7", "name": "pipes"}]})");
    game.root.write("assets/textures/pipes.png", "theirs");
    EXPECT_THAT(plan(false).lacking_types, ElementsAre("the enemy dog", "the wall pipes", "the sound bark"));
    write_plan(plan(true), {game.root / "state"}).value();
    const Rules rules = game.rules();
    EXPECT_THAT(rules.game.sounds, ElementsAre("bark"));
    EXPECT_EQ(rules.game.wall(kSixthWall)->name, "pipes 2");
    EXPECT_EQ(read_picture(game.assets / rules.game.wall(kSixthWall)->picture).value(),
              Picture({4, 4}, kPipesColour));
    EXPECT_EQ(read_file(game.assets / "sounds/bark.wav").value(),
              read_file(source.assets / "sounds/bark.wav").value());
    EXPECT_EQ(read_level(game.level("new")).value().level.tiles, source.kennel.tiles);
    EXPECT_THAT(describe(plan(false).warnings.at(0)), HasSubstr("gives the letter 6 to \"pipes 2\""));
}

TEST(OwnGame, AMatchCarriesTheAddedSoundsOfItsWeapons) {
    const BarkingGameFolder game;
    const Sound bark{{{0.5, -0.25}, {0, 1}}};
    const auto carried = [&](const Sound& sound) {
        const auto shared = std::make_shared<const Sound>(sound);
        std::string bytes = encode_bundle(game.kennel, game.barking, nullptr).value();
        append_sounds(bytes, game.barking,
                      [&] { return SoundPack{{{"bark", shared}, {"unused", shared}, {"mp5", shared}}}; });
        return decode_bundle(bytes, "").value().sounds;
    };
    const SoundPack sounds = carried(bark);
    ASSERT_THAT(sounds.sounds, ElementsAre(testing::Key("bark")));
    EXPECT_EQ(sounds.sound("bark")->frames, bark.frames);
}

TEST(OwnGame, AThumbnailShowsItsWall) {
    const OwnGameFolder game;
    ProjectThumbnailArt art;
    const SharedPicture picture = make_level_preview(game.own(), game.level("own"), art).thumbnail;
    const Colour wall = (*picture)[{picture->size().x * 15 / 16, picture->size().y / 2}];
    EXPECT_GT(red_of(wall), green_of(wall) + 60);
}

TEST(OwnGame, ABundleCarriesItsWallButNoMarker) {
    const OwnGameFolder game;
    PackSource source{.project = game.assets, .builtin = game.root / "none"};
    const AssetPack pictures = load_pictures(source);
    const Bundle bundle =
        decode_bundle(encode_bundle(game.own(), game.rules(), &pictures).value(), "").value();
    EXPECT_EQ(bundle.level.tiles[(Cell{7, 2})], kSixthWall);
    EXPECT_EQ(*bundle.pictures->wall(kSixthWall), Picture({4, 4}, kPipesColour));
    EXPECT_THAT(bundle.level.markers(), IsEmpty());
    EXPECT_TRUE(plays_the_same(bundle.level, game.own()));
}

TEST(OwnGame, ADiffUsesItsNamesEvenForACopyOutsideTheProject) {
    const OwnGameFolder game;
    const Path before = game.root.write("old/levels/own.json", kOwnLevel);
    game.root.write("old/maps/own.txt", replaced_once(std::string(kOwnMap), "11111", "11611"));
    game.root.write(game.level("own"),
                    replaced_once(replaced_once(std::string(kOwnLevel), "\"high\"", "\"low\""),
                                  "3.5, \"y\": 3.5", "3.5, \"y\": 2.5"));
    const ComparedVersions versions = compare_versions({before, game.level("own")}, {}).value();
    std::vector<std::string> messages;
    std::ranges::transform(versions.diff.changes, std::back_inserter(messages), &LevelChange::message);
    EXPECT_THAT(messages, ElementsAre("pipes changed to concrete wall at 0,2",
                                      R"(soldier at 5.5,3.5 has its voice changed from "high" to "low")",
                                      "trigger moved from 3.5,3.5 to 3.5,2.5"));
}

class OwnGameInEditor : public EditorTest {
protected:
    OwnGameInEditor() {
        workspace.add_tab(game.own(), plain_project(game.assets));
        editor.refresh();
        run("tool.select");
    }
    /// Where each link of that property begins and ends.
    std::vector<std::pair<Vec2, Vec2>> ends_of(std::string_view property) const {
        std::vector<std::pair<Vec2, Vec2>> ends;
        for (const PropertyLink& link : document().links()) {
            if (link.property == property) ends.emplace_back(link.from, link.to);
        }
        return ends;
    }

    OwnGameFolder game;
};

TEST_F(OwnGameInEditor, AReferenceFollowsItsTargetAndCopiesReferToEachOther) {
    click({5, 1});
    run("edit.delete");
    drag({5, 3}, {4, 3});
    EXPECT_THAT(ends_of("wakes"), ElementsAre(std::pair(Vec2{3.5, 3.5}, Vec2{4.5, 3.5})));
    click({3, 3}, kShift);
    run("edit.duplicate");
    EXPECT_THAT(ends_of("wakes"), ElementsAre(std::pair(Vec2{3.5, 3.5}, Vec2{4.5, 3.5}),
                                              std::pair(Vec2{5.5, 3.5}, Vec2{6.5, 3.5})));
}

TEST_F(OwnGameInEditor, AReferenceIsPickedOnTheMapInOneUndoStep) {
    const Level before = level();
    click({3, 3});
    editor.properties.start_picking(PropertyOwner::Selection, 0);
    click({5, 1});
    EXPECT_THAT(ends_of("wakes"), ElementsAre(std::pair(Vec2{3.5, 3.5}, Vec2{5.5, 1.5})));
    run("edit.undo");
    EXPECT_TRUE(level() == before);
}

TEST_F(OwnGameInEditor, PointsFollowAResizeAndACopy) {
    editing.reframe("Resize", {{-2, 0}, {8, 5}});
    EXPECT_THAT(ends_of("aim"),
                ElementsAre(std::pair(Vec2{4, 2}, Vec2{4, 2}), std::pair(Vec2{4.5, 1.5}, Vec2{6.5, 1.5})));
    click({4, 1});
    run("edit.duplicate");
    EXPECT_EQ(ends_of("aim").back(), std::pair(Vec2{5.5, 1.5}, Vec2{7.5, 1.5}));
}

TEST_F(OwnGameInEditor, LevelsAndPrefabsFollowANewLetterListOrPropertyName) {
    const Path native = game.assets / "levels/native.earshot";
    const Path prefab = game.assets / "prefabs/post.prefab";
    write_level(game.own(), native).value();
    Fragment post{Grid<std::optional<Tile>>({8, 5}, kSixthWall), game.own().entities};
    post.entities.of(EntityKind::Player).clear();
    game.root.write(prefab, print_fragment(post));
    const auto before = files_under(game.assets);

    GameSettings& settings = editor.game_settings;
    settings.rename_property(3, "odd");
    EXPECT_THAT(settings.error(), HasSubstr("uses \"odd\" already"));
    settings.set_wall_letter(kSixthWall, "h");
    settings.set_marker_list(0, "zones");
    settings.rename_marker(0, "zone");
    settings.rename_property(1, "look");
    settings.rename_property(2, "pitch");
    settings.rename_property(3, "reach");
    editing.end_field();
    ASSERT_EQ(settings.error(), "");
    run("file.save");

    std::string expected = replaced_once(std::string(kOwnLevel), "triggers", "zones");
    for (const auto& [from, to] : {std::pair{R"("A", "aim")", R"("A", "look")"},
                                   {"aim", "look"},
                                   {"voice", "pitch"},
                                   {"radius", "reach"}})
        expected = replaced_once(expected, from, to);
    EXPECT_EQ(read_file(game.level("own")).value(), expected);
    EXPECT_EQ(read_file(game.assets / "maps/own.txt").value(),
              replaced_once(std::string(kOwnMap), "666", "hhh"));
    const Fragment renamed = parse_fragment(read_file(prefab).value(), "").value();
    EXPECT_EQ(renamed.tiles.values().front(), any_tile_from_letter('h'));
    for (const Entities& things :
         {level().entities, read_level(native).value().level.entities, renamed.entities}) {
        for (const EntityKind kind : {EntityKind::Enemy, EntityKind::Marker})
            EXPECT_EQ(things.of(kind), game.own().entities.of(kind));
    }
    EXPECT_THAT(read_file(native).value(), testing::Not(HasSubstr("trigger")));
    EXPECT_EQ(level().tiles, game.own().tiles);
    EXPECT_EQ(read_level(native).value().level.tiles, game.own().tiles);

    for (int step = 0; step < 4; ++step) run("edit.undo");
    run("file.save");
    EXPECT_EQ(files_under(game.assets), before);
}

TEST_F(OwnGameInEditor, SettingsAreUndoneAndSavedWithTheRules) {
    GameSettings& settings = editor.game_settings;
    settings.rename_marker(0, "enemy");
    EXPECT_EQ(settings.error(), "Name: there is a kind named \"enemy\" already");
    settings.rename_marker(0, "zone");
    editing.end_field();
    editor.refresh();
    EXPECT_EQ(level().markers()[1].type, "zone");
    EXPECT_EQ(ends_of("wakes").size(), 1U);
    run("edit.undo");
    EXPECT_EQ(level().markers()[1].type, "trigger");
    EXPECT_FALSE(tab().project().modified());

    const std::string config = game.config_text();
    settings.rename_wall(kSixthWall, "ducts");
    editing.end_field();
    ASSERT_TRUE(tab().shared_project()->save(home / "state"));
    EXPECT_EQ(read_file(game.assets / "earshot.json").value(),
              replaced_once(std::string(kOwnGame), "pipes", "ducts"));
    EXPECT_EQ(game.config_text(), config);
}

}  // namespace
}  // namespace earshot
