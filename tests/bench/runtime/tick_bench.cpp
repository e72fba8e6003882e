#include "runtime/core/random.h"
#include "runtime/sim/queries.h"
#include "tests/bench/runtime/fight.h"
#include "tests/bench/table/first_release.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

constexpr int kFightTicks = 60 * kTicksPerSecond;
constexpr int kRoomSide = 12;

Measure mean_tick(World world, int ticks) {
    return processor_time([&] {
               for (int i = 0; i < ticks; ++i) fight_one_tick(world);
           }) /
           ticks;
}

/// Every enemy's search of one early tick, each run in full as the game runs them.
Measure full_searches(World world) {
    while (world.now() < kTicksPerSecond) fight_one_tick(world);
    PathSearch search(world.paths);
    return processor_time([&] {
        for (int enemy = 0; enemy < std::ssize(world.enemies); ++enemy)
            benchmark::DoNotOptimize(find_enemy_route(world, search, enemy, world.players[0].pose.at));
    });
}

void add_fight(BenchTable& table, const std::string& work, const Level& level) {
    const Rules& rules = pack_rules();
    const auto [ours, searches] = best_of(
        1, [&] { return mean_tick(start_world(level, rules), kFightTicks); },
        [&] { return full_searches(start_world(level, rules)); });
    table.add({work, ours, "a full search for each enemy", searches, at_most(in_milliseconds(8))});
}

EARSHOT_BENCHMARK(tick_on_depot) {
    const std::string work = "Mean tick of a 60 s fight on `depot`";
    const std::optional<Level> level = real_level("depot");
    if (!level || !has_first_release()) {
        table.skip(work, level ? kNoFirstRelease : kNoRealLevels);
        return;
    }
    const auto fight = [&] { return mean_tick(start_world(*level, pack_rules()), kFightTicks); };
    // As many rounds as release 0.1's benchmark takes.
    const auto [ours, before] = best_of(
        3, [&] { return best_of(7, fight)[0]; },
        [&] { return first_release_time("bench_runtime", "tick_on_depot", work); });
    table.add({work, ours, kFirstRelease, before, times_better(2)});
}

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

EARSHOT_BENCHMARK(tick_of_horde) {
    const Rules& rules = pack_rules();
    add_fight(table, "Mean tick of 200 hunters on 128×128, 60 s", crowded_rooms(rules, Refuge::None));
    add_fight(table, "… with the player in a locked room", crowded_rooms(rules, Refuge::LockedRoom));
    add_fight(table, "… with the player in a locked half", crowded_rooms(rules, Refuge::LockedHalf));
}

}  // namespace
}  // namespace earshot
