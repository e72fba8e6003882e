#include <gmock/gmock.h>

#include "tests/cli/run_cli.h"

namespace earshot {
namespace {

using testing::HasSubstr;

class Convert : public testing::Test {
protected:
    void SetUp() override { std::filesystem::copy(source_folder() / "tests/tiled/fixtures", folder.path()); }

    TempFolder folder;
    std::string cave = (folder / "cave.tmx").string();
};

TEST_F(Convert, AsksForTheWallLayerAndListsWhatItLeftOut) {
    const CliRun unsure = run_cli({"convert", cave, folder / "a.earshot"});
    EXPECT_EQ(unsure.status, 2);
    EXPECT_THAT(unsure.err, HasSubstr(R"(--wall-layer one of "Ground", "Inside/Rock")"));
    EXPECT_FALSE(is_present(folder / "a.earshot"));

    const CliRun told = run_cli({"convert", cave, folder / "a.tmj", "--wall-layer", "Rock", "--json"});
    EXPECT_EQ(told.status, 0);
    EXPECT_THAT(told.err, HasSubstr("left out: the image layer \"Sky\""));
    EXPECT_EQ(told.json().find("left_out")->items.size(), 8);
    EXPECT_EQ(told.json().find("files")->items.at(1).text, folder / "earshot-tiles.png");
    EXPECT_EQ(run_cli({"diff", cave, folder / "a.tmj", "--wall-layer", "Inside/Rock"}).status, 0);
}

TEST_F(Convert, ATiledMapIsALevelForOtherCommandsAndNoneOfThemSavesOverIt) {
    const std::string before = read_file(cave).value();
    EXPECT_EQ(run_cli({"info", cave, "--wall-layer", "Rock", "--json"}).json().find("enemies")->number, 2);
    EXPECT_THAT(run_cli({"check", cave, "--wall-layer", "Ground", "--fix"}).err, HasSubstr("was not fixed"));
    EXPECT_EQ(run_cli({"convert", cave, cave, "--wall-layer", "Rock"}).status, 2);
    EXPECT_EQ(run_cli({"convert", folder / "endless.tmj", cave}).status, 2);
    EXPECT_EQ(read_file(cave), before);
}

TEST_F(Convert, ListsWhatItFoundWhereAMeaningIsUnclearAndCanKeepTheAnswers) {
    const std::string grid = folder.write("a.csv", "1,1,1,1\n1,0,=,1\n1,1,1,1\n").string();
    const CliRun unsure = run_cli({"convert", grid, folder / "a.earshot"});
    EXPECT_EQ(unsure.status, 2);
    EXPECT_THAT(unsure.err, HasSubstr("--map '==ignore'  (a guess)"));
    folder.write("textures.json", "{}");
    EXPECT_EQ(run_cli({"convert", "--map", "==demon", grid, folder / "a.earshot", "--project", folder.path(),
                       "--keep-answers"})
                  .status,
              0);
    const CliRun next = run_cli({"convert", grid, folder / "a.cub", "--project", folder.path()});
    EXPECT_THAT(next.err, HasSubstr("left out: 1 enemy, which .cub cannot hold"));
    EXPECT_EQ(run_cli({"convert", grid, folder / "a.cub", "--map", "==wall"}).status, 0) << "its own output";
    EXPECT_EQ(run_cli({"convert", folder / "a.earshot", grid, "--project", folder.path()}).status, 2)
        << "the original";
}

TEST_F(Convert, AProjectOfDecember2024IsNotWarnedOfFilesThatItsGameNeverHad) {
    folder.write("old/levels/config.json", R"({"player_config": {"t_speed": 2.5}})");
    folder.write("old/levels/level1.json",
                 R"({"map": "one.txt", "player": {"position": {"x": 1.5, "y": 1.5, "theta": 0}},
        "enemies": [], "dynamicObjects": [], "next_level": ""})");
    folder.write("old/maps/one.txt", "height 3\nwidth 3\n111\n101\n111\n");
    const CliRun run = run_cli({"check", folder / "old"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out,
                testing::AllOf(HasSubstr("level1.json"),
                               testing::Not(testing::AnyOf(HasSubstr("config.json"), HasSubstr("music")))));
}

}  // namespace
}  // namespace earshot
