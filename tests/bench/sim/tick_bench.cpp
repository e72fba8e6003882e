#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "formats/files/data_folder.h"
#include "formats/game/game_level.h"
#include "formats/game/rules_file.h"
#include "runtime/core/random.h"
#include "runtime/sim/queries.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

constexpr int kFightTicks = 60 * kTicksPerSecond;
constexpr int kRoomSide = 12;

Rules builtin_rules() {
    return read_rules(builtin_pack_folder() / "levels/config.json").value();
}

double thread_milliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Nobody dies or calms down, so that the load lasts. The player runs in circles, firing.
void fight_one_tick(World& world) {
    world.players[0].health = kFullHealth;
    world.players[0].loadout.guns[0].magazine = 1;
    for (Enemy& enemy : world.enemies) {
        enemy.health = enemy.full_health;
        enemy.alert_ticks_left = kTicksPerSecond;
    }
    tick(world, {.forward = 1, .turn = 1, .fire = true});
}

/// One iteration is one tick, so the time reported is the mean tick.
void run_fight(benchmark::State& state, World world) {
    std::vector<double> times;
    times.reserve(kFightTicks);
    for ([[maybe_unused]] const auto iteration : state) {
        const double before = thread_milliseconds();
        fight_one_tick(world);
        times.push_back(thread_milliseconds() - before);
    }
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    state.counters["worst_ms"] = times.back();
}

void depot_fight(benchmark::State& state) {
    const auto loaded = read_game_level(game_assets_folder() / "levels/depot.json");
    if (!loaded) {
        state.SkipWithError(describe(loaded.error()).c_str());
        return;
    }
    run_fight(state, start_world(loaded->level, builtin_rules()));
}
BENCHMARK(depot_fight)->Iterations(kFightTicks)->Unit(benchmark::kMicrosecond);

enum class Refuge : std::uint8_t { None, LockedRoom, LockedHalf };

Tile rooms_tile(Cell cell, Cell home, Refuge refuge) {
    const Cell within{cell.x % kRoomSide, cell.y % kRoomSide};
    if (within.x != 0 && within.y != 0) return Tile::Floor;
    if (within.x + within.y != kRoomSide / 2) return Tile::Concrete;
    const bool beside_home = distance(centre_of(cell), centre_of(home)) <= kRoomSide / 2.0;
    const bool locked = (refuge == Refuge::LockedRoom && beside_home) ||
                        (refuge == Refuge::LockedHalf && cell.x == home.x - kRoomSide / 2);
    return locked ? Tile::GoldDoor : Tile::Door;
}

/// 128 by 128 cells of rooms with a door in every wall, the player in the middle, and 200 enemies of all
/// types scattered outside the refuge.
Level crowded_rooms(const Rules& rules, Refuge refuge) {
    Level level = blank_level({128, 128});
    const Cell home{66, 66};
    for_each_cell({{1, 1}, {127, 127}},
                  [&](Cell cell) { level.tiles[cell] = rooms_tile(cell, home, refuge); });
    level.entities.of(EntityKind::Player).front().at = centre_of(home);
    std::uint64_t random = 1;
    while (level.enemies().size() < 200) {
        const Cell cell{static_cast<int>(splitmix64(random) % 128),
                        static_cast<int>(splitmix64(random) % 128)};
        if (level.tiles[cell] != Tile::Floor || distance(centre_of(cell), centre_of(home)) < kRoomSide)
            continue;
        if (refuge == Refuge::LockedHalf && cell.x > home.x - kRoomSide / 2) continue;
        const std::string& type = rules.enemies[level.enemies().size() % rules.enemies.size()].name;
        level.entities.add(EntityKind::Enemy, {.type = type, .at = centre_of(cell)});
    }
    return level;
}

void hunt_of_200(benchmark::State& state, Refuge refuge) {
    const Rules rules = builtin_rules();
    run_fight(state, start_world(crowded_rooms(rules, refuge), rules));
}
BENCHMARK_CAPTURE(hunt_of_200, reachable, Refuge::None)
    ->Iterations(kFightTicks)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(hunt_of_200, locked_room, Refuge::LockedRoom)
    ->Iterations(kFightTicks)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(hunt_of_200, locked_half, Refuge::LockedHalf)
    ->Iterations(kFightTicks)
    ->Unit(benchmark::kMillisecond);

/// The same hunt with every enemy planning every tick, as in the game. It slows as the crowd gathers.
void exact_hunt_of_200(benchmark::State& state) {
    const Rules rules = builtin_rules();
    run_fight(state, start_world(crowded_rooms(rules, Refuge::None), rules, {.exact_hordes = true}));
}
BENCHMARK(exact_hunt_of_200)->Iterations(10L * kTicksPerSecond)->Unit(benchmark::kMillisecond);

/// The peer of hunt_of_200: the 200 searches of one early tick, each run in full as the game runs them.
void plain_searches_of_200(benchmark::State& state, Refuge refuge) {
    const Rules rules = builtin_rules();
    World world = start_world(crowded_rooms(rules, refuge), rules);
    while (world.now() < kTicksPerSecond) fight_one_tick(world);
    PathSearch search(world.paths);
    for ([[maybe_unused]] const auto iteration : state) {
        for (int enemy = 0; enemy < 200; ++enemy)
            benchmark::DoNotOptimize(find_enemy_route(world, search, enemy, world.players[0].pose.at));
    }
}
BENCHMARK_CAPTURE(plain_searches_of_200, reachable, Refuge::None)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(plain_searches_of_200, locked_room, Refuge::LockedRoom)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// What the editor pays after each edit.
void start_a_world(benchmark::State& state) {
    const Rules rules = builtin_rules();
    const int side = static_cast<int>(state.range(0));
    const Level level = blank_level({side, side});
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(start_world(level, rules).now());
}
BENCHMARK(start_a_world)->Arg(32)->Arg(128)->Arg(1024)->MinTime(0.1)->Unit(benchmark::kMicrosecond);

void noise_of_range_14(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    const Terrain terrain(blank_level({side, side}));
    NoiseFlood flood(terrain.size());
    for ([[maybe_unused]] const auto iteration : state) {
        flood.spread(terrain, {side / 2, side / 2}, 14);
        benchmark::DoNotOptimize(flood.cells().size());
    }
}
BENCHMARK(noise_of_range_14)->Arg(32)->Arg(1024)->MinTime(0.1)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace earshot
