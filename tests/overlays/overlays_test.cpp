#include "editor/drawing/overlays/overlays.h"

#include <semaphore>

#include "editor/drawing/canvas/picture_canvas.h"
#include "editor/drawing/overlays/overlay_result.h"
#include "formats/game/game_level.h"
#include "tests/overlays/fixtures.h"

namespace earshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// A level and its overlays, driven as the editor drives them.
struct EditorDriver {
    Level level;
    Overlays overlays;
    std::uint64_t revision = 1;
    std::vector<EntityId> selected;
    const World* live = nullptr;
    std::function<void()> wake;

    EditorDriver(Level opened, OverlayMode mode) : level(std::move(opened)) { overlays.show(mode); }

    void point(std::optional<Vec2> at) {
        overlays.update({level, revision, pack_rules(), live, at, selected, wake});
    }
    const OverlayResult& result() const {
        return *overlays.overlay_result(
            *std::ranges::find_if(kOverlays, [&](Overlay overlay) { return overlays.is_on(overlay); }));
    }
    std::string finding_at(std::optional<Vec2> at) {
        point(at);
        return result().finding;
    }
    std::vector<std::string> readout_at(Vec2 at) {
        point(at);
        return overlays.readout();
    }
    void paint(Cell cell, Tile tile) {
        level.tiles[cell] = tile;
        ++revision;
    }
};

Level two_rooms(char door = 'D') {
    return sketch({"###########",  //
                   "#....#....#",  //
                   std::string("#@...") + door + "...e#",
                   "#....#....#",  //
                   "###########"});
}

TEST(Overlays, NoiseFollowsThePointerAndEachEdit) {
    EditorDriver desk(two_rooms(), OverlayMode::Shot);
    EXPECT_EQ(desk.finding_at(Vec2{7.5, 1.5}), "The pistol here wakes 1 enemy.");
    EXPECT_EQ(desk.finding_at(Vec2{3.5, 1.5}), "The pistol here wakes no enemy.");
    desk.paint({5, 1}, Tile::Floor);
    EXPECT_EQ(desk.finding_at(Vec2{3.5, 1.5}), "The pistol here wakes 1 enemy.");
    desk.overlays.settings.weapon = "chainsaw";
    EXPECT_EQ(desk.finding_at(Vec2{3.5, 1.5}), "The chainsaw here wakes no enemy.");
}

TEST(Overlays, TheProbeStaysWhenThePointerLeavesAndStepsOffWalls) {
    EditorDriver desk(two_rooms(), OverlayMode::Shot);
    EXPECT_THAT(desk.finding_at(Vec2{5.9, 1.5}), HasSubstr("1 enemy"));
    EXPECT_THAT(desk.finding_at(Vec2{5.1, 1.5}), HasSubstr("no enemy"));
    EXPECT_THAT(desk.finding_at(std::nullopt), HasSubstr("no enemy"));
    EXPECT_THAT(desk.finding_at(Vec2{-40, 2}), HasSubstr("no enemy"));
    EXPECT_TRUE(desk.overlays.readout().empty());
}

TEST(Overlays, NothingIsRedoneWhileNothingChanges) {
    EditorDriver desk(two_rooms(), OverlayMode::Wakes);
    desk.point(Vec2{2, 2});
    const SharedPicture first = desk.result().tints[0].picture;
    desk.point(Vec2{7, 2});
    EXPECT_EQ(desk.result().tints[0].picture, first);
    ++desk.revision;
    desk.point(Vec2{7, 2});
    EXPECT_NE(desk.result().tints[0].picture, first);
}

TEST(Overlays, AWhatIfOpensADoorOrShutsOneThatAGuardHolds) {
    EditorDriver desk(two_rooms(), OverlayMode::Shot);
    EXPECT_FALSE(desk.overlays.toggle_door(desk.level, pack_rules(), {4, 2}));
    EXPECT_TRUE(desk.overlays.toggle_door(desk.level, pack_rules(), {5, 2}));
    EXPECT_THAT(desk.finding_at(Vec2{3.5, 2.5}), HasSubstr("1 enemy"));
    EXPECT_THAT(desk.result().offers[0].doors, ElementsAre(WhatIfDoor{{5, 2}, true}));
    desk.overlays.toggle_door(desk.level, pack_rules(), {5, 2});
    EXPECT_THAT(desk.finding_at(Vec2{3.5, 2.5}), HasSubstr("no enemy"));

    desk.level.entities.of(EntityKind::Enemy)[0].at = {6.5, 2.5};
    ++desk.revision;
    EXPECT_THAT(desk.finding_at(Vec2{3.5, 2.5}), HasSubstr("1 enemy"));
    desk.overlays.toggle_door(desk.level, pack_rules(), {5, 2});
    EXPECT_THAT(desk.finding_at(Vec2{3.5, 2.5}), HasSubstr("no enemy"));
}

