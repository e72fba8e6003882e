#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "editor/document/tools/shapes.h"
#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

using testing::ElementsAre;

class Drawing : public EditorTest {
protected:
    void open_floor(int width, int height) {
        open(std::vector(height, std::string(width, '.')));
        tab().visibility.locked.toggle(EntityKind::Player);
        workspace.layout().toggle("preview");
    }
};

RC_GTEST_PROP(Shapes, ALineHasNoGapAndStaysByTheTrueLine, ()) {
    const auto coordinate = rc::gen::inRange(-40, 40);
    const Cell from{*coordinate, *coordinate};
    const Cell to{*coordinate, *coordinate};
    const std::vector<Cell> cells = line_cells(from, to);
    RC_ASSERT(cells.front() == from && cells.back() == to);
    const Vec2 way = corner_of(to - from);
    for (std::size_t i = 1; i < cells.size(); ++i) {
        RC_ASSERT(length(corner_of(cells[i] - cells[i - 1])) == 1);
        RC_ASSERT(std::abs(dot(corner_of(cells[i] - from), {-way.y, way.x})) <= 0.71 * length(way));
    }
}

TEST_F(Drawing, AFastBrushStrokeLeavesNoGapAndIsOneUndoStep) {
    open_floor(6, 3);
    press({0.5, 0.5});
    move({5.5, 0.5});
    release({5.5, 2.5});
    EXPECT_THAT(map(), ElementsAre("######", ".....#", ".....#"));
    EXPECT_EQ(document().history().size(), 1);
    drag({1, 0}, {3, 0}, {}, MouseButton::Right);
    EXPECT_THAT(map(), ElementsAre("#...##", ".....#", ".....#"));
}

TEST_F(Drawing, TheBrushComesInSizes) {
    open_floor(5, 4);
    run("tool.larger");
    run("tool.larger");
    click({3, 1});
    EXPECT_THAT(map(), ElementsAre("..###", "..###", "..###", "....."));
}

TEST_F(Drawing, AShapeKeepsOnlyItsLastSize) {
    open_floor(7, 5);
    key(Key::U);
    press({0.5, 0.5});
    move({6.5, 4.5});
    release({3.5, 2.5});
    EXPECT_THAT(map(), ElementsAre("####...", "#..#...", "####...", ".......", "......."));
}

TEST_F(Drawing, AnEllipseIsAClosedWall) {
    open_floor(7, 5);
    key(Key::O);
    drag({0, 0}, {6, 4});
    EXPECT_THAT(map(), ElementsAre(".#####.", "##...##", "#.....#", "##...##", ".#####."));
}

TEST_F(Drawing, EscTakesBackEveryKindOfStroke) {
    open({"########", "#@..#e.#", "#...#..#", "########"});
    toolbox.settings.thing.type = "demon";
    const Level before = level();
    for (const Key tool : {Key::B, Key::E, Key::L, Key::U, Key::O, Key::P, Key::T}) {
        key(tool);
        press({2.5, 2.5});
        move({6.5, 0.5});
        ASSERT_NE(level(), before) << static_cast<char>(tool);
        key(Key::Escape);
        release({6.5, 1.5});
        EXPECT_EQ(level(), before) << static_cast<char>(tool);
    }
    EXPECT_EQ(document().history().size(), 0);
}

TEST_F(Drawing, UndoInTheMiddleOfADragEndsItFirst) {
    open_floor(4, 2);
    click({0, 1});
    press({0.5, 0.5});
    move({1.5, 0.5});
    key(Key::Z, kControl);
    move({3.5, 0.5});
    release({3.5, 0.5});
    EXPECT_THAT(map(), ElementsAre("....", "#..."));
    key(Key::Y, kControl);
    EXPECT_THAT(map(), ElementsAre("##..", "#..."));
}

TEST_F(Drawing, FillStopsAtOtherTilesAndReplaceDoesNot) {
    open({"22#22", "2@#..", "2.#.2"});
    toolbox.select(Tile::Moss);
    key(Key::F);
    click({0, 2});
    EXPECT_THAT(map(), ElementsAre("33#22", "3.#..", "3.#.2"));
    key(Key::G);
    click({4, 0});
    EXPECT_THAT(map(), ElementsAre("33#33", "3.#..", "3.#.3"));
}

