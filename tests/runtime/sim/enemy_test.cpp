#include <gmock/gmock.h>

#include "runtime/sim/queries.h"
#include "tests/runtime/sim/scene.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::EndsWith;

TEST(Enemy, NoticesThePlayerAllRoundWithinFollowRangePlusTwo) {
    Scene near(sketch({"@......e"}));
    EXPECT_EQ(near.next_change(), "1: idle > walk, saw the player");
    EXPECT_EQ(near.log.back().sound, "enemy_alert");
    Scene far(sketch({"@.......e"}));
    for (const double glance : {0.9, 0.0, -0.9, 0.0}) {
        far.run(133);
        EXPECT_EQ(far.enemy().pose.theta, glance);
    }
    EXPECT_TRUE(far.log.empty());
}

TEST(Enemy, HearsAShotRoundACornerButNotThroughAShutDoor) {
    Scene scene(sketch({"@...#", "###.#", "eD..e"}));
    scene.enemy(0).pose.at.x = 0.2;
    scene.run(1, {.fire = true});
    EXPECT_EQ(scene.next_change(), "2: idle > walk, heard a noise");
    const Event change = scene.all(EventKind::EnemyChanged).at(0);
    EXPECT_EQ(change.who, (Actor{ActorKind::Enemy, 1}));
    EXPECT_EQ(change.other, player_actor(0));
    EXPECT_EQ(change.noise.kind, NoiseKind::Shot);
    EXPECT_EQ(change.noise.steps, 6);
    EXPECT_EQ(scene.enemy(0).state, EnemyState::Idle);
}

TEST(Enemy, AttacksAfterItsIntervalThenSidesteps) {
    Scene scene(hall_with({2.5, 5.5}, {{6.5, 5.5}}), {.difficulty = "hard"});
    scene.run(1);
    EXPECT_EQ(scene.next_change(), "61: walk > attack, took its turn to attack");
    // The ray enters the player's cell 3.5 away.
    EXPECT_NEAR(scene.until(EventKind::PlayerHurt).amount, (4 + 8 * (6 - 3.5) / 6) * 1.4, 1e-12);
    EXPECT_EQ(scene.world.now(), 62);
    EXPECT_EQ(scene.next_change(), "104: attack > walk, finished its attack");
    scene.run(30);
    EXPECT_NEAR(scene.enemy().pose.at.y, 5.5 - 0.4 * scene.enemy().sidestep_side, 1e-9);
    EXPECT_NEAR(scene.enemy().pose.at.x, 6.5, 1e-9);
}

TEST(Enemy, WaitsForItsTurnToAttack) {
    Scene scene(hall_with({6.5, 5.5}, {{9.5, 5.5}, {3.5, 5.5}, {6.5, 2.5}, {6.5, 8.5}}),
                {.difficulty = "easy"});
    scene.run(100);
    EXPECT_EQ(scene.all(EventKind::EnemyFired).size(), 2);
    scene.run(10);
    EXPECT_EQ(scene.all(EventKind::EnemyFired).size(), 4);
}

TEST(Enemy, KeepsToItsBandOfDistances) {
    Scene close(hall_with({4.5, 5.5}, {{5.5, 5.5}}));
    close.run(31);
    EXPECT_NEAR(close.enemy().pose.at.x, 5.5 + 0.8 * 0.75 / 2, 1e-9);
    Scene distant(hall_with({2.5, 5.5}, {{9.5, 5.5}}));
    distant.run(2);
    EXPECT_NEAR(distance(distant.enemy().goal, {2.5 + 0.75 * 4.5, 5.5}), 0, 1e-9);
    EXPECT_NEAR(distant.step_length(), 0.8 / 60, 1e-12);
}

TEST(Enemy, SpreadsOutFromAnotherAndOverlappingOnesPart) {
    Scene scene(hall_with({2.5, 5.5}, {{6.5, 5.5}, {6.7, 5.5}}));
    scene.run(1);
    EXPECT_NEAR(scene.enemy(0).pose.at.x, 6.5 - 4.0 / 60 * (0.33 - 0.2) / 2, 1e-12);
    const Vec2 spot = choose_approach_spot(scene.world, scene.enemy(0), {2.5, 5.5}).value();
    EXPECT_NEAR(bearing(spot - Vec2{2.5, 5.5}), 1.35, 1e-9);
}

