#include <gmock/gmock.h>

#include "formats/media/picture_file.h"
#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::HasSubstr;

class Cli : public testing::Test {
protected:
    std::string put(const Level& level, const std::string& name = "уровень 1.earshot") {
        EXPECT_TRUE(write_level(level, folder / name));
        return (folder / name).string();
    }

    TempFolder folder;
    Level two_rooms = sketch({"#########", "#@..#.l.#", "#...D.e.X", "#m..#...#", "#########"});
};

class RealLevel : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Game, RealLevel, testing::Values("bazaar", "depot", "laboratory", "mine"));

TEST_P(RealLevel, ExportsByteForByteDirectlyAndByWayOfNative) {
    EARSHOT_NEEDS_GAME_ASSETS();
    const TempFolder out;
    const std::string level = "levels/" + GetParam() + ".json";
    const std::string map = "maps/" + GetParam() + ".txt";
    const Path native = out / (GetParam() + ".earshot");
    ASSERT_EQ(run_cli({"convert", game_assets_folder() / level, native}).status, 0);
    for (const auto& [source, game] :
         {std::pair{game_assets_folder() / level, out / "direct"}, {native, out / "roundabout"}}) {
        const CliRun run = run_cli({"export", source, "--to", "game", "-o", game, "--json"});
        ASSERT_EQ(run.status, 0) << run.err;
        EXPECT_EQ(run.json().find("files")->items.size(), 2);
        EXPECT_EQ(read_file(game / level), read_file(game_assets_folder() / level));
        EXPECT_EQ(read_file(game / map), read_file(game_assets_folder() / map));
    }
}

