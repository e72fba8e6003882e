#include <fmt/core.h>

#include "editor/analysis/checks/checks.h"
#include "editor/analysis/queries/shared_analysis.h"
#include "editor/drawing/overlays/overlays.h"
#include "runtime/core/random.h"
#include "runtime/world/sight.h"
#include "tests/bench/table/first_release.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/support/sketch.h"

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

/// 64 by 64 cells, with 64 enemies, half of them on patrol, lamps, pickups, an exit and three pinned checks.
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

/// One of the runtime's rays from every enemy to every cell.
void exposure_by_rays(const Level& level) {
    const Terrain terrain(level);
    int seen = 0;
    for (const Entity& enemy : level.enemies())
        for_each_cell(level.tiles.bounds(),
                      [&](Cell cell) { seen += sees(terrain, enemy.at, centre_of(cell)) ? 1 : 0; });
    benchmark::DoNotOptimize(seen);
}

/// Each call paints a cell, and brings the overlays and the checks up to date.
class Refresh {
public:
    Refresh(Layout layout, const std::vector<OverlayMode>& modes)
        : level_(busy_level(pack_rules(), layout)), facts_(read_project_facts({level_, pack_rules()})) {
        for (const OverlayMode mode : modes) overlays_.show(mode);
        overlays_.settings.carried = facts_.loadout.weapons;
    }

    const Level& level() const { return level_; }
    void operator()() {
        level_.tiles[{20, 20}] = ++revision_ % 2 == 0 ? Tile::Floor : Tile::Brick;
        const auto analysis = std::make_shared<SharedAnalysis>(true);
        benchmark::DoNotOptimize(
            check_level({.level = level_, .rules = pack_rules(), .analysis = analysis}, facts_));
        overlays_.update_now({level_, revision_, pack_rules(), nullptr, Vec2{31.5, 32.5}, {}, {}, analysis});
    }

private:
    Level level_;
    ProjectFacts facts_;
    Overlays overlays_;
    std::uint64_t revision_ = 0;
};

/// As many as release 0.1's benchmark takes.
constexpr int kRefreshRounds = 20;

std::string refresh_work(const std::string& overlays, Layout layout) {
    return fmt::format("Checks and the {} overlays after an edit, 64×64 {}", overlays,
                       layout == Layout::Rooms ? "rooms" : "hall");
}

EARSHOT_BENCHMARK(usual_overlays) {
    using enum OverlayMode;
    for (const Layout layout : {Layout::Rooms, Layout::Hall}) {
        const std::string work = refresh_work("usual", layout);
        if (!has_first_release()) {
            table.skip(work, kNoFirstRelease);
            continue;
        }
        Refresh refresh(layout, {Route, Shot, Rays, Progression});
        const auto [ours, before] = best_of(
            2, [&] { return best_of(kRefreshRounds, refresh)[0]; },
            [&] { return first_release_time("bench_editor", "overlays", work); });
        table.add({work, ours, kFirstRelease, before, times_better(3)});
    }
}

EARSHOT_BENCHMARK(heaviest_overlays) {
    using enum OverlayMode;
    for (const Layout layout : {Layout::Rooms, Layout::Hall}) {
        Refresh refresh(layout, {Group, Alarm, Cover, Progression});
        const auto [ours, rays] =
            best_of(kRefreshRounds, refresh, [&] { exposure_by_rays(refresh.level()); });
        table.add({refresh_work("heaviest", layout), ours, "a ray from each enemy to each cell", rays,
                   at_most(in_milliseconds(16))});
    }
}

}  // namespace
}  // namespace earshot