TEST_F(Drawing, ARoomSharesItsNeighboursWallAndKeepsItsDoor) {
    // Beside the wall, on it, and one cell over it.
    for (const int left : {4, 3, 2}) {
        open({"####......", "#@.#......", "#..D......", "#..#......", "####......"});
        toolbox.select(Tile::Brick);
        key(Key::P);
        drag({8, 4}, {left, 0});
        EXPECT_THAT(map(), ElementsAre("###222222.", "#..#....2.", "#..D....2.", "#..#....2.", "###222222."))
            << left;
    }
}

TEST_F(Drawing, TheDoorToolCutsThroughThickWallsAndRefusesBadFrames) {
    open({"#######", "#@.##.#", "#..##.#", "#######"});
    key(Key::D);
    move({0.5, 0.5});
    EXPECT_THAT(editing.preview().legal,
                testing::UnorderedElementsAre(Cell{3, 1}, Cell{4, 1}, Cell{3, 2}, Cell{4, 2}));
    click({2, 2});
    EXPECT_FALSE(document().modified());
    click({4, 2});
    EXPECT_THAT(map(), ElementsAre("#######", "#..##.#", "#...D.#", "#######"));
    EXPECT_EQ(door_passage(level().tiles, {4, 2}), Axis::X);
}

TEST_F(Drawing, PaintingTheExitMovesIt) {
    open({"2X222", "2@..2", "22222"});
    key(Key::K);
    drag({1, 2}, {3, 2});
    EXPECT_THAT(map(), ElementsAre("22222", "2...2", "222X2"));
    key(Key::B);
    EXPECT_TRUE(toolbox.holds(Tile::Concrete));
}

TEST_F(Drawing, SecretsAndIntelFaceWhereTheyCanAndGoWithTheirWall) {
    open({"#######", "#@.#..#", "#######"});
    key(Key::S);
    press({3.1, 1.5});
    release({3.1, 1.5});
    key(Key::J);
    click({4, 0});
    ASSERT_EQ(level().secrets().size(), 1);
    EXPECT_EQ(level().secrets()[0].direction, (Cell{1, 0}));
    ASSERT_EQ(level().intel().size(), 1);
    EXPECT_EQ(level().intel()[0].direction, (Cell{0, 1}));

    key(Key::E);
    drag({5, 1}, {3, 1});
    EXPECT_TRUE(level().secrets().empty());
    key(Key::T);
    EXPECT_EQ(toolbox.settings.thing.kind(), EntityKind::Enemy) << "as before the secret";
}

TEST_F(Drawing, SymmetryRepeatsWallsAndThingsWithTheirFacings) {
    open_floor(5, 5);
    toolbox.settings.symmetry = Symmetry::QuarterTurns;
    drag({0, 0}, {1, 0});
    EXPECT_THAT(map(), ElementsAre("##..#", "....#", ".....", "#....", "#..##"));

    toolbox.settings.symmetry = Symmetry::LeftRight;
    toolbox.select(Entity{.id = {EntityKind::Spawn}});
    drag({1, 2}, {2, 3});
    ASSERT_EQ(level().spawns().size(), 2);
    EXPECT_EQ(level().spawns()[0].pose(), (Pose{{1.5, 2.5}, 0.79}));
    EXPECT_EQ(level().spawns()[1].pose(), (Pose{{3.5, 2.5}, 2.35}));
    EXPECT_THAT(toast(), testing::HasSubstr("replaces the player start"));
}

TEST_F(Drawing, AltClickPicksAndTheRulerGivesWalkingTime) {
    open({"#####3", "#@..d#", "#....#", "#....#", "#....#", "#....#"});
    click({5, 0}, {.alt = true});
    EXPECT_TRUE(toolbox.holds(Tile::Moss));
    click({4, 1}, {.alt = true});
    click({3, 3});
    EXPECT_EQ(level().enemies().at(1).type, "demon");

    key(Key::M);
    drag({1, 1}, {4, 5});
    EXPECT_EQ(editing.preview().label, "5.0 cells · 2.5 s of walking");
}

}  // namespace
}  // namespace earshot