TEST_F(Cli, InfoCountsWhatIsThere) {
    two_rooms.settings.name = "Two\x1B[2J rooms";
    const std::string file = put(two_rooms);
    EXPECT_EQ(
        print_json_line(run_cli({"info", file, "--json"}).json()),
        R"({"name": "Two\u001b[2J rooms", "size_x": 9, "size_y": 5, "enemies": 1, "lamps": 1, "pickups": 1, )"
        R"("doors": 1, "secrets": 0, "intel": 0, "spawns": 0})");
    EXPECT_THAT(run_cli({"info", file}).out,
                testing::StartsWith("Two [2J rooms: campaign level, 9 by 5 cells\n"));
}

TEST_F(Cli, ABadFileGivesFilePlaceCauseAndStatusTwo) {
    const std::string whole = read_file(put(two_rooms)).value();
    const std::string cut = folder.write("cut.earshot", whole.substr(0, whole.find("\"level\""))).string();
    const std::vector<Words> commands{{"info", cut},
                                      {"check", cut},
                                      {"convert", cut, folder / "b.earshot"},
                                      {"render", cut, "-o", folder / "b.png"},
                                      {"export", cut, "--to", "game", "-o", folder / "game"}};
    for (const auto& command : commands) {
        const CliRun run = run_cli(command);
        EXPECT_EQ(run.status, 2) << command[0];
        EXPECT_THAT(run.err, HasSubstr(cut + ": line 10: the JSON ends unexpectedly")) << command[0];
    }
    EXPECT_FALSE(is_present(folder / "game"));
}

TEST_F(Cli, WithNoDisplayTheEditorReportsABadFileAndEnds) {
    const CliRun editor = run_cli({folder / "none.earshot"}, "earshot-editor");
    EXPECT_EQ(editor.status, 2);
    EXPECT_THAT(editor.err, HasSubstr("none.earshot: cannot be read"));
}

TEST_F(Cli, BadUsageIsStatusTwo) {
    const std::string file = put(two_rooms);
    EXPECT_EQ(run_cli({}).status, 2);
    EXPECT_EQ(run_cli({"info"}).status, 2);
    EXPECT_EQ(run_cli({"convert", file, folder / "a.txt"}).status, 2);
    EXPECT_THAT(run_cli({"render", file, "-o", folder / "a.png", "--view", "1,nan,0"}).err,
                HasSubstr("--view: expected X,Y,THETA"));
    EXPECT_THAT(run_cli({"render", file, "-o", folder / "a.png", "--size", "99999x2"}).err,
                HasSubstr("--size"));
    EXPECT_EQ(run_cli({"--help"}).status, 0);
}

TEST_F(Cli, ExportRefusesWithEveryReasonAndWritesNothing) {
    two_rooms.tiles[{2, 2}] = Tile::Door;
    two_rooms.tiles[{0, 2}] = Tile::Exit;
    two_rooms.entities.of(EntityKind::Enemy)[0].type = "solder";
    const CliRun run = run_cli({"export", put(two_rooms), "--to", "game", "-o", folder / "game"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("2.5,2.5: error"), HasSubstr("[door-frame]"),
                                        HasSubstr("[second-exit]"), HasSubstr("[unknown-type]")));
    EXPECT_FALSE(is_present(folder / "game"));
}

TEST_F(Cli, ExportLeavesAnotherLevelsMapAlone) {
    two_rooms.settings.map_file = "first.txt";
    ASSERT_EQ(
        run_cli({"export", put(two_rooms, "first.earshot"), "--to", "game", "-o", folder / "game"}).status,
        0);
    const auto first_map = read_file(folder / "game/maps/first.txt");

    two_rooms.tiles[{2, 3}] = Tile::Brick;
    folder.write("game/music/other.mp3", "");
    two_rooms.settings.music = "level2";
    const CliRun run =
        run_cli({"export", put(two_rooms, "copy.earshot"), "--to", "game", "-o", folder / "game"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(read_file(folder / "game/maps/first.txt"), first_map);
    EXPECT_EQ(read_level(folder / "game/levels/copy.json")->level.tiles, two_rooms.tiles);
    EXPECT_THAT(run.err, HasSubstr("level2.mp3: the level's music is missing"));
}

TEST_F(Cli, CheckFailsOnErrorsAndWhenStrictOnWarnings) {
    const std::string file = put(two_rooms);
    EXPECT_EQ(run_cli({"check", file}).status, 0);
    EXPECT_EQ(run_cli({"check", file, "--strict"}).status, 1);

    two_rooms.entities.of(EntityKind::Enemy)[0].type = "solder";
    put(two_rooms);
    const CliRun run = run_cli({"check", folder.path(), "--json"});
    EXPECT_EQ(run.status, 1);
    const Json level = run.json().find("levels")->items.at(0);
    EXPECT_EQ(level.find("file")->text, file);
    EXPECT_THAT(print_json_line(level.find("problems")->items.at(0)),
                testing::MatchesRegex(
                    R"(."rule": "unknown-type", "severity": "error", "message": .*"at": .6.5, 2.5..)"));

    EXPECT_EQ(run_cli({"check", file, "--fix"}).status, 0);
    EXPECT_EQ(read_level(file)->level.enemies()[0].type, "soldier");
}

TEST_F(Cli, TheSamplesPassAStrictCheck) {
    const CliRun run = run_cli({"check", "--strict", source_folder() / "samples"});
    EXPECT_EQ(run.status, 0) << run.out;
    EXPECT_THAT(run.err, HasSubstr("1_sluice.earshot: proved: a bot finished the level in "));
    EXPECT_THAT(run.err, testing::EndsWith("\n7 levels: 0 errors, 0 warnings\n"));
}

TEST_F(Cli, CheckGivesEachVerdictAndWritesProofsThatReplayConfirms) {
    const Path other = folder.write("other/a.earshot", "");
    ASSERT_TRUE(write_level(two_rooms, other));
    const CliRun run = run_cli(
        {"check", put(two_rooms, "a.earshot"), other, put(sketch({"#####", "#@#.X", "#####"}), "b.earshot"),
         put(sketch({"####", "#@+#", "####"}), "c.earshot"), "--proofs", folder / "proofs", "--json"});
    const std::vector<Json> levels = run.json().find("levels")->items;
    std::vector<std::string> verdicts;
    verdicts.reserve(levels.size());
    for (const Json& level : levels) verdicts.push_back(print_json_line(*level.find("finishable")));
    EXPECT_THAT(verdicts, testing::ElementsAre("\"proved\"", "\"proved\"", "\"impossible\"", "null"));
    EXPECT_EQ(levels.at(1).find("proof")->text, folder / "proofs/a-2.replay");
    EXPECT_EQ(print_json_line(*levels.at(2).find("proof")), "null");
    const CliRun replay = run_cli({"replay", levels.at(0).find("proof")->text, "--json"});
    EXPECT_EQ(replay.status, 0);
    EXPECT_EQ(replay.json().find("outcome")->text, "finished");
}

TEST_F(Cli, CheckRemovesTheProofOfALevelThatIsNoLongerProvedAndNoOtherFile) {
    const Words check{"check",
                      put(two_rooms, "a.earshot"),
                      put(two_rooms, "b.earshot"),
                      put(two_rooms, "c.earshot"),
                      "--proofs",
                      folder / "proofs"};
    run_cli(check);
    for (const char* proof : {"proofs/a.replay", "proofs/b.replay"}) ASSERT_TRUE(is_present(folder / proof));
    const Level blocked = sketch({"#####", "#@#.X", "#####"});
    put(blocked, "a.earshot");
    folder.write("b.earshot", "{");
    ASSERT_EQ(run_cli({"query", "stealth", put(sketch({"#####", "#@..X", "#####"}), "c.earshot"), "--to",
                       "exit", "--record", folder / "sneak.replay"})
                  .status,
              0);
    const std::string other_run = read_file(folder / "sneak.replay").value();
    folder.write("proofs/c.replay", other_run);
    put(blocked, "c.earshot");

    run_cli(check);
    for (const char* proof : {"proofs/a.replay", "proofs/b.replay"}) EXPECT_FALSE(is_present(folder / proof));
    EXPECT_EQ(read_file(folder / "proofs/c.replay"), other_run);
}

TEST_F(Cli, BotsAndProofsBringTheWeaponsOfEarlierLevelsAndNameThoseThatCannotBeRead) {
    const std::string third = put(two_rooms, "3.earshot");
    two_rooms.entities.add(EntityKind::Pickup, {.type = "shotgun", .at = {2.5, 1.5}});
    put(two_rooms, "1.earshot");
    const std::string broken = folder.write("2.earshot", "{").string();
    const CliRun bots = run_cli({"playtest", third, "--runs", "1", "--json"});
    EXPECT_EQ(print_json_line(*bots.json().find("weapons")), R"(["pistol", "shotgun"])");
    EXPECT_EQ(bots.json().find("unread_levels")->items.at(0).text, broken);
    EXPECT_THAT(bots.err, HasSubstr("cannot be read: 2.earshot"));
    EXPECT_THAT(run_cli({"check", third}).err, HasSubstr("cannot be read: 2.earshot"));
    const CliRun chosen = run_cli({"playtest", third, "--runs", "1", "--weapons", "start", "--json"});
    EXPECT_EQ(print_json_line(*chosen.json().find("weapons")), R"(["pistol"])");
}

TEST_F(Cli, RenderDrawsTheMapTheWayUpItIsOnScreen) {
    const Path png = folder / "map.png";
    ASSERT_EQ(run_cli({"render", put(sketch({"#####", "#..@#", "#####"})), "-o", png}).status, 0);
    const Picture map = read_picture(png).value();
    const Cell middle{map.size().x / 2, map.size().y / 2};
    EXPECT_GT(map.size().x, map.size().y);
    EXPECT_GT(green_of(map[middle + Cell{32, -10}]), 200) << "the start is one cell right of the middle";
    EXPECT_LT(green_of(map[middle + Cell{-32, -10}]), 60);
}

TEST_F(Cli, RenderDrawsTheFirstPersonView) {
    const Path png = folder / "view.png";
    ASSERT_EQ(
        run_cli({"render", put(two_rooms), "-o", png, "--view", "1.5,2.5,0", "--size", "160x120", "--no-hud"})
            .status,
        0);
    const Picture view = read_picture(png).value();
    EXPECT_EQ(view.size(), (Cell{160, 120}));
    // The door is 3 away, so it ends 120 / 3 / 2 pixels below the horizon.
    EXPECT_NE((view[{80, 78}]), rgba(50, 50, 50));
    EXPECT_EQ((view[{80, 81}]), rgba(50, 50, 50));
}

}  // namespace
}  // namespace earshot