TEST(Enemy, FlinchesAfterWakingAndNotAgainSoSoon) {
    Scene scene(sketch({"@...e"}));
    scene.wound(1);
    EXPECT_EQ(scene.next_change(), "1: idle > walk, heard a noise");
    EXPECT_EQ(scene.next_change(), "2: walk > pain, was hit");
    EXPECT_EQ(scene.next_change(), "15: pain > walk, recovered");
    scene.wound(1);
    EXPECT_EQ(scene.next_change(), "16: walk > attack, took its turn to attack");
    scene.wound(100);
    EXPECT_EQ(scene.world.progress->kills, 1);
    EXPECT_EQ(scene.next_change(), "17: attack > pain, was hit");
    EXPECT_EQ(scene.all(EventKind::EnemyFired).at(0).tick, 17);
    EXPECT_EQ(scene.next_change(), "30: pain > death, was killed");
    scene.run(52);
    EXPECT_TRUE(scene.enemy().living);
    scene.run(1);
    EXPECT_FALSE(scene.enemy().living);
}

TEST(Enemy, ACalmOneThatCannotCryGoesStraightToPain) {
    Rules rules = pack_rules();
    rules.enemies[0].ai.cry_range = 0;
    for (const double radius : {0.0, 2.0}) {
        Scene scene(hall_with({1.5, 1.5}, {{12.5, 8.5}}, radius), {}, rules);
        scene.wound(1);
        EXPECT_EQ(scene.next_change(), radius > 0 ? "1: patrol > pain, was hit" : "1: idle > pain, was hit");
    }
}

TEST(Enemy, GivesUpWhenItsAlertEndsOrThereIsNoWay) {
    for (const double radius : {0.0, 2.0}) {
        const std::string calm = radius > 0 ? "patrol" : "idle";
        const auto alerted = [&](const char* line) {
            Level level = sketch({line});
            level.entities.of(EntityKind::Enemy)[0].patrol_radius = radius;
            Scene scene(level);
            make_noise(scene.world, NoiseKind::Shot, player_actor(0), scene.enemy().pose.at, 1);
            EXPECT_EQ(scene.next_change(), "1: " + calm + " > walk, heard a noise");
            return scene;
        };
        EXPECT_EQ(alerted("@.D......................e").next_change(),
                  "600: walk > " + calm + ", lost the player");
        Scene locked = alerted("@.G....e");
        EXPECT_EQ(locked.next_change(), "2: walk > " + calm + ", found no way");
        EXPECT_EQ(locked.enemy().alert_ticks_left, 0);
    }
}

TEST(Enemy, ItsCryAndItsShotWakeOthersUpToTheirRanges) {
    Scene cry(sketch({"@#e.....ee"}));
    cry.wound(1);
    EXPECT_EQ(cry.enemy(1).heard.kind, NoiseKind::Cry);
    EXPECT_EQ(cry.enemy(2).alert_ticks_left, 0);
    Scene shot(sketch({"@...e.........ee"}));
    shot.until(EventKind::EnemyFired);
    EXPECT_EQ(shot.enemy(0).alert_ticks_left, 600);
    EXPECT_EQ(shot.enemy(1).heard.kind, NoiseKind::EnemyShot);
    EXPECT_EQ(shot.enemy(2).alert_ticks_left, 0);
}

TEST(Enemy, IgnoresNoiseOnceThePlayerIsDead) {
    Scene scene(sketch({"@.e"}));
    hurt_player(scene.world, 0, kFullHealth, {});
    make_noise(scene.world, NoiseKind::Shot, player_actor(0), scene.enemy().pose.at, 1);
    scene.run(5);
    EXPECT_TRUE(scene.all(EventKind::EnemyChanged).empty());
}

TEST(Enemy, ItsAimHoldsOutOfRangeAndAShotOnceBegunLandsWithUnclampedFalloff) {
    Rules rules = pack_rules();
    rules.enemies[0].speed = 0;
    Scene scene(hall_with({10.5, 5.5}, {{6.5, 5.5}}), {}, rules);
    scene.run(31);
    scene.player().pose.at.x = 13;
    scene.run(100);
    scene.player().pose.at.x = 10.5;
    EXPECT_EQ(scene.next_change(), "161: walk > attack, took its turn to attack");
    scene.player().pose.at.x = 14.5;
    EXPECT_NEAR(scene.until(EventKind::PlayerHurt).amount, 4 + 8 * (6 - 7.5) / 6, 1e-12);
}

