// Maps that Earshot writes, as they come back from the real Tiled.

#include <numbers>
#include <random>

#include "formats/media/picture_file.h"
#include "tests/support/places.h"
#include "tests/tiled/tiled_fixture.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// What Tiled would round, drop or take for something else.
Level awkward_level() {
    Level level = read_level(source_folder() / "tests/levels/fixtures/version1.earshot").value().level;
    level.settings.debrief = " two\r\nlines\t\x01 & <more> \"é\" \U0001F600\uFFFE ";
    level.settings.briefing = "\n";
    Entities& things = level.entities;
    things.add(EntityKind::Enemy, {.type = "medkit", .at = {0.1 + 0.2, 1000.0 / 3}, .theta = -7.123456789});
    things.add(EntityKind::Enemy, {.type = "", .at = {-1e6, 1e-300}, .theta = 1e6, .patrol_radius = 1.0 / 3});
    things.add(EntityKind::Lamp, {.type = "player", .at = {1023.53125, 2}});
    things.add(EntityKind::Pickup, {.type = " My\x02 Type ", .at = {2.3, 2.7}});
    things.add(EntityKind::Spawn, {.at = {1.5, 2.5}, .theta = std::numbers::pi});
    things.add(EntityKind::Secret, {.at = {0.5, 0.5}});
    things.add(EntityKind::Intel,
               {.at = {-3.5, 1e6 + 0.5}, .direction = {2, -1}, .title = " ", .text = "a\rb"});
    things.add(EntityKind::Note, {.at = {1, 1}, .text = "<tile/>\n<tile gid=\"1\"/>\n"});
    level.settings.pinned = {
        {Promise::MustNotWake, Vec2{1.0 / 7, 2}, level.enemies()[1].id, "pistol", 0, {{{4, 2}, true}}},
        {Promise::MustSee, level.player().id, EntityId{EntityKind::Enemy, kDeletedSerial}}};
    return level;
}

Json& layer_named(Json& map, std::string_view name) {
    return *std::ranges::find(map.find("layers")->items, name,
                              [](Json& layer) { return layer.find("name")->text; });
}

class RoundTrip : public TiledTest {
protected:
    void SetUp() override { EARSHOT_NEEDS_TILED(); }

    void expect_nothing_lost(const Level& level, const std::string& ours, const std::string& tileds) {
        const LoadedLevel back = opened(resaved(exported(level, ours), tileds));
        EXPECT_EQ(text_of(back.level), text_of(level)) << ours << " to " << tileds;
        EXPECT_EQ(back.level.entities, level.entities);
        EXPECT_EQ(back.import, std::nullopt);
    }

    /// Changes the exported map as a designer would, and has Tiled save it.
    LoadedLevel edited(const Level& level, const std::function<void(Json&)>& edit) {
        Json map = parse_json(read_file(exported(level, "a.tmj")).value(), "").value().root;
        edit(map);
        return opened(resaved(folder.write("a.tmj", print_json(map)), "b.tmx"));
    }
};

TEST_F(RoundTrip, LosesNothingInEitherFormat) {
    for (const char* ours : {"a.tmj", "a.tmx"}) {
        EXPECT_EQ(text_of(opened(exported(awkward_level(), ours)).level), text_of(awkward_level()));
        for (const char* tileds : {"b.tmj", "b.tmx"}) expect_nothing_lost(awkward_level(), ours, tileds);
    }
}

TEST_F(RoundTrip, KeepsEveryBitOfPositionsAndAnglesThatTiledRounds) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> anywhere(-10, 1030);
    Level level = blank_level({4, 3});
    for (int i = 0; i < 400; ++i) {
        // From whole numbers to all 53 bits.
        const auto figure = [&](double scale) {
            const double steps = std::pow(i % 2 == 0 ? 10 : 2, i % 19);
            return std::round(anywhere(random) * scale * steps) / steps;
        };
        level.entities.add(EntityKind::Enemy, {.type = "soldier",
                                               .at = {figure(1), figure(1)},
                                               .theta = figure(0.01),
                                               .patrol_radius = figure(0.01)});
    }
    expect_nothing_lost(level, "a.tmj", "b.tmx");
    expect_nothing_lost(level, "a.tmx", "b.tmj");
}

