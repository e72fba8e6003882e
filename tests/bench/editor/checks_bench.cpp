#include "editor/analysis/checks/checks.h"
#include "formats/project/level_file.h"
#include "runtime/core/random.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/e2e/driver/process.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// The least that any check of reach must do.
void plain_flood(const Level& level) {
    Tiles left = level.tiles;
    for (std::vector pending{level.player().cell()}; !pending.empty();) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Cell side : kSides) {
            if (is_wall(tile_at(left, cell + side))) continue;
            left[cell + side] = Tile::Concrete;
            pending.push_back(cell + side);
        }
    }
    benchmark::DoNotOptimize(left);
}

/// Every tile at random, half of them floor: faults and tiny rooms everywhere.
Level noise_level() {
    Level level = largest_room_grid();
    constexpr std::array kOthers{Tile::Concrete, Tile::Brick,    Tile::Moss,
                                 Tile::Door,     Tile::GoldDoor, Tile::SilverDoor};
    std::uint64_t random = 1;
    for_each_cell({{1, 1}, level.tiles.size() - Cell{1, 1}}, [&](Cell cell) {
        const std::uint64_t draw = splitmix64(random) % (2 * kOthers.size());
        level.tiles[cell] = draw < kOthers.size() ? kOthers[draw] : Tile::Floor;
    });
    return level;
}

void add_check_command(BenchTable& table, const std::string& name, const Level& level) {
    const TempFolder folder;
    const Path file = folder / "level.earshot";
    write_level(level, file).value();
    ProgramCost cost;
    const auto [ours, flood] = best_of(
        3,
        [&] {
            cost = run_and_measure({built_program("earshot"), "check", file});
            require_true(cost.status == 0 || cost.status == 1, cost.output);
            return cost.processor;
        },
        [&] { plain_flood(level); });
    const std::string work = "`earshot check`, 1024×1024 " + name + ", 10,000 entities";
    table.add({work, ours, "a plain flood of the map", flood, at_most(in_seconds(3))});
    table.add({"… its peak memory", cost.peak_memory, "", {}, at_most(in_bytes(500e6))});
}

EARSHOT_BENCHMARK(check_command) {
    add_check_command(table, "rooms", largest_room_grid());
    add_check_command(table, "noise", noise_level());
}

EARSHOT_BENCHMARK(solver) {
    const Rules& rules = pack_rules();
    const Level level = largest_room_grid();
    const auto [ours, flood] = best_of(
        3, [&] { require_true(solve_progression(level, rules).route.has_value(), "no route was found"); },
        [&] { plain_flood(level); });
    table.add({"Solver with stages and route, 1024×1024 rooms", ours, "a plain flood of the map", flood});
}

}  // namespace
}  // namespace earshot