TEST(Overlays, PinnedProbesAreReadDraggedAndRemoved) {
    EditorDriver desk(two_rooms(), OverlayMode::Shot);
    desk.point(Vec2{1.5, 1.5});
    ASSERT_TRUE(desk.overlays.pin_probe());
    EXPECT_THAT(desk.readout_at({4.5, 3.5}), ElementsAre("Heard here, at step 5 of 10"));
    desk.overlays.pin_probe({9.5, 1.5});
    EXPECT_THAT(desk.readout_at({4.5, 3.5}), ElementsAre(HasSubstr("A: Heard"), "B: Not heard here"));

    const MapView view{.screen = {{}, {400, 200}}, .centre = {5, 2}};
    EXPECT_EQ(desk.overlays.probe_at(view, view.to_screen({9.6, 1.5})), 1U);
    EXPECT_EQ(desk.overlays.probe_at(view, view.to_screen({7, 2})), std::nullopt);
    desk.overlays.move_probe(1, {4.5, 2.5});
    desk.overlays.remove_probe(0);
    EXPECT_THAT(desk.readout_at({4.5, 3.5}), ElementsAre("Heard here, at step 1 of 10"));
}

TEST(Overlays, AProbePinnedOverAWallLandsOnTheFloorThatWasShown) {
    EditorDriver desk(two_rooms(), OverlayMode::Route);
    desk.point(Vec2{5.9, 1.5});
    desk.overlays.pin_probe();
    EXPECT_THAT(desk.overlays.probes(), ElementsAre(Vec2{6.5, 1.5}));
    desk.overlays.move_probe(0, {5.5, 1.5});
    EXPECT_EQ(desk.finding_at({}), "This spot is blocked.");
}

TEST(Overlays, InPlayTheyFollowThePlayerAndTheDoors) {
    EditorDriver desk(two_rooms(), OverlayMode::Rays);
    World world = start_world(desk.level, pack_rules(), {.start = Pose{{4.5, 2.5}, 0}});
    desk.live = &world;
    EXPECT_EQ(desk.finding_at(Vec2{8, 2}), "No enemy sees this spot.");
    for (int i = 0; i < 30; ++i) tick(world, {.use = true});
    EXPECT_EQ(desk.finding_at(Vec2{1, 1}), "Seen by 1 enemy; 1 would notice.");
    desk.live = nullptr;
    EXPECT_EQ(desk.finding_at(Vec2{4.5, 2.5}), "No enemy sees this spot.");
}

TEST(Overlays, ARouteSaysWhyThereIsNone) {
    EXPECT_THAT(EditorDriver(two_rooms('G'), OverlayMode::Route).finding_at({}),
                HasSubstr("the gold door at 5,2"));
    EXPECT_THAT(EditorDriver(two_rooms('>'), OverlayMode::Route).finding_at({}),
                HasSubstr("the secret wall at 5,2"));
    EXPECT_THAT(EditorDriver(two_rooms('#'), OverlayMode::Route).finding_at({}), HasSubstr("walls separate"));
    EXPECT_THAT(EditorDriver(two_rooms(), OverlayMode::Route).finding_at({}),
                HasSubstr("Soldier 0 gets to the player in 9."));
}

TEST(Overlays, TheRouteIsThatOfTheNearestEnemyWithAWayUnlessOneIsSelected) {
    EditorDriver desk(sketch({"##########", "#e#@....d#", "##########"}), OverlayMode::Route);
    EXPECT_THAT(desk.finding_at(Vec2{4.5, 1.5}), HasSubstr("Demon 1 gets here"));
    desk.selected = {desk.level.enemies()[0].id};
    EXPECT_THAT(desk.finding_at(Vec2{4.5, 1.5}), HasSubstr("Soldier 0 has no path"));
}

TEST(Overlays, TheSearchCanBeSteppedThroughAndRead) {
    EditorDriver desk(two_rooms(), OverlayMode::Search);
    // From sub-cell 19,5 straight to 3,5.
    EXPECT_THAT(desk.readout_at({7.75, 2.75}),
                ElementsAre("Searched, costs 1 to enter", "g 4   h 12.0   f 8.8"));
    EXPECT_EQ(desk.result().search_steps, 17);
    desk.overlays.settings.search_step = 4;
    EXPECT_THAT(desk.readout_at({7.75, 2.75}), Contains(HasSubstr("In the open set")));
    desk.overlays.settings.search_step = 3;
    EXPECT_TRUE(desk.readout_at({7.75, 2.75}).empty());
}

