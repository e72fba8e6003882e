#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "editor/checks/checks.h"
#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "formats/project/level_file.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

constexpr int kRoomPitch = 8;

Rules pack_rules() {
    return read_rules(builtin_pack_folder() / "levels/config.json").value();
}

void furnish(Level& level, Cell corner, bool off_centre_lamp) {
    const auto add = [&](EntityKind kind, const char* type, Vec2 within) {
        level.entities.add(kind, {.type = type, .at = corner_of(corner) + within});
    };
    add(EntityKind::Enemy, "soldier", {5.5, 5.5});
    add(EntityKind::Lamp, "green_light", off_centre_lamp ? Vec2{2.3, 1.1} : Vec2{2.5, 1.5});
    add(EntityKind::Pickup, "ammo_box", {1.5, 5.5});
}

/// Rooms of 7 by 7 joined by doors, with two locked halves, a secret a row, and all enemies to be killed. The
/// first `furnished` rooms hold an enemy, a lamp and a pickup each.
Level room_grid(int side, int furnished) {
    Level level = blank_level({side, side});
    for_each_cell({{1, 1}, {side - 1, side - 1}}, [&](Cell cell) {
        const Cell within{cell.x % kRoomPitch, cell.y % kRoomPitch};
        if (within.x != 0 && within.y != 0) return;
        const Tile door = cell.x == side / 2   ? Tile::GoldDoor
                          : cell.y == side / 2 ? Tile::SilverDoor
                                               : Tile::Door;
        level.tiles[cell] = within.x + within.y == kRoomPitch / 2 ? door : Tile::Brick;
    });
    const int across = side / kRoomPitch;
    for (int i = 0; i < furnished; ++i) {
        const int room = i * (across * across / furnished);
        furnish(level, Cell{room % across, room / across} * kRoomPitch, i % 4 == 0);
    }
    for (int y = 3; y < side; y += kRoomPitch)
        level.entities.add(EntityKind::Secret, {.at = centre_of({kRoomPitch, y}), .direction = {1, 0}});
    level.entities.add(EntityKind::Pickup, {.type = "gold_key", .at = {19.5, 19.5}});
    level.entities.add(EntityKind::Pickup, {.type = "silver_key", .at = {side - 4.5, 3.5}});
    level.tiles[{side - 1, side - 3}] = Tile::Exit;
    level.settings.objectives.push_back({std::string(kKillAll), "Kill"});
    return level;
}

Level small_level() {
    return room_grid(64, 64);
}
Level huge_level() {
    return room_grid(1024, 3300);
}

/// The floor: the least that any check of reach must do.
void plain_flood(benchmark::State& state, const Level& level) {
    for ([[maybe_unused]] const auto iteration : state) {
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
}

void all_checks(benchmark::State& state, const Level& level) {
    const Rules rules = pack_rules();
    for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(check_level({level, rules}));
}

void solver_with_route(benchmark::State& state, const Level& level) {
    const Rules rules = pack_rules();
    for ([[maybe_unused]] const auto iteration : state) {
        if (!solve_progression(level, rules).route) state.SkipWithError("no route was found");
    }
}

void load_and_check(benchmark::State& state, const Level& level) {
    const TempFolder folder;
    const Path file = folder / "level.earshot";
    if (!write_level(level, file)) state.SkipWithError("the level could not be written");
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(check_level({read_level(file).value().level, pack_rules()}));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
    state.counters["entities"] = static_cast<double>(level.entities.size());
}

BENCHMARK_CAPTURE(plain_flood, 64x64, small_level())->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(all_checks, 64x64, small_level())->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solver_with_route, 64x64, small_level())->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(plain_flood, 1024x1024, huge_level())->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_and_check, 1024x1024, huge_level())->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solver_with_route, 1024x1024, huge_level())->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace earshot
