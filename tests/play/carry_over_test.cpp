#include "runtime/sim/loadout.h"
#include "tests/play/runs.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// What going on would start from.
World with_edits(const LiveRun& run) {
    World world = start_world(run.level, run.rules, run.playback.replay().start);
    carry_over(run.world, run.world_source.bundle->level, world, run.level,
               origins_between(run.playback.runner.id_map(run.world_source), id_map_of(run.level)));
    return world;
}

TEST(CarryingOver, NoEditKeepsEveryBitOfAnyMoment) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        LiveRun run(skirmish(), {.seed = seed, .loadout = full_loadout(pack_rules())});
        RandomPlayer fidget(seed);
        for (int round = 0; round < 15; ++round) {
            run.play(37, fidget);
            ASSERT_EQ(state_hash(with_edits(run)), state_hash(run.world))
                << seed << " at " << run.world.now();
        }
    }
}

TEST(CarryingOver, EnemiesAreFollowedByIdWhenTheListChanges) {
    LiveRun run(sketch({"#########", "#@.e#.e.#", "#########"}));
    run.play(2, {.fire = true});
    ASSERT_LT(run.world.enemies[0].health, run.world.enemies[0].full_health);
    const double health = run.world.enemies[0].health;

    run.enemy(0).at = {7.5, 1.5};
    run.level.entities.add(EntityKind::Enemy, {.type = "demon", .at = {5.5, 1.5}});
    std::vector<Entity>& list = run.level.entities.of(EntityKind::Enemy);
    list.erase(list.begin() + 1);
    const World world = with_edits(run);
    EXPECT_EQ(world.enemies[0].health, health);
    EXPECT_EQ(world.enemies[0].pose.at, (Vec2{7.5, 1.5}));
    EXPECT_FALSE(world.enemies[0].calm());
    EXPECT_EQ(world.enemies[1].health, pack_rules().enemy("demon")->health);
    EXPECT_EQ(world.now(), 2);
}

TEST(CarryingOver, KillsAreCountedAgainWhenADeadEnemyIsRemoved) {
    LiveRun run(sketch({"#######X#", "#@.e#.e.#", "#########"}));
    run.play(400, {.fire = true, .cheats = {.god = true}});
    ASSERT_EQ(run.world.progress->kills, 1);
    std::vector<Entity>& list = run.level.entities.of(EntityKind::Enemy);
    list.erase(list.begin());
    const World world = with_edits(run);
    EXPECT_EQ(world.progress->kills, 0);
    EXPECT_TRUE(world.enemies[0].standing());
}

TEST(CarryingOver, ABodyStepsOutOfANewWallAndADoorStaysOpen) {
    LiveRun run(sketch({"########", "#.@D..D#", "########"}));
    run.play(40, {.use = true});
    run.level.tiles[{2, 1}] = Tile::Brick;
    run.level.tiles[{6, 1}] = Tile::Floor;
    const World world = with_edits(run);
    EXPECT_EQ(world.players[0].pose.at, (Vec2{1.5, 1.5}));
    EXPECT_FALSE(world.terrain.blocked(Cell{3, 1}));
}

TEST(CarryingOver, ThePlayerGoesWithAMapThatGrowsToTheLeft) {
    LiveRun run(sketch({"######", "#@..m#", "######"}));
    run.play(20, {.forward = 1});
    run.level = sketch({"########", "###@..m#", "########"});
    EXPECT_EQ(with_edits(run).players[0].pose.at, (run.world.players[0].pose.at + Vec2{2, 0}));

    run.level = sketch({"######", "#..@m#", "####1#"});
    EXPECT_EQ(with_edits(run).players[0].pose.at, run.world.players[0].pose.at) << "only the start has moved";
}

TEST(CarryingOver, NewRulesKeepSharesOfHealthAndWeaponsByName) {
    LiveRun run(sketch({"#####", "#@.e#", "#####"}), {.loadout = full_loadout(pack_rules())});
    run.play(2, {.fire = true});
    const Enemy was = run.world.enemies[0];
    const int held = run.world.players[0].loadout.held;
    run.rules.enemies[was.type].health *= 2;
    std::ranges::reverse(run.rules.weapons);
    const World world = with_edits(run);
    EXPECT_DOUBLE_EQ(world.enemies[0].health, 2 * was.health);
    const Loadout& loadout = world.players[0].loadout;
    EXPECT_EQ(run.rules.weapons[loadout.held].name, pack_rules().weapons[held].name);
    EXPECT_EQ(loadout.guns[loadout.held], run.world.players[0].loadout.guns[held]);
}

}  // namespace
}  // namespace earshot