TEST_F(RoundTrip, GivesBackTheGamesOwnFilesByteForByte) {
    EARSHOT_NEEDS_GAME_ASSETS();
    for (const std::string name : {"bazaar", "depot", "laboratory", "mine"}) {
        const Path file = game_assets_folder() / "levels" / (name + ".json");
        const Path map = exported(opened(file).level, "a.tmj");
        const auto files = game_level_files(opened(resaved(map, "b.tmx")).level, file, EditorKey::Keep);
        for (const FileContent& back : files.value()) EXPECT_EQ(back.bytes, read_file(back.path).value());
    }
}

TEST_F(RoundTrip, TiledShowsTheMapTheSameWayUp) {
    Level level = sketch({"2222", "2..X", "2.e2"});
    level.entities.of(EntityKind::Enemy).front().theta = -std::numbers::pi / 2;
    ASSERT_EQ(run_tool({"tmxrasterizer", exported(level, "a.tmx"), folder / "seen.png"}), 0);
    const Picture seen = read_picture(folder / "seen.png").value();
    const Picture tiles = read_picture(folder / "earshot-tiles.png").value();
    // The layers of objects lie half a cell off. Tiled 1.8 makes room for that, and Tiled 1.11 does not.
    ASSERT_THAT(seen.size(), testing::AnyOf(Cell{4 * 32 + 16, 3 * 32 + 16}, Cell{4 * 32, 3 * 32}));
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        const Cell in_corner{2, 5};
        const Cell in_tileset{static_cast<int>(level.tiles[cell]) * 32, 0};
        EXPECT_EQ(seen[cell * 32 + in_corner], tiles[in_tileset + in_corner]) << cell.x << "," << cell.y;
    });
    const auto is_red = [&](Cell pixel) { return red_of(seen[Cell{64, 64} + pixel]) > 150; };
    EXPECT_TRUE(is_red({16, 2})) << "the enemy's nose points up";
    EXPECT_FALSE(is_red({16, 30}));
    EXPECT_FALSE(is_red({30, 16}));
}

TEST_F(RoundTrip, AMovedObjectKeepsAllElseExactly) {
    Level level = awkward_level();
    const LoadedLevel back = edited(level, [](Json& map) {
        std::vector<Json>& enemies = layer_named(map, "enemies").find("objects")->items;
        enemies[1].set("x", Json::integer(64)).set("rotation", Json::integer(90));
        enemies[2].set("x", Json::integer(32));
        enemies[0].set("type", Json::string("caco_demon"));
        layer_named(map, "secrets")
            .find("objects")
            ->items[0]
            .set("x", Json::real(85.7))
            .set("rotation", Json::integer(-170));
    });
    std::vector<Entity>& enemies = level.entities.of(EntityKind::Enemy);
    enemies[1].at.x = 2.5;
    enemies[1].theta = std::numbers::pi / 2;
    enemies[2].at.x = 1.5;
    enemies[0].type = "caco_demon";
    level.entities.of(EntityKind::Secret)[0].at.x = 3.5;
    level.entities.of(EntityKind::Secret)[0].direction = {-1, 0};
    EXPECT_EQ(text_of(back.level), text_of(level));
    EXPECT_EQ(back.import, std::nullopt);
}

TEST_F(RoundTrip, CopiesGoLastAndPinnedChecksFollowTheirEnemies) {
    Level level = sketch({"######", "#@ede#", "######"});
    level.settings.pinned = {{Promise::MustSee, level.enemies()[0].id, level.enemies()[2].id}};
    const Level back = edited(level, [](Json& map) {
                           std::vector<Json>& enemies = layer_named(map, "enemies").find("objects")->items;
                           enemies[0] = Json(enemies[1]).set("id", Json::integer(50));
                           enemies[2].set("y", Json::integer(0));
                           std::swap(enemies[1], enemies[2]);
                       }).level;
    ASSERT_EQ(back.enemies().size(), 3);
    EXPECT_EQ(back.enemies()[0].type, "demon");
    EXPECT_EQ(back.enemies()[1].at, (Vec2{4.5, 0.5}));
    EXPECT_EQ(back.enemies()[2].type, "demon");
    EXPECT_EQ(back.settings.pinned[0].from, PinnedEnd(EntityId{EntityKind::Enemy, kDeletedSerial}));
    EXPECT_EQ(back.settings.pinned[0].to, PinnedEnd(back.enemies()[1].id));
}

