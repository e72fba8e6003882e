#include "runtime/sim/damage.h"
#include "runtime/sim/hitscan.h"
#include "tests/runtime/sim/scene.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

TEST(Damage, FallsOffByTheWeaponsFormulaAndIsZeroBeyondItsRange) {
    const WeaponRules& pistol = *pack_rules().weapon("pistol");
    const WeaponRules& shotgun = *pack_rules().weapon("shotgun");
    EXPECT_DOUBLE_EQ(weapon_damage(pistol, 2.5), 15);
    EXPECT_EQ(weapon_damage(pistol, 10.01), 0);
    EXPECT_EQ(weapon_damage(shotgun, 1), 16);
    EXPECT_NEAR(weapon_damage(shotgun, 4), 7.389056099, 1e-9);
    EXPECT_EQ(weapon_damage({.damage = {16, 5}, .range = 7, .falloff = Falloff::Exponential}, 6), 5);
    EXPECT_NEAR(pellet_turn(shotgun, 0), -0.0698131701, 1e-9);
    EXPECT_EQ(pellet_turn(shotgun, 3), 0);
}

TEST(Hitscan, ZonesFollowThePitch) {
    // A soldier is 0.673 tall and 5 away, where the pistol does 12.
    for (const auto& [pitch, damage] : {std::pair{0.02, 24.0}, {0.0, 12.0}, {-0.05, 7.2}, {0.04, 0.0}}) {
        Scene scene(sketch({"@....e."}));
        scene.player().pitch = pitch;
        scene.run(1, {.fire = true});
        EXPECT_NEAR(60 - scene.enemy().health, damage, 1e-9) << pitch;
    }
}

TEST(Hitscan, TestsTheMaskAndMeasuresZonesOverItsSolidRows) {
    Picture picture({2, 4}, rgba(0, 0, 0, 127));
    picture[{1, 2}] = picture[{1, 3}] = rgba(0, 0, 0, 128);
    const Figure figure{.picture = &picture, .size = {1, 1}};
    const auto shoot = [&](double turn, double pitch) {
        return hit_figure({{}, heading(turn), pitch}, figure, {1, 0}, {});
    };
    EXPECT_FALSE(shoot(-0.1, -0.05));
    EXPECT_FALSE(shoot(0.1, 0.05));
    EXPECT_EQ(shoot(0.1, -0.05).value().zone, HitZone::Head);
    EXPECT_EQ(shoot(0.1, -0.2).value().zone, HitZone::Body);
    EXPECT_EQ(shoot(0.1, -0.3).value().zone, HitZone::Legs);
}

TEST(Hitscan, ShootsThroughTheClearPartOfThePacksPicture) {
    AssetPack pack;
    pack.clips["soldier_idle"] = pack.clips["soldier_walk"] = {std::make_shared<Picture>(Cell{2, 2}, 0)};
    Scene scene(sketch({"@.le.d.e"}), {.pictures = std::make_shared<AssetPack>(pack)});
    scene.run(1, {.fire = true});
    EXPECT_EQ(scene.all(EventKind::EnemyHurt).at(0).who.index, 1);
    EXPECT_EQ(scene.all(EventKind::EnemyHurt).size(), 1);
}

TEST(Hitscan, BeyondItsRangeStillMakesTheEnemyFlinch) {
    Scene scene(sketch({"@...........e."}));
    scene.run(3, {.fire = true});
    EXPECT_EQ(scene.enemy().health, 60);
    EXPECT_EQ(scene.enemy().state, EnemyState::Pain);
}

TEST(Hitscan, MarksWallsButNotDoorsOrSecrets) {
    for (const auto& [line, marks] : {std::pair{"@.#..", 7}, {"@.D..", 0}, {"@.>..", 0}}) {
        Scene scene(sketch({line}), holding("shotgun"));
        scene.run(1, {.fire = true});
        EXPECT_EQ(scene.world.progress->marks.size(), marks) << line;
        EXPECT_EQ(scene.gun().magazine, 1);
    }
}

TEST(Figure, ShowsTheSideThatFacesTheViewerAndNarrowsWhenDead) {
    EXPECT_EQ(view_of({}, {1, 0}), 0);
    EXPECT_EQ(view_of({}, {1, -1}), 1);
    EXPECT_EQ(view_of({}, {-1, 0}), 4);
    EXPECT_EQ(view_of({}, {1, 1}), 7);
    const Figure dead =
        figure_of(Enemy{.state = EnemyState::Death}, pack_rules().enemies[0], {}, {}, {-3, 4});
    EXPECT_NEAR(dead.size.width, 1.117 * (0.4 + 0.6 * 0.6), 1e-12);
    EXPECT_TRUE(dead.mirrored);
}

