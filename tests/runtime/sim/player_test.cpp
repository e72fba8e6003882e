#include "tests/runtime/sim/scene.h"

namespace earshot {
namespace {

TEST(Player, MovesAtOneSpeedInAnyDirectionAndTurnsLast) {
    Scene scene(blank_level({9, 9}));
    scene.run(60, {.forward = 1, .strafe = 1});
    EXPECT_NEAR(distance(scene.player().pose.at, Vec2{2.5, 2.5} + Vec2{1, 1} * std::sqrt(2)), 0, 1e-9);
    EXPECT_EQ(scene.all(EventKind::Footstep).size(), 2);
    scene.run(1, {.forward = 1, .turn = 1, .view = ViewAngles{1, 9}});
    EXPECT_EQ(scene.player().pose.at.y, scene.player().previous.at.y);
    EXPECT_DOUBLE_EQ(scene.player().pose.theta, 1 + 2.5 / 60);
    EXPECT_EQ(scene.player().pitch, 0.4);
}

TEST(Player, IsStoppedByLampsStandingEnemiesAndOtherPlayers) {
    for (const auto& [line, gap] : {std::pair{"@l.", 0.4}, {"@e.", 0.365}, {"++.", 0.4}}) {
        Scene scene(sketch({line}), {.players = line[0] == '+' ? 2 : 1}, dummy_rules());
        scene.run(40, {.forward = 1});
        EXPECT_NEAR(scene.player().pose.at.x, 1.5 - gap, 1e-9) << line;
    }
}

TEST(Player, FallsAndThenTheGameIsOver) {
    Scene scene(sketch({"@..e"}));
    scene.player().health = 1;
    scene.until(EventKind::PlayerDied);
    scene.run(27, {.forward = 1});
    EXPECT_DOUBLE_EQ(fall_of(scene.world, scene.player()), 0.5);
    scene.run(27 + 119);
    EXPECT_FALSE(is_over(scene.world));
    scene.run(1);
    EXPECT_TRUE(is_over(scene.world));
    EXPECT_EQ(result_of(scene.world).outcome, Outcome::Died);
    EXPECT_EQ(scene.player().walked, 0);
    EXPECT_FALSE(scene.enemy().sees_player);
}

TEST(Use, ReachesOnePointTwoUnlessAWallOrEvenAnOpenDoorComesFirst) {
    for (const auto& [line, x, outcome] : {std::tuple{"@.X", 0.81, Outcome::Finished},
                                           {"@.X", 0.79, Outcome::Playing},
                                           {"@#X", 0.81, Outcome::Playing},
                                           {"@DX", 0.81, Outcome::Playing}}) {
        Scene scene(sketch({line}), {.start = Pose{{x, 0.5}}});
        scene.run(40, {.use = true});
        EXPECT_EQ(result_of(scene.world).outcome, outcome) << line << x;
    }
}

TEST(Door, OpensStaysAndClosesOnTime) {
    Scene scene(sketch({"@D."}));
    std::vector<int> flips;
    for (bool blocked = true; scene.world.now() < 320;) {
        scene.run(1, {.use = scene.world.now() < 200});
        if (scene.world.terrain.blocked(Cell{1, 0}) == blocked) continue;
        blocked = !blocked;
        flips.push_back(scene.world.now());
    }
    EXPECT_EQ(flips, (std::vector{25, 31 + 241 + 7}));
    EXPECT_EQ(scene.world.doors[0].phase, DoorPhase::Closed);
}

TEST(Door, WaitsForABodyAndReopensForOne) {
    Scene scene(sketch({"@D."}));
    scene.run(1, {.use = true});
    scene.player().pose.at.x = 0.75;
    scene.run(400);
    EXPECT_EQ(scene.world.doors[0].phase, DoorPhase::Open);
    scene.player().pose.at.x = 0.5;
    scene.run(10);
    EXPECT_EQ(scene.world.doors[0].phase, DoorPhase::Closing);
    scene.player().pose.at.x = 0.75;
    scene.run(1);
    EXPECT_EQ(scene.world.doors[0].phase, DoorPhase::Opening);
}

TEST(Door, AGuardHoldsItOpenButALockNeedsItsKey) {
    Scene scene(sketch({"@GeD."}), {.silver_key = true}, dummy_rules());
    scene.run(600, {.use = true});
    EXPECT_EQ(scene.world.terrain.doors()[0].openness, 0);
    EXPECT_EQ(scene.world.terrain.doors()[1].openness, 1);
    EXPECT_EQ(scene.all(EventKind::DoorLocked).size(), 1);
    EXPECT_EQ(scene.player().notice, Notice::NeedsGoldKey);
    Scene keyed(sketch({"@gG."}));
    EXPECT_EQ(keyed.until(EventKind::DoorOpening, {.forward = 1, .use = true}).other, player_actor(0));
    EXPECT_TRUE(keyed.player().has_key(KeyColour::Gold));
}

TEST(Secret, SlidesTwoCellsInASecondUnlessAnEnemyIsBehindIt) {
    Scene scene(sketch({"@>..."}));
    const auto barred = [&] {
        std::string cells;
        for (int x = 1; x < 4; ++x) {
            cells += scene.world.terrain.blocked(Cell{x, 0}) ? '#' : '.';
            EXPECT_EQ(scene.world.paths.marks({2 * x, 0}) == kWallMark, cells.back() == '#');
        }
        return cells;
    };
    const Snapshot before = snapshot(scene.world);
    scene.run(59, {.use = true});
    EXPECT_EQ(barred(), "###");
    scene.run(1);
    EXPECT_EQ(barred(), "..#");
    EXPECT_EQ(result_of(scene.world).secrets, (Tally{1, 1}));
    restore(scene.world, before);
    EXPECT_EQ(barred(), "#..");
    Scene guarded(sketch({"@>.e."}));
    guarded.run(5, {.use = true});
    EXPECT_EQ(result_of(guarded.world).secrets, (Tally{0, 1}));
}

Scene standing_on(const std::string& pickup, const StartOptions& options) {
    Level level = sketch({"@."});
    level.entities.add(EntityKind::Pickup, {.type = pickup, .at = {0.7, 0.5}});
    return Scene(level, options);
}

TEST(Pickup, HealthIsLeftLyingUntilItIsUseful) {
    Scene scene = standing_on("medkit", {.difficulty = "easy"});
    scene.run(1);
    scene.player().health = 50;
    scene.run(2);
    EXPECT_EQ(scene.player().health, 50 + 25 * 1.5);
}

TEST(Pickup, IsTakenWithinRadiusPlusHalfItsWidthAndAKeyOnlyIfNotHeld) {
    // A gold key is 0.203 wide.
    for (const auto& [gap, held, phase] : {std::tuple{0.301, false, PickupPhase::Taken},
                                           {0.302, false, PickupPhase::Lying},
                                           {0.1, true, PickupPhase::Lying}}) {
        Scene scene = standing_on("gold_key", {.start = Pose{{0.7 - gap, 0.5}}, .gold_key = held});
        scene.run(1);
        EXPECT_EQ(scene.world.pickups[0].phase, phase) << gap;
    }
}

TEST(Pickup, AmmoFillsEveryOwnedGunUpToItsCap) {
    StartOptions options = holding("pistol");
    options.difficulty = "hard";
    Scene scene = standing_on("clip", options);
    scene.player().loadout.guns[2].reserve = 39;
    scene.run(1);
    EXPECT_EQ(scene.player().loadout.guns[0].reserve, 24 + 6);
    EXPECT_EQ(scene.player().loadout.guns[1].reserve, 60 + 11);
    EXPECT_EQ(scene.player().loadout.guns[2].reserve, 40);
}

TEST(Pickup, ANewWeaponIsSelectedAndADuplicateIsABox) {
    Scene first = standing_on("shotgun", {});
    EXPECT_EQ(first.until(EventKind::WeaponRaised).subject, 2);
    EXPECT_EQ(first.gun(), (Gun{2, 12}));
    Scene next_level = standing_on("shotgun", {.loadout = first.player().loadout});
    next_level.run(1);
    EXPECT_EQ(next_level.gun(), (Gun{2, 20}));
}

TEST(Intel, IsReadOnceFromNearbyAndAgainOnUse) {
    Level level = sketch({"@.#"});
    level.entities.add(EntityKind::Intel, {.at = {2.5, 0.5}, .direction = {-1, 0}});
    Scene scene(level);
    scene.run(1);
    scene.player().pose = {{0.75, 0.5}, 0.8};
    scene.run(1);
    EXPECT_EQ(scene.player().intel, -1);
    scene.player().pose.theta = 0.79;
    scene.run(539);
    EXPECT_EQ(scene.player().intel, 0);
    scene.run(1);
    EXPECT_EQ(scene.player().intel, -1);
    scene.player().pose = {{0.85, 0.5}, 0};
    scene.run(1, {.use = true});
    EXPECT_EQ(scene.player().intel, 0);
    EXPECT_EQ(result_of(scene.world).intel, (Tally{1, 1}));
}

TEST(Exit, WorksOnceTheObjectivesAreMet) {
    Level level = sketch({"@Xee"});
    level.settings.objectives = {{std::string(kKillTargets)}};
    level.entities.of(EntityKind::Enemy)[1].target = true;
    Scene scene(level);
    scene.until(EventKind::ExitRefused, {.use = true});
    scene.wound(100, 1);
    EXPECT_EQ(scene.until(EventKind::LevelFinished, {.use = true}).tick, 2);
    scene.run(60 + 24);
    EXPECT_DOUBLE_EQ(fade_of(scene.world), 0.5);
    EXPECT_FALSE(is_over(scene.world));
    scene.run(24);
    EXPECT_TRUE(is_over(scene.world));
}

TEST(Exit, WithoutOneTheLastKillEndsTheLevelAndAlwaysStopsTheClock) {
    for (const auto& [line, outcome] : {std::pair{"@#e", Outcome::Finished}, {"@Xe", Outcome::Playing}}) {
        Scene scene(sketch({line}));
        scene.run(30);
        scene.wound(100);
        scene.run(30);
        EXPECT_EQ(result_of(scene.world).outcome, outcome);
        EXPECT_EQ(result_of(scene.world).seconds, 0.5);
    }
}

TEST(Exit, PlayGoesOnAfterItAndTheClockWithIt) {
    Scene scene(sketch({"e..@X"}));
    scene.player().health = 1;
    scene.run(1, {.use = true});
    scene.until(EventKind::PlayerDied);
    scene.run(10);
    EXPECT_EQ(result_of(scene.world).outcome, Outcome::Finished);
    EXPECT_EQ(scene.world.progress->clock_ticks, scene.world.now());
}

TEST(Exit, AnEmptyLevelIsFinishedFromTheStartUnlessTheHostWalksIt) {
    EXPECT_EQ(result_of(Scene(sketch({"@."})).world).outcome, Outcome::Finished);
    Scene walked(sketch({"@."}), {.walk_empty_level = true});
    walked.run(200);
    EXPECT_EQ(result_of(walked.world).outcome, Outcome::Playing);
    EXPECT_EQ(result_of(walked.world).seconds, 0);
}

TEST(Player, IsPushedOutOfEnemiesAndThenLamps) {
    Level level = hall_with({5, 5.5}, {{5.19, 5.815}});
    level.entities.add(EntityKind::Lamp, {.at = {5.2, 5.15}});
    Scene scene(level, {}, dummy_rules());
    scene.run(1, {.forward = 1});
    EXPECT_NEAR(distance(scene.player().pose.at, {5.2, 5.15}), 0.4, 1e-12);
    EXPECT_LT(distance(scene.player().pose.at, {5.19, 5.815}), 0.365 - 1e-6);
}

TEST(Door, RestsForATickWhenABodyReversesItButNotForUse) {
    for (const bool use : {false, true}) {
        Scene scene(sketch({"@D."}));
        scene.run(1, {.use = true});
        scene.run(280);
        const double openness = scene.world.doors[0].openness;
        if (!use) scene.player().pose.at.x = 0.75;
        scene.run(1, {.use = use});
        EXPECT_EQ(scene.world.doors[0].phase, DoorPhase::Opening);
        EXPECT_EQ(scene.world.doors[0].openness, openness + (use ? 1.0 / 30 : 0));
    }
}

TEST(Notice, Lasts121TicksAndAPickupDoesNotHideIt) {
    Scene scene(sketch({"a@G."}));
    scene.run(1, {.use = true});
    scene.until(EventKind::PickedUp, {.forward = -1});
    scene.run(121 - scene.world.now());
    EXPECT_EQ(scene.player().notice, Notice::NeedsGoldKey);
    scene.run(1);
    EXPECT_EQ(scene.player().notice, Notice::None);
}

TEST(Use, PassesOverASlidingSecret) {
    Scene scene(sketch({"@vX", "...", "..."}), {.start = Pose{{0.81, 0.5}}});
    EXPECT_EQ(scene.until(EventKind::LevelFinished, {.use = true}).tick, 2);
}

TEST(Secret, SlidesThroughOrOntoAnotherThatHasComeToRest) {
    for (const auto& [third, fourth, walls] : {std::tuple{"@>...", ".....", 2}, {".....", "@>...", 1}}) {
        Scene scene(sketch({".....", "...v.", third, fourth}));
        scene.run(1, {.use = true});
        scene.run(60, {.view = ViewAngles{kPi / 2}, .place = Vec2{3.5, 0.5}});
        const Cell rest = scene.world.terrain.secrets()[1].cell + Cell{2, 0};
        for (int i = 0; i < 61; ++i) {
            scene.run(1, {.use = true});
            ASSERT_TRUE(restore(scene.world, snapshot(scene.world)));
            ASSERT_EQ(scene.world.terrain.tile(rest), Tile::Concrete);
        }
        EXPECT_EQ(result_of(scene.world).secrets, (Tally{2, 2}));
        int blocked = 0;
        for_each_cell({{}, {5, 4}}, [&](Cell cell) { blocked += scene.world.terrain.blocked(cell) ? 1 : 0; });
        EXPECT_EQ(blocked, walls);
    }
}

TEST(Intel, OnePageIsReadATick) {
    Level level = sketch({"@#", "#."});
    level.entities.add(EntityKind::Intel, {.at = {1.5, 0.5}, .direction = {-1, 0}});
    level.entities.add(EntityKind::Intel, {.at = {0.5, 1.5}, .direction = {0, -1}});
    Scene scene(level, {.start = Pose{{0.5, 0.5}, kPi / 4}});
    for (const int page : {0, 1}) {
        scene.run(1);
        EXPECT_EQ(scene.player().intel, page);
    }
}

TEST(Intel, UseReadsItAtAnyAngleButOnlyFromItsSide) {
    Level level = sketch({"...", ".#.", "..."});
    level.entities.add(EntityKind::Intel, {.at = {1.5, 1.5}, .direction = {-1, 0}});
    for (const auto& [pose, page] : {std::pair{Pose{{0.7, 1.2}, -0.3}, 0}, {{{2.3, 1.5}, kPi}, -1}}) {
        Scene scene(level, {.start = pose});
        scene.run(1);
        EXPECT_EQ(scene.player().intel, -1);
        scene.run(1, {.use = true});
        EXPECT_EQ(scene.player().intel, page);
    }
}

}  // namespace
}  // namespace earshot
