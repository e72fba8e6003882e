#include <gmock/gmock.h>

#include "tests/cli/run_cli.h"

namespace earshot {
namespace {

using testing::HasSubstr;

class Convert : public testing::Test {
protected:
    void SetUp() override { std::filesystem::copy(source_folder() / "tests/tiled/fixtures", folder.path()); }

    TempFolder folder;
    std::string cave = folder / "cave.tmx";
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

}  // namespace
}  // namespace earshot