TEST(Overlays, WholeMapModesReadOutTheCellUnderThePointer) {
    const Level level = sketch({"########", "#e..e..#", "#####.##", "#@....##", "########"});
    EXPECT_THAT(EditorDriver(level, OverlayMode::Exposure).readout_at({6.5, 1.5}),
                ElementsAre("Seen by 2 enemies"));
    EXPECT_THAT(EditorDriver(level, OverlayMode::Cover).readout_at({1.5, 3.5}), ElementsAre("In cover"));
    EXPECT_THAT(EditorDriver(level, OverlayMode::Cover).readout_at({3.5, 1.5}),
                ElementsAre(HasSubstr("steps to cover")));
    EXPECT_THAT(EditorDriver(level, OverlayMode::Wakes).readout_at({2.5, 3.5}),
                ElementsAre("A shot here wakes 2 enemies"));
    EXPECT_THAT(EditorDriver(level, OverlayMode::Wakes).readout_at({1.5, 3.5}),
                ElementsAre("A shot here wakes 2 enemies"));
    EXPECT_THAT(EditorDriver(level, OverlayMode::Damage).readout_at({1.5, 3.5}),
                ElementsAre("Out of every line of fire"));
    EXPECT_THAT(EditorDriver(level, OverlayMode::View).readout_at({4.5, 3.5}),
                ElementsAre("On screen, 3.0 cells away"));
    EXPECT_THAT(EditorDriver(level, OverlayMode::View).readout_at({5.5, 1.5}),
                ElementsAre(HasSubstr("Off screen")));
    // Two cells to the player's left and through a wall: 0.45, and a fifth of that in the far ear.
    EXPECT_THAT(EditorDriver(level, OverlayMode::Listen).readout_at({1.5, 1.5}),
                ElementsAre("Left 45%, right 9%, muffled by a wall"));
}

TEST(Overlays, APatrolStaysInSightOfItsPost) {
    Level level = sketch({"#########", "#...#...#", "#.e.#...#", "#...#...#", "#########"});
    level.entities.of(EntityKind::Enemy)[0].patrol_radius = 5;
    EditorDriver desk(level, OverlayMode::Patrols);
    EXPECT_THAT(desk.readout_at({3.5, 1.5}), ElementsAre("Patrolled by soldier 0"));
    EXPECT_TRUE(desk.readout_at({3.9, 1.5}).empty());
    EXPECT_TRUE(desk.readout_at({5.5, 2.5}).empty());
}

TEST(Overlays, SpawnsTellWhoSeesWhomAndHowFarSuppliesAre) {
    EditorDriver desk(sketch({"#########", "#+...m.+#", "#.#######", "#.+######", "#########"}),
                      OverlayMode::Spawns);
    EXPECT_THAT(desk.readout_at({1.5, 1.5}), ElementsAre("Spawn point 0 sees 1 other",
                                                         "Weapon: none in reach", "Health: 2.0 s (4 cells)"));
    EXPECT_THAT(desk.result().finding, HasSubstr("1 pair"));
}

TEST(Overlays, ProgressionNumbersTheRegionsAsTheyOpen) {
    EditorDriver desk(sketch({"#########", "#@g.G...X", "#########"}), OverlayMode::Progression);
    EXPECT_THAT(desk.readout_at({6.5, 1.5}), Contains("Region 2: opened by the gold key"));
    EXPECT_THAT(desk.result().finding, HasSubstr("The solver's route"));
    EXPECT_THAT(EditorDriver(sketch({"#########", "#@..G.g.X", "#########"}), OverlayMode::Progression)
                    .finding_at({}),
                HasSubstr("cannot be finished"));
}

TEST(Overlays, OnALargeLevelWorkIsMarkedStaleAndAnOutdatedAnswerNeverShows) {
    std::counting_semaphore<> woken(0);
    Level level = blank_level({120, 120});
    level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = {60.5, 60.5}});
    EditorDriver desk(level, OverlayMode::Exposure);
    desk.wake = [&] { woken.release(); };
    const Vec2 pointer{70.5, 60.5};
    desk.point(pointer);
    EXPECT_TRUE(desk.overlays.stale());
    desk.paint({65, 60}, Tile::Brick);
    desk.point(pointer);
    while (desk.overlays.stale()) {
        EXPECT_TRUE(desk.overlays.readout().empty());
        ASSERT_TRUE(woken.try_acquire_for(std::chrono::seconds(60)));
        desk.point(pointer);
    }
    EXPECT_THAT(desk.overlays.readout(), ElementsAre("Seen by no enemy"));
}

