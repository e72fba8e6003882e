// Maps that were made elsewhere.

#include <fmt/core.h>

#include <numbers>

#include "tests/support/places.h"
#include "tests/tiled/tiled_fixture.h"

namespace earshot {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// 3 by 2 cells of 10 pixels, around those layers.
std::string small_tmj(std::string_view layers) {
    return fmt::format(R"({{"width": 3, "height": 2, "tilewidth": 10, "tileheight": 10, "layers": [{}]}})",
                       layers);
}
std::string tmj_layer(std::string_view name, std::string_view data = "1, 0, 0, 0, 0, 0") {
    return fmt::format(R"({{"type": "tilelayer", "name": "{}", "data": [{}]}})", name, data);
}

class Import : public TiledTest {
protected:
    void SetUp() override { std::filesystem::copy(fixture("").parent_path(), folder.path()); }
    std::string cave() const { return read_file(folder / "cave.tmx").value(); }
    std::string level_in(const std::string& name, std::string_view text) const {
        return text_of(opened(folder.write(name, text), "Rock").level);
    }
};

TEST_F(Import, PutsEachThingWhereTiledShowsIt) {
    const Level level = opened(folder / "cave.tmx", "Rock").level;
    EXPECT_THAT(sketch_of(level.tiles), ElementsAre("#######", "#..2..#", "#..G..X", "#..2..#", "#######"));
    EXPECT_EQ(level.settings.name, "THE CAVE");
    EXPECT_EQ(level.player().at, (Vec2{1.5, 1.5}));
    EXPECT_THAT(level.enemies(), ElementsAre(Entity{.id = {EntityKind::Enemy, 1},
                                                    .type = "soldier",
                                                    .at = {4.5, 1.5},
                                                    .theta = std::numbers::pi / 2,
                                                    .patrol_radius = 1.5},
                                             Entity{.id = {EntityKind::Enemy, 2},
                                                    .type = "demon",
                                                    .at = {5.5, 3.5},
                                                    .target = true,
                                                    .number = 1}));
    EXPECT_THAT(level.pickups(), ElementsAre(Entity{{EntityKind::Pickup, 1}, "medkit", {2.5, 3.5}}));
    EXPECT_THAT(level.lamps(), ElementsAre(Entity{{EntityKind::Lamp, 1}, "red_light", {5.5, 1.5}}));
    EXPECT_THAT(level.notes(),
                ElementsAre(Entity{.id = {EntityKind::Note, 1}, .at = {1.5, 3.5}, .text = "Mind the\nstep"}));
}

TEST_F(Import, ReportsWhatWasLeftOut) {
    const ImportReport report = opened(folder / "cave.tmx", "inside/rock").import.value();
    EXPECT_THAT(report.left_out,
                testing::UnorderedElementsAre(
                    "the image layer \"Sky\"", "the tile layer \"Ground\", with 34 tiles",
                    "the map's property \"gravity\"", "the pictures of the tileset \"plain\"",
                    "the pictures of the tileset \"things\"", "the flips and turns of tiles",
                    "the property \"hp\" of 1 object", "2 objects of the unknown type \"chest\""));
    EXPECT_THAT(report.tile_layers, ElementsAre("Ground", "Inside/Rock"));
    EXPECT_EQ(report.wall_layer, "Inside/Rock");
}

TEST_F(Import, ReadsTheSameHoweverTiledSavesTheMap) {
    EARSHOT_NEEDS_TILED();
    const std::string expected = level_in("cave.tmx", cave());
    const Path json = resaved(folder / "cave.tmx", "cave.tmj");
    EXPECT_EQ(text_of(opened(json, "Rock").level), expected);
    EXPECT_EQ(level_in("old ending.json", read_file(json).value()), expected);
    ASSERT_EQ(run_tool({"tiled", "--export-map", "--embed-tilesets", "--detach-templates", "--minimize", json,
                        folder / "whole.tmj"}),
              0);
    EXPECT_EQ(text_of(opened(folder / "whole.tmj", "Rock").level), expected);
    ASSERT_EQ(run_tool({"tiled", "--export-tileset", folder / "things.tsx", folder / "things.tsj"}), 0);
    folder.write("boss.tj", R"({"type": "template", "tileset": {"firstgid": 7, "source": "things.tsj"},
        "object": {"gid": 10, "properties": [{"name": "target", "type": "bool", "value": true}]}})");
    EXPECT_EQ(level_in("json parts.tmx",
                       replaced_once(replaced_once(cave(), ".tsx", ".tsj"), "boss.tx", "boss.tj")),
              expected);
}