TEST_F(RoundTrip, NewTilesObjectsAndSettingsComeBack) {
    const LoadedLevel back = edited(sketch({"#####", "#@.e#", "#####"}), [](Json& map) {
        const auto gid_of = [&](std::string_view type) {
            std::vector<Json>& tiles = map.find("tilesets")->items[0].find("tiles")->items;
            const auto tile =
                std::ranges::find(tiles, type, [](Json& each) { return each.find("type")->text; });
            return Json::integer(static_cast<int>(tile->find("id")->number) + 1);
        };
        std::vector<Json>& cells = layer_named(map, "walls").find("data")->items;
        cells[0] = Json::integer(0);
        cells[1] = gid_of("gold_door");
        cells[2] = gid_of("clip");
        std::vector<Json>& enemies = layer_named(map, "enemies").find("objects")->items;
        // As Tiled makes one from the tileset: the type stays with the tile.
        enemies.push_back(Json(enemies[0])
                              .set("id", Json::integer(9))
                              .set("type", Json::string(""))
                              .set("gid", gid_of("demon")));
        enemies[0].set("type", Json::string("medkit"));
        map.find("properties")->items.back().set("value", Json::string("RENAMED"));
    });
    EXPECT_THAT(sketch_of(back.level.tiles), ElementsAre(".G.##", "#...#", "#####"));
    EXPECT_THAT(back.level.enemies(), ElementsAre(testing::Field(&Entity::type, "demon")));
    ASSERT_EQ(back.level.pickups().size(), 2);
    EXPECT_EQ(back.level.pickups()[0].type, "medkit");
    EXPECT_EQ(back.level.pickups()[1].at, (Vec2{2.5, 0.5}));
    EXPECT_EQ(back.level.settings.name, "RENAMED");
    EXPECT_EQ(back.import, std::nullopt);
}

TEST_F(RoundTrip, WhatWasAddedBeyondTheLevelIsReportedAndKeepsTheMapFromBeingSavedOver) {
    const LoadedLevel back = edited(sketch({"####", "#@e#", "####"}), [](Json& map) {
        Json decor = layer_named(map, "walls");
        map.find("layers")->items.push_back(decor.set("name", Json::string("Decor")));
        layer_named(map, "enemies").find("objects")->items[0].set("name", Json::string("Bob"));
        layer_named(map, "player").find("objects")->items.clear();
    });
    EXPECT_THAT(back.import.value().left_out, ElementsAre("the tile layer \"Decor\", with 12 tiles"));
    EXPECT_THAT(back.import->assumed, ElementsAre(HasSubstr("the player starts at 1.5,1.5")));
    EXPECT_FALSE(holds_only_a_level(folder / "b.tmx"));
}

TEST_F(TiledTest, TheTilesetPictureIsSharedButNeverReplacesAnotherFile) {
    folder.write("earshot-tiles.png", "a holiday photo");
    std::filesystem::create_symlink(folder / "elsewhere.png", folder / "earshot-tiles-2.png");
    for (const char* name : {"a.tmj", "b.tmx"})
        EXPECT_THAT(read_file(exported(blank_level({3, 3}), name)).value(),
                    HasSubstr("\"earshot-tiles-3.png\""));
    EXPECT_EQ(read_file(folder / "earshot-tiles.png"), "a holiday photo");
    EXPECT_FALSE(is_present(folder / "elsewhere.png"));
    EXPECT_TRUE(read_picture(folder / "earshot-tiles-3.png"));
    EXPECT_FALSE(is_present(folder / "earshot-tiles-4.png"));
}

TEST_F(TiledTest, AMapFromANewerEarshotIsNeitherReadNorReplaced) {
    const Level level = blank_level({3, 3});
    const std::string newer =
        replaced_once(read_file(exported(level, "a.tmx")).value(), "earshot&quot;: 1", "earshot&quot;: 99");
    EXPECT_THAT(refusal("a.tmx", newer), HasSubstr("from a newer Earshot"));
    EXPECT_FALSE(write_level(level, folder / "a.tmx"));
    EXPECT_EQ(read_file(folder / "a.tmx"), newer);
}

}  // namespace
}  // namespace earshot
