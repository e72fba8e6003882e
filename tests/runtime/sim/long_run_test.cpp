#include "formats/game/game_level.h"
#include "runtime/core/random.h"
#include "runtime/sim/queries.h"
#include "runtime/sim/sliced_tick.h"
#include "runtime/world/collision.h"
#include "tests/runtime/sim/scene.h"
#include "tests/support/allocations.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// Depends on the seed and the tick alone, and changes three times a second.
Command random_command(std::uint64_t seed, int now) {
    std::uint64_t state = seed * 1'000'003 + now / 20;
    const auto roll = [&](int sides) { return static_cast<int>(splitmix64(state) % sides); };
    Command command{.forward = std::min(roll(6) - 1, 1), .strafe = roll(3) - 1, .turn = roll(3) - 1};
    if (roll(5) == 0) command.view = ViewAngles{roll(628) / 100.0, (roll(11) - 5) / 100.0};
    command.fire = roll(3) == 0;
    command.use = roll(2) == 0;
    command.reload = roll(6) == 0;
    command.weapon = roll(80) - 1;
    return command;
}

void play_on(World& world, int ticks) {
    for (int i = 0; i < ticks; ++i) {
        if (world.players[0].alive()) world.players[0].health = kFullHealth;
        tick(world, random_command(3, world.now()));
    }
}

World skirmish(const Rules& rules = pack_rules()) {
    Level level = sketch({"##############", "#@>..#..e..l.#", "#.#..D.....e.#", "#..l.#..##...#",
                          "#.a..###G##D##", "#.e..#..m..d.#", "#g...D...e...#", "######X#######"});
    level.entities.of(EntityKind::Enemy)[0].patrol_radius = 3;
    StartOptions options = holding("rocket_launcher");
    options.seed = 7;
    World world = start_world(level, rules, options);
    tick(world, {.use = true});
    make_noise(world, NoiseKind::Shot, {}, {9.5, 1.5}, 20);
    make_noise(world, NoiseKind::Shot, {}, {9.5, 5.5}, 20);
    return world;
}

constexpr int kSkirmishTicks = 1800;
/// Every compiler and build type must come to this. It changes with any change to the rules or the state.
/// A release that changes this must raise kSimulationVersion.
constexpr std::uint64_t kSkirmishHash = 18325415175847759735U;

TEST(Determinism, AFightEndsOnThePinnedHashAtAnyFrameRate) {
    for (const double frame : {1.0 / 7, 1.0 / 60, 1.0 / 144}) {
        World world = skirmish();
        for (FixedStepClock clock; world.now() < kSkirmishTicks;)
            play_on(world, std::min(clock.advance(frame), kSkirmishTicks - world.now()));
        EXPECT_EQ(state_hash(world), kSkirmishHash);
        EXPECT_GT(world.progress->kills, 0);
        EXPECT_EQ(world.progress->secrets_found, 1);
    }
}

TEST(Determinism, GoingOnFromASnapshotIsTheSameAsNeverStopping) {
    World straight = skirmish();
    World rewound = skirmish();
    for (const int leg : {30, 100, 300, 500}) {
        const Snapshot saved = snapshot(straight);
        const std::uint64_t before = state_hash(straight);
        play_on(straight, leg);
        play_on(rewound, 77);
        ASSERT_TRUE(restore(rewound, saved));
        play_on(rewound, leg);
        EXPECT_EQ(state_hash(rewound), state_hash(straight));
        EXPECT_NE(state_hash(rewound), before);
    }
    EXPECT_FALSE(restore(rewound, Snapshot(8)));
}

TEST(Determinism, ATickInSlicesIsTheSameAsAWholeOneAndShowsNothingUntilItEnds) {
    World whole = skirmish();
    World sliced = skirmish();
    SlicedTick slices;
    slices.reset(sliced);
    int stops = 0;
    while (whole.now() < 400) {
        const Command command = random_command(3, whole.now());
        for (; !slices.run(sliced, command, TimeSlice(std::chrono::milliseconds(0))); ++stops)
            ASSERT_EQ(state_hash(sliced), state_hash(whole));
        tick(whole, command);
        ASSERT_EQ(state_hash(sliced), state_hash(whole));
        ASSERT_TRUE(std::ranges::equal(sliced.events, whole.events, {}, &Event::kind, &Event::kind));
    }
    EXPECT_GT(stops, 400);

    // What was done of a tick is dropped once the World has moved on.
    ASSERT_FALSE(slices.run(sliced, {}, TimeSlice(std::chrono::milliseconds(0))));
    for (World* world : {&whole, &sliced}) tick(*world, {.forward = 1});
    ASSERT_TRUE(slices.run(sliced, {}, {}));
    tick(whole);
    EXPECT_EQ(state_hash(sliced), state_hash(whole));
}

TEST(Memory, ATickAllocatesNothing) {
    const AllocationCount starting;
    World world = skirmish();
    EXPECT_GT(starting.count(), 0);
    const AllocationCount playing;
    play_on(world, kSkirmishTicks);
    EXPECT_EQ(playing.count(), 0);
}