TEST(Weapon, MeleeReachesOnlyItsRangeAndLeavesNoMark) {
    Scene scene(sketch({"@.e#"}), holding("chainsaw"), dummy_rules());
    EXPECT_EQ(scene.until(EventKind::Fired, {.fire = true}).sound, "saw");
    scene.player().pose.at.x = 1.5;
    EXPECT_EQ(scene.until(EventKind::Fired, {.fire = true}).sound, "saw_hit");
    EXPECT_NEAR(1000 - scene.enemy().health, 7 + 2 * 0.3 / 1.3, 1e-9);
    EXPECT_EQ(scene.world.progress->marks.size(), 0);
}

TEST(Weapon, RepeatsAtItsShotTimeThenClicksUntilReloaded) {
    Scene scene(sketch({"@."}));
    scene.run(1, {.fire = true});
    EXPECT_NEAR(scene.player().kick, 0.012 * std::exp(-0.5), 1e-15);
    EXPECT_EQ(scene.until(EventKind::Clicked, {.fire = true}).tick, 1 + 8 * 21);
    EXPECT_EQ(scene.until(EventKind::Reloaded, {.fire = true, .reload = true}).tick, 169 + 72);
    EXPECT_EQ(scene.gun(), (Gun{8, 16}));
}

TEST(Weapon, TheSuperShotgunReloadsItself) {
    Scene scene(sketch({"@."}), holding("super_shotgun"));
    scene.run(1, {.fire = true});
    EXPECT_EQ(scene.until(EventKind::Reloaded).tick, 25 + 78);
}

TEST(Weapon, SwitchingLowersThenRaisesAndCancelsAReload) {
    Scene scene(sketch({"@."}), holding("pistol"));
    scene.gun().magazine = 1;
    scene.run(10, {.reload = true});
    const Event shot = scene.until(EventKind::Fired, {.fire = true, .weapon = 2});
    EXPECT_EQ(shot.tick, 10 + 16 + 42 + 1);
    EXPECT_EQ(shot.subject, 2);
    EXPECT_EQ(scene.player().loadout.guns[0].magazine, 1);
    scene.run(1, {.weapon_step = -1});
    EXPECT_EQ(scene.player().loadout.wanted, 1);
    scene.run(1, {.weapon = 2});
    EXPECT_EQ(scene.player().weapon_phase, WeaponPhase::Raising);
}

TEST(Projectile, HitsDirectlyAndBlastsToEachBodysEdgeInSight) {
    Scene scene(sketch({".....#.", "@.....e", "......e", "....e#e"}), holding("rocket_launcher"),
                dummy_rules());
    scene.enemy(2).pose.at = {6.5, 0.5};
    scene.enemy(3).pose.at = {5.5, 0.5};
    scene.run(1, {.fire = true});
    const Event burst = scene.until(EventKind::Burst);
    EXPECT_NEAR(burst.at.x, 6.5 - 0.165 - 0.12, 0.05);
    EXPECT_EQ(burst.tick, 33);
    const auto blast = [&](int i) {
        return 90 - 80 * (distance(burst.at, scene.enemy(i).pose.at) - 0.165) / 1.8;
    };
    EXPECT_NEAR(1000 - scene.enemy(0).health, 40 + blast(0), 1e-9);
    EXPECT_NEAR(1000 - scene.enemy(1).health, blast(1), 1e-9);
    EXPECT_EQ(scene.enemy(3).health, 1000);
}

TEST(Projectile, BurstsOnALampAndHurtsItsShooterByHalf) {
    Scene scene(sketch({"@l..."}), holding("rocket_launcher"));
    const Event burst = scene.until(EventKind::Burst, {.fire = true});
    EXPECT_NEAR(burst.at.x, 1.5 - 0.2 - 0.12, 0.05);
    EXPECT_NEAR(100 - scene.player().health, (90 - 80 * (burst.at.x - 0.5 - 0.2) / 1.8) / 2, 1e-9);
}

TEST(Projectile, PlasmaHurtsOnlyWhatItHitsAndItsBurstIsHeard) {
    Scene scene(sketch({"@.............ee"}), holding("plasma_rifle"), dummy_rules());
    scene.enemy(1).pose.at.x = 14.9;
    scene.run(1, {.fire = true});
    scene.until(EventKind::Burst);
    EXPECT_EQ(scene.enemy(0).health, 1000 - 18);
    EXPECT_EQ(scene.enemy(1).health, 1000);
    EXPECT_EQ(scene.enemy(1).heard.kind, NoiseKind::Burst);
    EXPECT_EQ(scene.enemy(1).heard.range, 4);
}

