#include "formats/project/level_file.h"

#include <gmock/gmock.h>

#include "formats/native/native_file.h"
#include "formats/project/project_folder.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

constexpr std::string_view kTinyMap = "height 3\nwidth 3\n111\n101\n111\n";

Result<LoadedLevel> read_game_text(const TempFolder& game, std::string_view json) {
    game.write("maps/a.txt", kTinyMap);
    return read_level(game.write("levels/a.json", json));
}

std::string game_text_of(const Level& level, EditorKey key = EditorKey::Keep) {
    return game_level_files(level, "levels/a.json", key).value().back().bytes;
}

Level by_way_of_native(const Level& level) {
    return parse_native(print_native(level, "").value(), "").value();
}

Path version_one() {
    return source_folder() / "tests/levels/fixtures/version1.earshot";
}

TEST(Native, VersionOneOpensWhole) {
    const auto loaded = read_level(version_one());
    ASSERT_TRUE(loaded) << describe(loaded.error());
    const Level& level = loaded->level;
    EXPECT_EQ(level.tiles.size(), (Cell{9, 8}));
    EXPECT_EQ((level.tiles[{4, 2}]), Tile::GoldDoor);
    EXPECT_EQ(level.player().pose(), (Pose{{1.5, 1.5}, 1.57}));
    EXPECT_EQ(level.start().pose(), (Pose{{2.5, 1.5}, -0.5}));
    EXPECT_TRUE(level.enemies().at(0).target);
    EXPECT_EQ(level.enemies().at(0).patrol_radius, 1.5);
    EXPECT_EQ(level.secrets().at(0).direction, (Cell{0, 1}));
    EXPECT_EQ(level.intel().at(0).cell(), (Cell{0, 2}));
    EXPECT_EQ(level.notes().at(0).text, "Заметка");
    EXPECT_THAT(level.settings.muted, testing::ElementsAre("no-ammo"));
    EXPECT_EQ(print_native(level, ""), read_file(version_one()));
}

TEST(Native, EveryCutOffFileIsRefusedWithAPlace) {
    const std::string whole = read_file(version_one()).value();
    for (std::size_t size = 0; size < whole.size() - 1; size += 7) {
        const auto level = parse_native(whole.substr(0, size), "cut.earshot");
        ASSERT_FALSE(level) << size;
        EXPECT_THAT(describe(level.error()), testing::StartsWith("cut.earshot: line "));
    }
}

TEST(Native, ANewerFileIsRefusedAndNeverReplaced) {
    const TempFolder folder;
    const Path file = folder.write("a.earshot", R"({"earshot": 99, "layers": []})");
    EXPECT_THAT(read_level(file).error().cause, testing::HasSubstr("newer Earshot"));
    EXPECT_FALSE(write_level(blank_level({4, 4}), file));
    EXPECT_EQ(read_file(file), R"({"earshot": 99, "layers": []})");
}

TEST(Native, OnePaintedCellChangesOneLine) {
    Level level = read_level(version_one())->level;
    level.tiles[{5, 1}] = Tile::Moss;
    std::string expected = read_file(version_one()).value();
    expected.replace(expected.find("10002000X"), 9, "10002300X");
    EXPECT_EQ(print_native(level, ""), expected);
}

TEST(GameLevel, UnknownKeysStayWhereTheyStood) {
    constexpr std::string_view kText = R"({
  "version": 3,
  "name": "5\u00b0",
  "map": "a.txt",
  "player": {
    "position": {
      "x": 1.5,
      "y": 1.5,
      "theta": -0.0
    },
    "health": 80
  },
  "enemies": [
    {
      "id": "a",
      "type": "troll",
      "position": {
        "x": 1.25,
        "z": 1.50,
        "y": 1.5,
        "theta": 0.0
      },
      "patrol_radius": 2.0,
      "target": false
    }
  ],
  "dynamicObjects": [],
  "next_level": "",
  "staticObjects": [
    {
      "a": null
    }
  ]
}
)";
    const TempFolder game;
    Level level = read_game_text(game, kText).value().level;
    EXPECT_EQ(game_text_of(level), kText);
    EXPECT_EQ(game_text_of(by_way_of_native(level)), kText);

    level.entities.of(EntityKind::Enemy)[0].at.x = 7;
    std::string moved(kText);
    EXPECT_EQ(game_text_of(level), moved.replace(moved.find("1.25"), 4, "7.0"));
}

TEST(GameLevel, RepeatedKeysReadAsInTheGame) {
    const TempFolder game;
    const auto loaded = read_game_text(
        game,
        R"({"name": "a", "map": "a.txt", "name": "b", "player": {"position": {"x": 1, "y": 1, "theta": 0}},
        "secrets": [{"x": 1.9, "y": 0, "dy": 1.2}], "secrets": [{"x": 2, "y": 0}], "enemies": [], "dynamicObjects": []})");
    ASSERT_TRUE(loaded);
    const Level level = by_way_of_native(loaded->level);
    EXPECT_EQ(level.settings.name, "b");
    ASSERT_EQ(level.secrets().size(), 2);
    EXPECT_EQ(level.secrets()[0].cell(), (Cell{1, 0}));
    EXPECT_EQ(level.secrets()[0].direction, (Cell{0, 1}));
}

