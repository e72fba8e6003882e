#include "editor/workspace/tiled_flows.h"
#include "tests/editor/desk.h"

namespace earshot {
namespace {

using testing::ElementsAre;

class Importing : public DeskTest {
protected:
    void SetUp() override { std::filesystem::copy(source_folder() / "tests/tiled/fixtures", home.path()); }

    void paint() {
        run("tool.eraser");
        click({3, 2});
        ASSERT_TRUE(document().modified());
    }
};

TEST_F(Importing, AsksForTheWallLayerAndTakesAnotherAsOneUndoStep) {
    ASSERT_TRUE(open_path(workspace, home / "cave.tmx"));
    EXPECT_EQ(workspace.dialog, Dialog::Import);
    EXPECT_EQ(map()[1], "#..2..#");
    try_wall_layer(workspace, "Ground");
    EXPECT_EQ(map()[1], "#..2..#");
    take_wall_layer(workspace);
    workspace.dialog = Dialog::None;
    EXPECT_EQ(map()[1], "#######");

    home.write("cave.tmx", read_file(home / "cave.tmx").value() + "\n");
    wait(2);
    EXPECT_EQ(map()[1], "#######") << "a reload keeps to the layer";
    document().travel_to(0);
    EXPECT_EQ(map()[1], "#..2..#");
}

TEST_F(Importing, NeitherSavingNorExportingReplacesAForeignMap) {
    const std::string before = read_file(home / "endless.tmj").value();
    open_or_complain(workspace, home / "endless.tmj");
    EXPECT_EQ(std::exchange(workspace.dialog, Dialog::None), Dialog::Import);
    paint();
    run("file.export_tiled");
    browse_to("endless.tmj");
    EXPECT_THAT(workspace.prompts.at(0).details.at(0), testing::HasSubstr("holds more than a level can"));
    choose("Cancel");
    run("file.save");
    ASSERT_TRUE(workspace.browser);
    browse_to(workspace.browser->typed);
    EXPECT_EQ(read_file(home / "endless.tmj"), before);
    EXPECT_EQ(read_level(home / "endless.earshot")->level.tiles, level().tiles);
    EXPECT_FALSE(has_import(workspace));
}

TEST_F(Importing, AnExportedMapIsSavedInPlaceUntilTiledAddsToIt) {
    open({"####", "#@.#", "####"});
    run("file.export_tiled");
    browse_to((home / "mine.tmx").string());
    open_or_complain(workspace, home / "mine.tmx");
    EXPECT_FALSE(workspace.asking());
    paint();
    run("file.save");
    EXPECT_THAT(sketch_of(read_level(home / "mine.tmx")->level.tiles), ElementsAre("####", "#..#", "###."));

    run("edit.undo");
    std::string text = read_file(home / "mine.tmx").value();
    home.write("mine.tmx", text.insert(text.find("</map>"), "<imagelayer name=\"Sky\"/>"));
    run("file.save");
    answer(workspace, workspace.prompts.at(0).default_choice());
    EXPECT_TRUE(workspace.browser);
    EXPECT_EQ(read_file(home / "mine.tmx"), text);
}

TEST_F(Importing, ABareMapOpensFromTheBrowserAndSavesAsALevel) {
    home.write("room.txt", "height 3\nwidth 3\n111\n101\n111\n");
    run("file.open");
    workspace.browser->go_to(home.path());
    browse_to("roo");
    EXPECT_THAT(map(), ElementsAre("###", "#.#", "###"));
    run("file.save");
    EXPECT_EQ(workspace.browser.value().typed, "room.earshot");
}

}  // namespace
}  // namespace earshot