TEST(BrokenLevel, PlaysAndAnswersQueries) {
    Level level = sketch({">.DD.e", "v<G.^X", "@e#.l>"});
    for (const Vec2 at : {Vec2{-1e6, 1e6}, {2.5, 2.5}, {0.5, 0.5}, {6, 3}}) {
        for (const EntityKind kind : kEntityKinds) {
            for (const char* type : {"unknown", "soldier", "medkit"})
                level.entities.add(
                    kind, {.type = type, .at = at, .theta = 1e6, .patrol_radius = 1e6, .direction = {1, 0}});
        }
    }
    for (const Vec2 start : {Vec2{0.5, 2.5}, {2.5, 2.5}, {-1e6, 1e6}}) {
        World world = start_world(level, pack_rules(), {.players = 8, .start = Pose{start}});
        PathSearch search;
        EXPECT_FALSE(world.enemies[2].known());
        EXPECT_EQ(find_enemy_route(world, search, 3, start).status, PathStatus::OffGrid);
        EXPECT_TRUE(find_enemy_route(world, search, 5, {3.5, 2.5}).found());
        play_on(world, 200);
        EXPECT_EQ(world.now(), 200);
    }
}

/// The fastest, widest and farthest that a rules file may be, but for damage, which would end the fight.
Rules rules_at_their_limits(double radius) {
    Rules rules = pack_rules();
    rules.player.speed = 30;
    rules.player.body.width = 2 * radius;
    rules.lamp.radius = radius;
    for (WeaponRules& weapon : rules.weapons) {
        weapon.damage = {};
        weapon.range = weapon.noise_range = 1000;
        weapon.shot_seconds = 0.001;
        weapon.reload_seconds = weapon.raise_seconds = weapon.lower_seconds = 0;
        weapon.pellets = 100;
        weapon.spread_degrees = 360;
        if (weapon.projectile) weapon.projectile = {.speed = 1000, .radius = radius, .splash_radius = 1000};
    }
    for (EnemyRules& enemy : rules.enemies) {
        enemy.speed = 30;
        enemy.radius = radius;
        enemy.weapon = {.range = 1000, .attack_seconds = 0.001, .interval_seconds = 0.1, .noise_range = 1000};
        enemy.ai = {.idle_frame_seconds = 0.001,
                    .follow_range = 1000,
                    .far = 1000,
                    .patrol_pace = 100,
                    .cry_range = 1000,
                    .sidestep = 1000,
                    .retreat_below = 1};
    }
    return rules;
}

TEST(ExtremeRules, PlayOnWithEveryBodyOnTheMap) {
    for (const double radius : {0.001, 2.0}) {
        World world = skirmish(rules_at_their_limits(radius));
        while (world.now() < 200) {
            play_on(world, 1);
            ASSERT_TRUE(world.terrain.contains(cell_of(world.players[0].pose.at)));
            for (const Enemy& enemy : world.enemies)
                ASSERT_TRUE(world.terrain.contains(cell_of(enemy.pose.at)));
        }
        EXPECT_GT(world.players[0].shots, 0);
    }
}

/// The leading edge is tested 1% short of its corners. A secret does not wait for players or the dying.
bool is_in_a_wall(const World& world, const Level& level, Vec2 at, double radius, bool may_be_crushed) {
    bool inside = false;
    for_each_cell(
        spanning(cell_of(at - Vec2{radius, radius}), cell_of(at + Vec2{radius, radius})), [&](Cell cell) {
            const bool secret = tile_at(level.tiles, cell) == Tile::Floor || world.terrain.sliding(cell);
            if (world.terrain.blocked(cell) && square_overlaps(at, radius * 0.989, cell) &&
                !(secret && may_be_crushed))
                inside = true;
        });
    return inside;
}

void play_randomly(const Level& level, std::uint64_t seed, int ticks) {
    // Starting at a pickup takes the play to every part of the level.
    StartOptions options = holding("pistol");
    options.start = level.pickups()[seed * 7 % level.pickups().size()].pose();
    options.gold_key = options.silver_key = true;
    World world = start_world(level, pack_rules(), options);
    const AllocationCount allocations;
    while (world.now() < ticks) {
        if (world.now() < ticks * 9 / 10) world.players[0].health = kFullHealth;
        tick(world, random_command(seed, world.now()));
        ASSERT_FALSE(is_in_a_wall(world, level, world.players[0].pose.at, 0.2, true))
            << seed << " " << world.now();
        for (const Enemy& enemy : world.enemies) {
            const double radius = world.rules_of(enemy).radius;
            ASSERT_FALSE(enemy.living && is_in_a_wall(world, level, enemy.pose.at, radius, !enemy.standing()))
                << seed << " " << world.now();
        }
    }
    EXPECT_EQ(allocations.count(), 0);
}

class RealLevel : public testing::TestWithParam<const char*> {};

/// A quarter of an hour on each. An unoptimised build plays 20 s unless EARSHOT_FULL_HOUR is set.
TEST_P(RealLevel, RandomCommandsPutNoBodyInAWall) {
    EARSHOT_NEEDS_GAME_ASSETS();
#ifdef NDEBUG
    const bool full = true;
#else
    const bool full = std::getenv("EARSHOT_FULL_HOUR") != nullptr;
#endif
    const Level level = read_game_level(game_assets_folder() / "levels" / GetParam()).value().level;
    for (int run = 0; run < (full ? 15 : 1); ++run)
        play_randomly(level, run, (full ? 60 : 20) * kTicksPerSecond);
}
INSTANTIATE_TEST_SUITE_P(Hour, RealLevel,
                         testing::Values("bazaar.json", "depot.json", "laboratory.json", "mine.json"));

}  // namespace
}  // namespace earshot
