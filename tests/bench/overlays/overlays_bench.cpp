#include <benchmark/benchmark.h>

#include "editor/checks/checks.h"
#include "editor/overlays/overlays.h"
#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "runtime/core/random.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

enum class Layout : std::uint8_t { Rooms, Hall };

/// Rooms of 8 by 8 with a door or an arch in every wall, or one hall with pillars.
Tile layout_tile(Layout layout, Cell cell) {
    constexpr int kSide = 9;
    const Cell within{cell.x % kSide, cell.y % kSide};
    if (layout == Layout::Hall) return within == Cell{} ? Tile::Concrete : Tile::Floor;
    if (within.x != 0 && within.y != 0) return Tile::Floor;
    if (within.x + within.y != kSide / 2) return Tile::Concrete;
    return (cell.x + cell.y) % 2 == 0 ? Tile::Door : Tile::Floor;
}

/// 64 by 64 cells, with 64 enemies, half of them on patrol, lamps, pickups, an exit and three promises.
Level busy_level(const Rules& rules, Layout layout) {
    Level level = blank_level({64, 64});
    for_each_cell({{1, 1}, {63, 63}}, [&](Cell cell) { level.tiles[cell] = layout_tile(layout, cell); });
    level.tiles[{63, 60}] = Tile::Exit;
    level.settings.objectives = {{std::string(kKillAll), "Clear the level"}};
    std::uint64_t random = 1;
    const auto any_floor = [&] {
        while (true) {
            const Cell cell{static_cast<int>(splitmix64(random) % 64),
                            static_cast<int>(splitmix64(random) % 64)};
            if (level.tiles[cell] == Tile::Floor && cell.x % 9 != 0 && cell.y % 9 != 0)
                return centre_of(cell);
        }
    };
    for (std::size_t i = 0; i < 64; ++i) {
        level.entities.add(EntityKind::Enemy, {.type = rules.enemies[i % rules.enemies.size()].name,
                                               .at = any_floor(),
                                               .patrol_radius = i % 2 == 0 ? 4.0 : 0});
        if (i % 2 == 0) level.entities.add(EntityKind::Lamp, {.type = "green_light", .at = any_floor()});
        if (i % 2 == 0)
            level.entities.add(EntityKind::Pickup,
                               {.type = i % 4 == 0 ? "medkit" : "ammo_box", .at = any_floor()});
    }
    const EntityId guard = level.enemies()[0].id;
    level.settings.pinned = {{Promise::MustNotWake, level.player().id, guard, "shotgun"},
                             {Promise::MustNotSee, level.player().id, guard},
                             {Promise::NeedsAtLeast, guard, level.player().id, "", 6}};
    return level;
}

Rules pack_rules() {
    return read_rules(builtin_pack_folder() / "levels/config.json").value();
}

/// One iteration paints a cell and brings the overlays, and the checks if asked, up to date.
void refresh(benchmark::State& state, Layout layout, const std::vector<OverlayMode>& modes,
             bool with_checks) {
    const Rules rules = pack_rules();
    Level level = busy_level(rules, layout);
    Overlays overlays;
    for (const OverlayMode mode : modes) overlays.show(mode);
    const ProjectFacts facts = read_project_facts({level, rules});
    std::uint64_t revision = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        level.tiles[{20, 20}] = ++revision % 2 == 0 ? Tile::Floor : Tile::Brick;
        overlays.update_now({level, revision, rules, nullptr, Vec2{31.5, 32.5}});
        if (with_checks) benchmark::DoNotOptimize(check_level({level, rules}, facts));
    }
}

/// The floor under the Exposure mode: one of the runtime's rays from every enemy to every cell.
void exposure_by_rays(benchmark::State& state, Layout layout) {
    const Level level = busy_level(pack_rules(), layout);
    const Terrain terrain(level);
    for ([[maybe_unused]] const auto iteration : state) {
        int seen = 0;
        for (const Entity& enemy : level.enemies())
            for_each_cell(level.tiles.bounds(),
                          [&](Cell cell) { seen += sees(terrain, enemy.at, centre_of(cell)) ? 1 : 0; });
        benchmark::DoNotOptimize(seen);
    }
}

bool register_benchmarks() noexcept {
    using enum OverlayMode;
    for (const Layout layout : {Layout::Rooms, Layout::Hall}) {
        const std::string prefix = layout == Layout::Rooms ? "rooms/" : "hall/";
        const auto add = [&](std::string_view name, const std::vector<OverlayMode>& modes, bool with_checks) {
            benchmark::RegisterBenchmark((prefix + std::string(name)).c_str(), refresh, layout, modes,
                                         with_checks)
                ->Unit(benchmark::kMillisecond);
        };
        add("default_modes_and_checks", {Route, Shot, Rays, Progression}, true);
        add("heaviest_modes_and_checks", {Group, Alarm, Cover, Progression}, true);
        add("checks_alone", {}, true);
        for (const ModeInfo& mode : overlay_modes()) add(mode.name, {mode.mode}, false);
        benchmark::RegisterBenchmark((prefix + "exposure_by_rays").c_str(), exposure_by_rays, layout)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}

[[maybe_unused]] const bool kRegistered = register_benchmarks();

}  // namespace
}  // namespace earshot