TEST(Enemy, AHitDuringPainOnlyDoesDamage) {
    for (const auto& [damage, end] :
         {std::pair{1.0, "15: pain > walk, recovered"}, {59.0, "15: pain > death, was killed"}}) {
        Scene scene(sketch({"@...e"}));
        scene.wound(1);
        scene.run(8);
        scene.wound(damage);
        EXPECT_EQ(scene.next_change(), end);
        EXPECT_EQ(scene.enemy().health, 59 - damage);
    }
}

TEST(Enemy, ItsHealthFollowsTheDifficulty) {
    EXPECT_DOUBLE_EQ(Scene(sketch({"@e"}), {.difficulty = "easy"}).enemy().health, 45);
    EXPECT_DOUBLE_EQ(Scene(sketch({"@e"}), {.difficulty = "hard"}).enemy().health, 78);
}

TEST(Enemy, StopsBlockingShotsAndStepsAtTheFatalHit) {
    Scene scene(sketch({"@ee."}), {}, dummy_rules());
    scene.wound(1000);
    EXPECT_EQ(scene.until(EventKind::EnemyHurt, {.fire = true}).who.index, 1);
    scene.run(60, {.forward = 1});
    EXPECT_NEAR(scene.player().pose.at.x, 2.5 - 0.365, 1e-9);
}

TEST(Enemy, HuntsThroughADoorAndRoundALamp) {
    Scene scene(sketch({"...#.....", "@..D..l.d", "...#....."}));
    make_noise(scene.world, NoiseKind::Shot, player_actor(0), scene.enemy().pose.at, 1);
    scene.until(EventKind::PlayerHurt);
    EXPECT_EQ(scene.all(EventKind::DoorOpening).at(0).other, (Actor{ActorKind::Enemy, 0}));
    EXPECT_LE(distance(scene.enemy().pose.at, scene.player().pose.at), 1.7);
}

TEST(Enemy, PatrolsToSpotsDrawnFromItsStart) {
    Scene scene(hall_with({14.5, 10.5}, {{5.5, 4.5}}, 3));
    // Both spots were worked out apart from this code, from the seed 43955009.
    EXPECT_NEAR(distance(scene.enemy().patrol_spot, {5.0933003394, 6.0964201458}), 0, 1e-9);
    scene.run(60);
    EXPECT_NEAR(scene.step_length(), 0.8 * 0.5 / 60, 1e-9);
    scene.run(180);
    EXPECT_NEAR(distance(scene.enemy().patrol_spot, {2.8059946101, 4.8203177336}), 0, 1e-9);
    scene.player().pose.at = {8.5, 4.5};
    EXPECT_EQ(scene.next_change(), "241: patrol > walk, saw the player");
}

Scene retreating_soldier() {
    Scene scene(sketch({"@...e...", "#####...", "........", "........"}));
    scene.wound(42);
    scene.run(15);
    EXPECT_EQ(scene.next_change(), "16: walk > retreat, was badly hurt");
    return scene;
}

TEST(Retreat, EndsAfterARestAndComesOnceInALife) {
    Scene scene = retreating_soldier();
    scene.run(1);
    EXPECT_NEAR(scene.step_length(), 0.8 * 1.25 / 60, 1e-12);
    scene.enemy().pose.at = scene.enemy().cover;
    EXPECT_EQ(scene.next_change(), "258: retreat > walk, had rested");
    EXPECT_EQ(scene.enemy().pose,
              (Pose{scene.enemy().cover, bearing(scene.player().pose.at - scene.enemy().cover)}));
    EXPECT_EQ(scene.enemy().route.size, 0);
    EXPECT_EQ(scene.enemy().alert_ticks_left, 600);
    EXPECT_THAT(scene.next_change(), EndsWith("walk > attack, took its turn to attack"));
}