TEST(GameLevel, AMistypedValueThatALaterOneReplacesIsRemarkedOnAndNotWrittenAgain) {
    const TempFolder game;
    const std::string clean = R"({"map": "a.txt", "odd": null, "odd": 1,
        "player": {"position": {"x": 1, "y": 1, "theta": 0}}, "dynamicObjects": [],
        "enemies": [{"type": "soldier", "position": {"x": 1, "y": 1, "theta": 0}}]})";
    EXPECT_TRUE(read_game_text(game, clean).value().remarks.empty());
    for (const auto& [before, extra, line] :
         {std::tuple{R"("map")", R"("map": null, )", "line 1"},
          {R"("x")", R"("x": "left", )", "line 2"},
          {R"("player")", R"("player": {"position": {"y": null}}, )", "line 2"},
          {R"("type")", R"("type": null, )", "line 3"}}) {
        const LoadedLevel loaded =
            read_game_text(game, replaced_once(clean, before, std::string(extra) + before)).value();
        ASSERT_EQ(loaded.remarks.size(), 1) << extra;
        EXPECT_EQ(loaded.remarks[0].place, line);
        EXPECT_TRUE(read_game_text(game, game_text_of(loaded.level)).value().remarks.empty()) << extra;
    }
}

TEST(GameLevel, NamesWhatIsMissingOrMistyped) {
    const TempFolder game;
    const auto fault = [&](std::string_view json) { return describe(read_game_text(game, json).error()); };
    EXPECT_THAT(fault("[]"), testing::EndsWith("a.json: line 1: must be an object, not a list"));
    EXPECT_THAT(fault(R"({"map": "a.txt"})"), testing::HasSubstr("line 1, player: is missing"));
    EXPECT_THAT(fault(R"({"map": "a.txt", "player": {"position": {"x": 1, "y": null}}})"),
                testing::HasSubstr("player.position.y: must be a number, not null"));
    EXPECT_THAT(fault(R"({"map": "a.txt", "player": {"position": {"x": 1e300}}})"),
                testing::HasSubstr("player.position.x: must be from"));
    EXPECT_THAT(fault(R"({"map": "b.txt", "player": {"position": {"x": 1, "y": 1, "theta": 0}}})"),
                testing::HasSubstr(Path("maps/b.txt: cannot be read").make_preferred().string()));
}

TEST(GameLevel, HoldsNotesUnderOneKeyOnlyWhenThereAreAny) {
    const TempFolder game;
    Level level = sketch({"###", "#@#", "###"});
    level.settings.map_file = "a.txt";
    const std::string plain = game_text_of(level);
    EXPECT_THAT(plain, testing::Not(testing::HasSubstr("earshot")));

    level.entities.add(EntityKind::Note, {.text = "mind the gap"});
    EXPECT_EQ(game_text_of(level, EditorKey::LeaveOut), plain);
    const Level again = read_game_text(game, game_text_of(level)).value().level;
    EXPECT_EQ(again.notes(), level.notes());
    EXPECT_EQ(game_text_of(again, EditorKey::LeaveOut), plain);
}

TEST(GameLevel, ANewLevelTakesTheGamesStyleForItsKind) {
    Level campaign = sketch({"###", "#@#", "###"});
    Level arena = sketch({"###", "#+#", "###"});
    campaign.settings.map_file = arena.settings.map_file = "a.txt";
    EXPECT_THAT(game_text_of(campaign), testing::StartsWith("{\n  \"name\": \"\",\n  \"briefing\""));
    EXPECT_THAT(game_text_of(campaign), testing::EndsWith("  \"intel\": [],\n  \"staticObjects\": []\n}\n"));
    EXPECT_THAT(game_text_of(arena),
                testing::EndsWith("    \"dynamicObjects\": [],\n    \"pickups\": []\n}\n"));
}

TEST(GameLevel, NeverWritesAMapOutsideTheMapsFolder) {
    Level level = blank_level({3, 3});
    for (const char* name : {"../levels/config.json", "/tmp/a.txt", "a/../../b", "", "a/"}) {
        level.settings.map_file = name;
        EXPECT_FALSE(game_level_files(level, "levels/a.json", EditorKey::Keep)) << name;
    }
}

TEST(Project, FollowsALevelThatIsSavedElsewhere) {
    const TempFolder folder;
    folder.write("игра/levels/config.json", "{}");
    folder.write("drafts/keep", "");
    const Level level = blank_level({3, 3});
    EXPECT_EQ(project_folder_of(level, folder / "игра/levels/a.json"), folder / "игра");
    EXPECT_EQ(project_folder_of(level, folder / "drafts/a.earshot"), Path());
    EXPECT_EQ(with_project(level, folder / "игра", folder / "игра/levels/a.earshot").settings.project, "");

    const Level away = with_project(level, folder / "игра", folder / "drafts/a.earshot");
    EXPECT_EQ(away.settings.project, "../игра");
    EXPECT_TRUE(is_same_file(project_folder_of(away, folder / "drafts/a.earshot"), folder / "игра"));
}

TEST(FindLevels, TakesLevelsAndLeavesOtherJson) {
    const TempFolder folder;
    for (const char* name : {"b/one.EARSHOT", "a/levels/two.json", "a/levels/config.json", "a/textures.json",
                             ".git/levels/x.json"})
        folder.write(name, "");
    EXPECT_THAT(find_levels(folder.path()).value(),
                testing::ElementsAre(folder / "a/levels/two.json", folder / "b/one.EARSHOT"));
}

}  // namespace
}  // namespace earshot