TEST(Effects, OnlySoManyProjectilesPuffsAndMarksLastAtOnce) {
    Scene plasma(sketch({"@" + std::string(60, '.')}), holding("plasma_rifle"));
    plasma.run(20 * 7, {.fire = true});
    EXPECT_EQ(plasma.world.progress->projectiles.size(), 16);
    Scene pellets(sketch({"@#"}), holding("super_shotgun"));
    pellets.run(110, {.fire = true});
    EXPECT_EQ(pellets.world.progress->puffs.size(), 12);
    EXPECT_EQ(pellets.world.progress->marks.size(), 32);
}

TEST(Weapon, ThePlasmaRifleFiresEverySeventhTick) {
    Scene scene(sketch({"@."}), holding("plasma_rifle"));
    scene.run(15, {.fire = true});
    const std::vector<Event> shots = scene.all(EventKind::Fired);
    ASSERT_EQ(shots.size(), 3);
    EXPECT_EQ(shots[1].tick, 8);
    EXPECT_EQ(shots[2].tick, 15);
}

TEST(Weapon, ReloadsItselfOnlyAfterAShotThatEmptiesIt) {
    Rules rules = pack_rules();
    rules.weapons[0].reload_after_shot = true;
    for (const int rounds : {0, 1, 2}) {
        Scene scene(sketch({"@."}), {}, rules);
        scene.gun().magazine = rounds;
        scene.run(1, {.fire = true});
        scene.run(30);
        EXPECT_EQ(scene.all(EventKind::ReloadBegan).size(), rounds == 1 ? 1 : 0) << rounds;
    }
}

TEST(Weapon, TheLastStartingOneIsInHand) {
    Rules rules = pack_rules();
    rules.weapons[2].start = rules.weapons[4].start = true;
    EXPECT_EQ(Scene(sketch({"@."}), {}, rules).player().loadout.held, 4);
}

TEST(Weapon, ItsPhaseCarriesIntoTheNextLevel) {
    Scene first(sketch({"@."}), holding("pistol"));
    first.run(10, {.weapon = 2});
    const Player& player = first.player();
    Scene next(sketch({"@."}), {.loadout = player.loadout,
                                .weapon_phase = player.weapon_phase,
                                .weapon_ticks = player.weapon_ticks});
    EXPECT_EQ(next.player().loadout.held, 0);
    EXPECT_EQ(next.until(EventKind::Fired, {.fire = true}).tick, 16 - 10 + 42 + 1);
}

TEST(Hitscan, TakesAnEnemyWhoseCentreIsNearerThanTheWall) {
    // The ray meets the wall 1.04 away, and would cross the soldier's picture at 1.12.
    Level level = sketch({"####", "@e..", "...."});
    Scene scene(level, {.start = Pose{{0.5, 1.5}, -0.5}});
    scene.run(1, {.fire = true});
    EXPECT_EQ(scene.all(EventKind::EnemyHurt).size(), 1);
}

TEST(Hitscan, ReachesAnEnemyOutsideAnOpenBorder) {
    Level level = sketch({"@."});
    level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = {5.5, 0.5}});
    Scene scene(level);
    scene.run(1, {.fire = true});
    EXPECT_EQ(scene.enemy().health, 60 - 12);
}

TEST(Hitscan, HitsAnotherPlayerOutsideAMatchUnlessAnEnemyIsNearer) {
    for (const auto& [line, hurt] :
         {std::pair{"+.+.e", EventKind::PlayerHurt}, {"+.e.+", EventKind::EnemyHurt}}) {
        Scene scene(sketch({line}), {.players = 2});
        scene.run(1, {.fire = true, .rewind = 5});
        EXPECT_EQ(scene.all(hurt).size(), 1) << line;
        EXPECT_EQ(scene.all(EventKind::PlayerHurt).size() + scene.all(EventKind::EnemyHurt).size(), 1)
            << line;
    }
}

TEST(Projectile, BurstsBeforeTheStepThatMeetsAWallOrLampAndAfterTheOneThatMeetsABody) {
    // It touches at 0.88, 1.18 and 1.215. Its steps end at 0.8 on launch, then 0.85, 0.9, 0.95 and 0.967.
    const double tick = 10.0 / 60;
    for (const auto& [line, x] :
         {std::pair{"@#", 0.85}, {"@l", 0.8 + 2 * tick}, {"@e", 0.8 + 2 * tick + 0.1}}) {
        Scene scene(sketch({line}), holding("rocket_launcher"), dummy_rules());
        EXPECT_NEAR(scene.until(EventKind::Burst, {.fire = true}).at.x, x, 1e-9) << line;
    }
}

}  // namespace
}  // namespace earshot