TEST_F(Import, ReadsEachEncodingOfAnInfiniteMapAsWrittenAndAsTiledSavesIt) {
    EARSHOT_NEEDS_TILED();
    const auto expect_room = [](const Path& file, const std::string& layer) {
        const Level level = opened(file, layer).level;
        EXPECT_THAT(sketch_of(level.tiles), ElementsAre("####", "#..#", "####")) << file << layer;
        EXPECT_EQ(level.enemies().at(0).at, (Vec2{2.5, 1.5}));
    };
    for (const char* layer : {"walls", "zlib", "gzip", "zstd"}) expect_room(folder / "endless.tmj", layer);
    for (const char* layer : {"walls", "zlib", "gzip", "zstd", "xml"})
        expect_room(folder / "endless.tmx", layer);

    // Tiled saves every layer in the encoding of the last that it read.
    const std::string xml = replaced_once(read_file(folder / "endless.tmx").value(), "class=", "type=");
    const std::string ending = xml.substr(xml.find(" <objectgroup>"));
    for (const std::string_view next : {"zlib", "gzip", "zstd", "xml", "none"}) {
        const std::size_t cut =
            std::min(xml.find(fmt::format(" <layer name=\"{}\"", next)), xml.size() - ending.size());
        const Path source = folder.write("some.tmx", xml.substr(0, cut) + ending);
        for (const char* name : {"saved.tmx", "saved.tmj"}) expect_room(resaved(source, name), "walls");
    }
}

TEST_F(Import, TakesFilesAsPeopleSaveThem) {
    const std::string expected = level_in("cave.tmx", cave());
    std::string windows = "\xEF\xBB\xBF";
    for (const char c : cave()) windows += c == '\n' ? std::string("\r\n") : std::string(1, c);
    EXPECT_EQ(level_in("моя пещера.TMX", windows), expected);
    EXPECT_EQ(
        level_in("a.tmx", replaced_once(cave(), "1,0,4,3,0,0,1,", "\n 1, 0, 4,3,0,0,1 <!-- the door -->")),
        expected);
    EXPECT_EQ(level_in("a.tmx", replaced_once(cave(), R"(width="7")", "width = ' 7.0'")), expected);
    EXPECT_EQ(level_in("a.tmx", replaced_once(cave(), R"(type="soldier")", R"(class=" Soldier")")), expected);

    const std::string clean = level_in("a.tmj", small_tmj(tmj_layer("Rock")));
    EXPECT_EQ(level_in("a.tmj", small_tmj(tmj_layer("Rock", "1.0, 0, 0, /* row */ 0, 0, 0"))), clean);
    EXPECT_EQ(level_in("a.tmj", replaced_once(small_tmj(tmj_layer("Rock", R"("1", 0, 0, 0, 0, 0)")),
                                              R"("width": 3)", R"("width": "3", "properties": null)")),
              clean);
    EXPECT_EQ(level_in("a.tmj", "\xEF\xBB\xBF// mine\r\n" + small_tmj(tmj_layer("Rock"))), clean);
}

TEST_F(Import, TurnsObjectsAboutTheirOriginAndMirrorsTheirFacing) {
    const Level level =
        opened(folder.write("a.tmj", small_tmj(tmj_layer("a") + R"(, {"type": "objectgroup", "objects": [
        {"type": "demon", "gid": 1, "x": 10, "y": 10, "width": 10, "height": 10, "rotation": 90},
        {"type": "demon", "gid": 2147483649, "x": 10, "y": 10, "width": 10, "height": 10},
        {"type": "demon", "ellipse": true, "x": 30, "y": 20, "width": 10, "height": 10, "rotation": 180}]})")))
            .level;
    EXPECT_EQ(level.enemies()[0].pose(), (Pose{{1.5, 1.5}, std::numbers::pi / 2}));
    EXPECT_EQ(level.enemies()[1].pose(), (Pose{{1.5, 0.5}, std::numbers::pi}));
    EXPECT_EQ(level.enemies()[2].at, (Vec2{2.5, 1.5}));
}