TEST(Overlays, SlowWorkTellsHowFarItHasGotAndEndsWithItsOverlay) {
    constexpr int kEnemies = 4000;
    std::counting_semaphore<> woken(0);
    Level level = blank_level({400, 400});
    for (int i = 0; i < kEnemies; ++i)
        level.entities.add(EntityKind::Enemy,
                           {.type = "soldier", .at = centre_of({1 + i % 200, 1 + i / 200})});
    Overlays overlays;
    overlays.show(OverlayMode::Exposure);
    const OverlayInput input{.level = level, .rules = pack_rules(), .wake = [&] { woken.release(); }};
    overlays.update(input);
    ASSERT_TRUE(woken.try_acquire_for(std::chrono::seconds(60)));
    overlays.update(input);
    const std::optional<SlowOverlay> slow = overlays.slow_overlay();
    ASSERT_TRUE(slow);
    EXPECT_EQ(slow->mode, OverlayMode::Exposure);
    EXPECT_EQ(slow->progress.total(), kEnemies);
    EXPECT_GT(slow->progress.done(), 0);
    overlays.set_on(Overlay::Sight, false);
    overlays.update(input);
    EXPECT_FALSE(overlays.slow_overlay());
}

TEST(Overlays, ARequestIsRefusedWithItsReason) {
    const auto refusal = [](const OverlayRequest& request) {
        return describe(compute_overlays(two_rooms(), pack_rules(), request).error());
    };
    EXPECT_THAT(refusal({{"smell"}}), HasSubstr("exposure"));
    EXPECT_THAT(refusal({{"noise", "alarm"}}), HasSubstr("one at a time"));
    EXPECT_THAT(refusal({{"noise"}, Vec2{11, 1}}), HasSubstr("outside the map"));
    EXPECT_THAT(refusal({{"paths"}, {}, 1}), HasSubstr("no enemy 1"));
    EXPECT_THAT(refusal({{"noise"}, {}, {}, "bow"}), HasSubstr("shotgun"));
}

/// Gives how many pixels each mode changes.
std::vector<std::ptrdiff_t> draw_every_mode(const Level& level, std::optional<Vec2> probe) {
    std::vector<std::ptrdiff_t> changed;
    for (const std::string& name : overlay_names()) {
        const Overlays overlays = compute_overlays(level, pack_rules(), {{name}, probe}).value();
        PictureCanvas canvas({72, 48}, rgba(0, 0, 0));
        MapView view{.screen = {{}, {72, 48}}, .scale = 0.25};
        view.fit(level.tiles.bounds());
        overlays.draw_under(canvas, view);
        overlays.draw_over(canvas, view);
        changed.push_back(std::ranges::count_if(canvas.pixels().values(),
                                                [](Colour pixel) { return pixel != rgba(0, 0, 0); }));
        overlays.draw_legend(canvas, view);
    }
    return changed;
}

TEST(Overlays, EveryModeButSpawnsDrawsOnARealLevelWithNoSetUp) {
    EARSHOT_NEEDS_GAME_ASSETS();
    const auto changed =
        draw_every_mode(read_game_level(game_assets_folder() / "levels/depot.json")->level, {});
    for (const ModeInfo& mode : overlay_modes())
        EXPECT_EQ(changed[static_cast<std::size_t>(mode.mode)] > 0, mode.mode != OverlayMode::Spawns)
            << mode.name;
}

TEST(Overlays, EveryModeCopesWithALevelThatTheGameWouldRefuse) {
    Level level = sketch({"..D.", ".#>+", "GD.+"});
    level.entities.of(EntityKind::Player)[0].at = {-1e6, 1e6};
    for (const Vec2 at : {Vec2{1.5, 1.5}, Vec2{1e6, -3}, Vec2{0, 0}, Vec2{2.5, 0.5}}) {
        level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = at, .patrol_radius = 1e6});
        level.entities.add(EntityKind::Enemy, {.type = "dragon", .at = at});
        level.entities.add(EntityKind::Spawn, {.at = at});
    }
    for (const auto probe :
         {std::optional<Vec2>{}, std::optional<Vec2>{{1.5, 1.5}}, std::optional<Vec2>{{0, 1}}})
        EXPECT_EQ(draw_every_mode(level, probe).size(), overlay_modes().size());
    level.entities.of(EntityKind::Spawn).clear();
    EXPECT_EQ(draw_every_mode(level, {}).size(), overlay_modes().size());
}

}  // namespace
}  // namespace earshot
