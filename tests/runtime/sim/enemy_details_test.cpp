#include "tests/runtime/sim/scene.h"

// What an enemy does on the very tick of a change. The figures are those of the game's simulation.

namespace earshot {
namespace {

Level duel_with(const std::string& type, double gap) {
    Level level = hall_with({2.5, 5.5}, {});
    level.entities.add(EntityKind::Enemy, {.type = type, .at = {2.5 + gap, 5.5}});
    return level;
}

/// Runs until the first enemy is in that state, and gives how many ticks that took.
int ticks_until(Scene& scene, EnemyState state) {
    const int start = scene.world.now();
    while (scene.enemy().state != state && scene.world.now() < start + 1000) scene.run(1);
    return scene.world.now() - start;
}

/// It is on its way to the player, out of range.
Scene hunting_soldier(const Rules& rules = pack_rules()) {
    Scene scene(duel_with("soldier", 11), {}, rules);
    make_noise(scene.world, NoiseKind::Shot, player_actor(0), scene.enemy().pose.at, 1);
    scene.run(5);
    EXPECT_GT(scene.enemy().route.size, 1);
    return scene;
}

TEST(EnemyTimes, AimingEndsOnExceedingTheIntervalAndAnAttackATickLater) {
    for (const auto& [type, gap, aim, attack] :
         {std::tuple{"minigun_zombie", 4.0, 13, 9}, {"caco_demon", 1.0, 60, 32}, {"demon", 1.0, 42, 37}}) {
        Scene scene(duel_with(type, gap));
        scene.run(1);
        EXPECT_EQ(ticks_until(scene, EnemyState::Attack), aim) << type;
        EXPECT_EQ(ticks_until(scene, EnemyState::Walk), attack) << type;
    }
}

TEST(EnemyTimes, FollowTunedRules) {
    // 21 ticks add up to exactly 0.35, which reaches that time but does not exceed it.
    Rules rules = pack_rules();
    rules.enemies[0].weapon.interval_seconds = rules.enemies[0].weapon.attack_seconds = 0.35;
    Scene scene(duel_with("soldier", 3), {}, rules);
    scene.run(1);
    EXPECT_EQ(ticks_until(scene, EnemyState::Attack), 22);
    EXPECT_EQ(ticks_until(scene, EnemyState::Walk), 23);
}

TEST(EnemyTimes, WhetherAHitCausesPainIsDecidedOnTheNextTick) {
    for (const auto& [since_pain, flinches] : {std::pair{70, false}, {71, true}}) {
        Scene scene(duel_with("soldier", 3), {}, dummy_rules());
        scene.wound(1);
        ticks_until(scene, EnemyState::Pain);
        scene.run(since_pain);
        scene.wound(1);
        scene.run(1);
        EXPECT_EQ(scene.enemy().state == EnemyState::Pain, flinches) << since_pain;
        scene.run(1);
        EXPECT_EQ(scene.enemy().state == EnemyState::Pain, flinches) << since_pain;
    }
}

TEST(EnemyTimes, DeathLastsUntilTheTickAfterItsLastFrameComesUp) {
    const auto ticks_dying = [](const std::string& type, const StartOptions& options = {}) {
        Scene scene(duel_with(type, 3), options);
        scene.wound(1000);
        ticks_until(scene, EnemyState::Death);
        int ticks = 0;
        for (; scene.enemy().living; ++ticks) scene.run(1);
        return ticks;
    };
    EXPECT_EQ(ticks_dying("soldier"), 53);
    EXPECT_EQ(ticks_dying("shotgun_zombie"), 53);
    EXPECT_EQ(ticks_dying("caco_demon"), 51);
    EXPECT_EQ(ticks_dying("demon"), 51);
    EXPECT_EQ(ticks_dying("minigun_zombie"), 55);
    EXPECT_EQ(ticks_dying("cyber_demon"), 57);
    AssetPack pack;
    pack.clips["soldier_death"] = Clip(10, std::make_shared<Picture>());
    EXPECT_EQ(ticks_dying("soldier", {.pictures = std::make_shared<AssetPack>(pack)}), 9 * 7 + 1);
}

TEST(EnemySteps, OneMoreIsTakenToTheOldPointAtTheNewStatesPace) {
    Scene noticing(hall_with({14.5, 10.5}, {{5.5, 4.5}}, 3));
    noticing.run(10);
    const Vec2 point = noticing.enemy().step_target;
    const double gap = distance(noticing.enemy().pose.at, point);
    noticing.player().pose.at = {8.5, 4.5};
    EXPECT_EQ(noticing.next_change(), "11: patrol > walk, saw the player");
    EXPECT_NEAR(gap - distance(noticing.enemy().pose.at, point), 0.8 / 60, 1e-12);

    Scene giving_up = hunting_soldier();
    giving_up.enemy().patrol_radius = 2;
    giving_up.player().pose.at = {-5, -5};
    EXPECT_EQ(giving_up.next_change(), "6: walk > patrol, found no way");
    EXPECT_NEAR(giving_up.step_length(), 0.8 * 0.5 / 60, 1e-12);
    EXPECT_EQ(giving_up.enemy().route.size, 0);
}

TEST(EnemySteps, NoneIsTakenOnEnteringIdleOrPain) {
    Scene giving_up = hunting_soldier();
    giving_up.player().pose.at = {-5, -5};
    EXPECT_EQ(giving_up.next_change(), "6: walk > idle, found no way");
    EXPECT_EQ(giving_up.step_length(), 0);
    Scene hit = hunting_soldier();
    hit.wound(1);
    EXPECT_EQ(hit.next_change(), "6: walk > pain, was hit");
    EXPECT_EQ(hit.step_length(), 0);
    EXPECT_EQ(hit.enemy().route.size, 0);
}

TEST(EnemySteps, ClosingInOrBackingOffForOneTickEndsASidestep) {
    for (const auto& [gap, goes_on] : {std::pair{3.0, true}, {2.0, false}, {5.0, false}}) {
        Scene scene(duel_with("soldier", 3));
        ticks_until(scene, EnemyState::Attack);
        ticks_until(scene, EnemyState::Walk);
        EXPECT_EQ(scene.enemy().sidestep_ticks_left, 91);
        scene.player().pose.at.x = 5.5 + gap;
        scene.run(1);
        scene.player().pose.at.x = 2.5;
        scene.run(1);
        EXPECT_EQ(scene.step_length() > 0, goes_on) << gap;
        EXPECT_EQ(scene.enemy().route.size, 0);
    }
}

TEST(EnemySteps, ARouteStaysThroughAttackAndThePainThatFollowsIt) {
    Scene scene(duel_with("soldier", 6));
    ticks_until(scene, EnemyState::Attack);
    const RouteHead route = scene.enemy().route;
    ASSERT_GT(route.size, 0);
    scene.wound(1);
    EXPECT_EQ(ticks_until(scene, EnemyState::Pain), 1);
    EXPECT_EQ(scene.enemy().route, route);
    scene.wound(100);
    ticks_until(scene, EnemyState::Death);
    EXPECT_EQ(scene.enemy().route.size, 0);
}

TEST(EnemySteps, APatrolWithNowhereToGoStandsWithoutSearching) {
    Scene scene(hall_with({14.5, 10.5}, {{2.5, 2.5}}, 0.5));
    scene.enemy().pose.at.x += 0.47;
    scene.run(3);
    EXPECT_EQ(scene.enemy().patrol_spot, (Vec2{2.5, 2.5}));
    EXPECT_EQ(scene.enemy().pose.at.x, 2.5 + 0.47);
    EXPECT_EQ(scene.enemy().route.size, 0);
}

TEST(EnemySteps, TwoInOnePlacePartAlongTheWayEachFaces) {
    Scene scene(hall_with({14.5, 10.5}, {{2.5, 2.5}, {2.5, 2.5}}));
    scene.enemy().pose.theta = kPi / 2;
    scene.run(1);
    EXPECT_NEAR(distance(scene.enemy().pose.at, {2.5, 2.5 + 4.0 / 60 * 0.165}), 0, 1e-12);
}

TEST(EnemySteps, AreTwicePushedOutOfLamps) {
    const std::array lamps{Vec2{5.15, 5.17}, Vec2{5.15, 5.78}};
    Level level = hall_with({14.5, 10.5}, {{5, 5.47}});
    for (const Vec2 at : lamps) level.entities.add(EntityKind::Lamp, {.at = at});
    Scene scene(level);
    scene.enemy().step_target = {6, 5.47};
    take_step(scene.world, scene.enemy(), 3);
    Vec2 expected{5.04, 5.47};
    for (const Vec2 lamp : {lamps[0], lamps[1], lamps[0], lamps[1]}) {
        ASSERT_LT(distance(expected, lamp), 0.365);
        expected = lamp + unit(expected - lamp) * 0.365;
    }
    EXPECT_NEAR(distance(scene.enemy().pose.at, expected), 0, 1e-12);
}

TEST(EnemyFacing, TurnsToThePlayerOnEnteringAttackAndNotDuringIt) {
    Scene scene(duel_with("soldier", 6));
    ticks_until(scene, EnemyState::Attack);
    const double facing = scene.enemy().pose.theta;
    EXPECT_EQ(facing, bearing(scene.player().pose.at - scene.enemy().pose.at));
    scene.run(20, {.strafe = 1});
    EXPECT_EQ(scene.enemy().pose.theta, facing);
}

TEST(EnemyFacing, TurnsBeforeItsStepWhenBackingOff) {
    Scene scene(hall_with({12.2, 5.5}, {{14.2, 5.5}}));
    scene.run(2);
    ASSERT_NE(scene.enemy().pose.at.y, 5.5);
    EXPECT_EQ(scene.enemy().pose.theta, kPi);
}

TEST(EnemyFacing, GlancesGoOnWhereTheyLeftOff) {
    Scene scene(sketch({"@G......e"}));
    scene.run(2 * 133);
    make_noise(scene.world, NoiseKind::Shot, player_actor(0), scene.enemy().pose.at, 1);
    ticks_until(scene, EnemyState::Walk);
    ticks_until(scene, EnemyState::Idle);
    scene.run(133);
    EXPECT_EQ(scene.enemy().pose.theta, -0.9);
}

TEST(Enemy, MindsOnlyTheFirstPlayer) {
    Scene scene(sketch({"+........+e"}), {.players = 2});
    scene.run(5);
    EXPECT_EQ(scene.enemy().state, EnemyState::Idle);
}

TEST(Enemy, ItsShotFarBeyondItsRangeHealsPastFullHealth) {
    Scene scene(duel_with("soldier", 3));
    ticks_until(scene, EnemyState::Attack);
    scene.enemy().pose.at.x = 14.5;
    scene.run(1);
    EXPECT_NEAR(scene.player().health, 100 - (4 + 8 * (6 - 11.5) / 6), 1e-12);
}

TEST(Figure, ItsFramesGoByTimeAndWalkingOnesOnlyWhileItSteps) {
    AssetPack pack;
    pack.clips["soldier_walk"] = Clip(4, std::make_shared<Picture>());
    pack.clips["soldier_attack"] = pack.clips["soldier_pain"] = Clip(2, std::make_shared<Picture>());
    const FigureClips clips = find_figure_clips(&pack, "soldier");
    const auto frame = [&](EnemyState state, int ticks) {
        const Enemy enemy{.state = state, .state_ticks = ticks, .step_ticks = ticks, .living = true};
        return figure_of(enemy, pack_rules().enemies[0], clips, {}, {1, 0}).frame;
    };
    for (const auto& [state, ticks, frames] : {std::tuple{EnemyState::Walk, ticks_to_reach(0.3), 4},
                                               {EnemyState::Patrol, ticks_to_reach(0.45), 4},
                                               {EnemyState::Retreat, 16, 4},
                                               {EnemyState::Attack, 21, 2},
                                               {EnemyState::Pain, 7, 2}}) {
        EXPECT_EQ(frame(state, ticks - 1), 0) << name_of(state);
        EXPECT_EQ(frame(state, ticks), 1) << name_of(state);
        EXPECT_EQ(frame(state, ticks * frames), 0) << name_of(state);
    }
    EXPECT_EQ(hunting_soldier().enemy().step_ticks, 4);
    Scene standing(duel_with("soldier", 3));
    standing.run(30);
    EXPECT_EQ(standing.enemy().step_ticks, 0);
}

}  // namespace
}  // namespace earshot