TEST(Retreat, EndsWhenFoundCorneredOrCutOff) {
    Scene found = retreating_soldier();
    found.enemy().pose.at = found.enemy().cover;
    found.player().pose.at = {7.5, 0.5};
    EXPECT_EQ(found.next_change(), "17: retreat > walk, was found in cover");
    Scene cornered = retreating_soldier();
    cornered.player().pose.at = {3.5, 0.5};
    EXPECT_EQ(cornered.next_change(), "17: retreat > walk, was cornered");
    Scene cut_off = retreating_soldier();
    cut_off.enemy().cover = {-3, -3};
    EXPECT_EQ(cut_off.next_change(), "17: retreat > walk, found no way");
}

TEST(Retreat, ResumesAfterPain) {
    Scene scene = retreating_soldier();
    const Vec2 cover = scene.enemy().cover;
    scene.run(60);
    scene.wound(1);
    EXPECT_EQ(scene.next_change(), "77: retreat > pain, was hit");
    scene.run(13);
    EXPECT_EQ(scene.next_change(), "91: walk > retreat, was badly hurt");
    EXPECT_EQ(scene.enemy().cover, cover);
}

TEST(Drops, AreRolledFromTheSeedAndMapNameAndLieAcrossTheBody) {
    Level level = sketch({"...........", "@eeeeeeeeee", "..........."});
    level.settings.map_file = "depot.txt";
    Scene scene(level, {.seed = 42, .difficulty = "easy"});
    std::string carried;
    for (const Pickup& drop : scene.world.pickups) carried += drop.phase == PickupPhase::Carried ? '1' : '0';
    // Worked out apart from this code.
    EXPECT_EQ(carried, "10101011101110111010");
    scene.wound(100, 3);
    scene.until(EventKind::Dropped);
    EXPECT_NEAR(distance(scene.world.pickups[6].at, scene.world.pickups[7].at), 0.3, 1e-9);
    EXPECT_NEAR(distance(scene.world.pickups[6].at, scene.enemy(3).pose.at), 0.15, 1e-9);
}

TEST(Drops, OneThatWouldLieInAWallLiesAtTheFeet) {
    Level level = sketch({"@...."});
    level.entities.add(EntityKind::Enemy, {.type = "cyber_demon", .at = {3.5, 0.1}});
    Scene scene(level, {.start = Pose{{0.5, 0.1}}});
    scene.wound(300);
    scene.until(EventKind::Dropped);
    EXPECT_NEAR(scene.world.pickups[0].at.y, 0.25, 1e-9);
    EXPECT_EQ(scene.world.pickups[1].at, scene.enemy().pose.at);
}

TEST(Queries, GiveTheRouteThatTheTickTakesAndChangeNothing) {
    Scene scene(sketch({"@#......", ".#..l.e.", ".......e"}));
    make_noise(scene.world, NoiseKind::Shot, player_actor(0), {5.5, 0.5}, 9);
    scene.run(20);
    const std::uint64_t hash = state_hash(scene.world);
    PathSearch search;
    NoiseFlood flood;
    flood.spread(scene.world.terrain, {5, 0}, 2);
    EXPECT_EQ(enemies_reached(scene.world, flood), std::vector{0});
    ASSERT_TRUE(find_enemy_route(scene.world, search, 0, scene.player().pose.at).found());
    EXPECT_EQ(state_hash(scene.world), hash);
    scene.run(1);
    EXPECT_EQ(scene.enemy().route, search.route_head());
}

TEST(Horde, EveryHunterPlansAfreshOnEveryTick) {
    std::vector<std::string> lines(10, "...#..eeeeeeee");
    lines[0] = "@..#..eeeeeeee";
    lines[9] = "......eeeeeeee";
    Scene scene(sketch(lines));
    make_noise(scene.world, NoiseKind::Shot, player_actor(0), {0.5, 0.5}, 40);
    scene.run(1);
    PathSearch search;
    for (int i = 0; i < 25; ++i) {
        scene.player().pose.at.y = 0.5 + i % 2;
        ASSERT_TRUE(find_enemy_route(scene.world, search, 0, scene.player().pose.at).found());
        scene.run(1);
        EXPECT_EQ(scene.enemy().route, search.route_head());
        for (const Enemy& enemy : scene.world.enemies) ASSERT_EQ(enemy.goal, scene.player().pose.at);
    }
}

}  // namespace
}  // namespace earshot
