// Sketches, bare maps, and the game as it was in December 2024.

#include "formats/media/picture_file.h"
#include "formats/project/project_folder.h"
#include "tests/support/places.h"
#include "tests/tiled/tiled_fixture.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using OtherImports = TiledTest;

TEST_F(OtherImports, ASketchsDarkPixelsAreWallAndClearOnesFloor) {
    Picture picture({4, 2}, rgba(0, 0, 0));
    picture[{0, 0}] = rgba(0, 0, 255);
    picture[{1, 0}] = rgba(127, 127, 127);
    picture[{2, 0}] = rgba(128, 128, 128);
    picture[{3, 0}] = rgba(255, 255, 0);
    picture[{3, 1}] = rgba(0, 0, 0, 0);
    const Path file = folder.write("a.png", encode_png(picture));
    const LoadedLevel loaded = opened(file);
    EXPECT_THAT(sketch_of(loaded.level.tiles), ElementsAre("##..", "###."));
    EXPECT_EQ(loaded.level.player().at, (Vec2{2.5, 0.5}));
    EXPECT_FALSE(holds_only_a_level(file));
    EXPECT_FALSE(write_level(loaded.level, file));
}

TEST_F(OtherImports, ABareMapIsTransposedAndGetsAStartWithRoomAroundIt) {
    const LoadedLevel loaded = opened(
        folder.write("a.txt", "height 6\r\nwidth 5\r\n11111\r\n10121\r\n10001\r\n10001\r\n10001\r\n11x11"));
    EXPECT_THAT(sketch_of(loaded.level.tiles), ElementsAre("######", "#....#", "##...X", "#2...#", "######"));
    EXPECT_THAT(loaded.import.value().assumed, ElementsAre("the player starts at 3.5,2.5"));
}

class EarlyGame : public TiledTest {
protected:
    void SetUp() override {
        folder.write("levels/config.json", R"({
            "player_config": {"t_speed": 2.5, "r_speed": 0.4, "width": 0.4, "height": 0.4},
            "config_enemy": {"soldier": {"t_speed": 0.75, "r_speed": 0.3, "width": 0.3, "height": 0.6}},
            "config_dynamic": {"light": {"animation_speed": 0.25, "width": 0.2, "height": 0.9}}})");
        folder.write("levels/level1.json", level_before("cellar.json"));
        folder.write("levels/cellar.json", level_before("level1.json"));
        folder.write("maps/one.txt", "height 3\nwidth 4\n1 1 1 2\n1,0,0,1\n1111;\n");
    }

    static std::string level_before(const std::string& next) {
        return R"({"map": "one.txt", "player": {"position": {"x": 1.5, "y": 1.5, "theta": 0}}, "staticObjects": [],
            "enemies": [{"type": "soldier", "position": {"x": 1.5, "y": 2.5, "theta": 0}}], "dynamicObjects": [],
            "next_level": ")" +
               next + "\"}";
    }
};

TEST_F(EarlyGame, ItsMapsLoseTheirStrayLettersButTodaysDoNot) {
    const LoadedLevel loaded = opened(folder / "levels/level1.json");
    EXPECT_THAT(sketch_of(loaded.level.tiles), ElementsAre("###", "#.#", "#.#", "2##"));
    EXPECT_THAT(describe(loaded.remarks.at(0)), HasSubstr("one.txt: line 3"));
    EXPECT_THAT(text_of(loaded.level), HasSubstr(R"("next_level": "cellar.json")"));
    EXPECT_THAT(refusal("levels/new.json", replaced_once(level_before(""), "next_level", "name")),
                HasSubstr("unknown letter"));
}

TEST_F(EarlyGame, ItsFiguresLieOverTheBuiltInRulesAndItsLevelsFormACampaign) {
    const Rules defaults = load_rules({}).value();
    const auto rules = load_rules(folder.path());
    ASSERT_TRUE(rules) << describe(rules.error());
    EXPECT_EQ(rules->enemy("soldier")->speed, 0.75);
    EXPECT_EQ(rules->enemy("soldier")->health, defaults.enemy("soldier")->health);
    EXPECT_EQ(rules->weapons, defaults.weapons);
    EXPECT_THAT(rules->campaign.levels(), ElementsAre("level1.json", "cellar.json"));

    folder.write("levels/config.json", "{\"player_config\":\n{\"t_speed\": \"fast\"}}");
    EXPECT_THAT(describe(load_rules(folder.path()).error()), HasSubstr("line 2, player_config.t_speed"));
}

}  // namespace
}  // namespace earshot