TEST_F(Import, TakesTheObviousWallLayerAndAsksWhereThereIsNone) {
    const auto chosen = [&](const std::string& first, const std::string& second) {
        const Path file = folder.write("a.tmj", small_tmj(tmj_layer(first) + "," + tmj_layer(second)));
        const auto loaded = read_level(file);
        return loaded ? loaded->import->wall_layer : describe(loaded.error());
    };
    EXPECT_EQ(chosen("Walls", "Wall shadows"), "Walls");
    EXPECT_EQ(chosen("Collision", "Grass"), "Collision");
    EXPECT_THAT(chosen("a", "a"), HasSubstr(R"x(Give --wall-layer one of "a", "a (2)")x"));
    EXPECT_EQ(read_level(folder / "a.tmj", {.guess_wall_layer = true})->import->wall_layer, "a (2)");
    EXPECT_THAT(describe(read_level(folder / "a.tmj", {.wall_layer = "b"}).error()),
                HasSubstr("has no tile layer named \"b\""));
}

TEST_F(Import, GoesOnWithoutAMissingTilesetOrTemplateAndSaysSo) {
    std::filesystem::remove(folder / "things.tsx");
    std::filesystem::remove(folder / "boss.tx");
    const LoadedLevel loaded = read_level(folder / "cave.tmx", {"Rock", true}).value();
    EXPECT_FALSE(loaded.level.enemies().at(1).target);
    EXPECT_THAT(loaded.import->left_out, AllOf(testing::Contains(HasSubstr("\"things.tsx\"")),
                                               testing::Contains(HasSubstr("\"boss.tx\""))));
}

TEST_F(Import, NamesTheLineOfWhatItCannotRead) {
    const auto fault = [&](std::string_view old_part, std::string_view new_part) {
        return refusal("a.tmx", replaced_once(replaced_once(cave(), "Rock", "Walls"), old_part, new_part));
    };
    for (const std::string way : {"isometric", "staggered", "hexagonal"})
        EXPECT_THAT(fault("orthogonal", way), AllOf(HasSubstr("line 2"), HasSubstr("the map is " + way)));
    EXPECT_THAT(fault("1,0,4,3,0,0,1,", "1,0,4,3,0,1,"), HasSubstr("line 27: the row has 6 tiles"));
    EXPECT_THAT(fault("1,0,4,3", "1,0,x,3"), HasSubstr("line 27: \"x\" is not a tile's number"));
    EXPECT_THAT(fault("x=\"40\"", "x=\"4,5\""), HasSubstr("line 34, x: must be a number"));
    EXPECT_THAT(fault("\"1.5\"", "\"far\""), HasSubstr("line 34, object 1: its property patrol_radius"));
    EXPECT_THAT(fault("x=\"40\"", "x=\"1e11\""), HasSubstr("past the limit"));
    EXPECT_THAT(fault("</group>", ""), HasSubstr("invalid XML"));
    EXPECT_THAT(fault("THE CAVE", "&#xD800;"), HasSubstr("line 4: the text is not UTF-8"));
    EXPECT_THAT(fault("THE CAVE", "CAF\xC9"), HasSubstr("line 4: the text is not UTF-8"));
    EXPECT_THAT(refusal("a.tmx", std::string("\xFF\xFE<\0m\0", 6)), HasSubstr("line 1: the file is UTF-16"));
    EXPECT_THAT(refusal("a.tmx", read_file(folder / "things.tsx").value()), HasSubstr("is a Tiled tileset"));
    EXPECT_THAT(refusal("a.tmj", "{}"), HasSubstr("is not a Tiled map"));
    EXPECT_THAT(refusal("a.tmj", small_tmj(tmj_layer("a", "1, 0, 0,\n0, 0, 0,\n"))),
                HasSubstr("line 2: invalid JSON: a comma"));
    EXPECT_THAT(refusal("a.tmj", small_tmj(tmj_layer("a", "1,\n0,\n0,\n0,\n0,\n0") + "\n!")),
                HasSubstr("line 7: invalid JSON"));
    EXPECT_THAT(refusal("a.tmj", small_tmj(tmj_layer("a", "1, 0"))), HasSubstr("the layer has 2 tiles"));
    EXPECT_THAT(refusal("a.tmj", small_tmj(R"({"type": "objectgroup", "objects": [0]})")),
                HasSubstr("must hold only objects"));
}

}  // namespace
}  // namespace earshot
