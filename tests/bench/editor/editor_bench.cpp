// The editor's own work on the largest level: input, checks and laying out the whole window, but not the
// graphics card's part. It needs a display, and starts a virtual one.

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <random>

#include "editor/tools/shapes.h"
#include "editor/ui/editor_window.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/upkeep.h"
#include "formats/model/limits.h"
#include "tests/e2e/driver/virtual_desktop.h"

namespace earshot {
namespace {

constexpr Cell kBenchScreen{1920, 1080};

/// Rooms of 12 cells with a door in each wall, and 10,000 entities.
Level largest_level() {
    Level level = blank_level({kMaxMapSide, kMaxMapSide});
    for_each_cell({{1, 1}, level.tiles.size() - Cell{4, 4}}, [&](Cell cell) {
        const Cell within{cell.x % 12, cell.y % 12};
        if (within.x == 0 || within.y == 0)
            level.tiles[cell] =
                within.x + within.y == 6 ? Tile::Door : static_cast<Tile>(1 + cell.x / 12 % 5);
    });
    constexpr auto kThings = std::to_array<std::pair<EntityKind, const char*>>(
        {{EntityKind::Enemy, "soldier"}, {EntityKind::Lamp, "red_light"}, {EntityKind::Pickup, "medkit"}});
    std::mt19937 random(1);
    const auto inside_a_room = [&] { return static_cast<int>(random() % 84 * 12 + 2 + random() % 9); };
    for (int i = 0; i < 10'000; ++i)
        level.entities.add(kThings[i % 3].first, {.type = kThings[i % 3].second,
                                                  .at = centre_of({inside_a_room(), inside_a_room()})});
    return level;
}

Window open_on(const VirtualDesktop& desktop) {
    setenv("DISPLAY", desktop.display().c_str(), 1);
    return Window::open({.title = "Earshot benchmark", .size = kBenchScreen}).value();
}

/// `zoom` is in pixels a cell, and 0 fits the level. With no button the level is tiny and the pointer only
/// moves: the floor that the others stand beside.
void editor_frame(benchmark::State& state, std::optional<MouseButton> button) {
    const VirtualDesktop desktop(kBenchScreen);
    Window window = open_on(desktop);
    const Path home = desktop.home().path();
    Workspace workspace({home, home, home, home}, {.wake = [] {}});
    open_new(workspace, button ? largest_level() : blank_level({8, 8}));
    EditorWindow editor(window, workspace);
    editor.lay_out().value();
    if (state.range(0) > 0)
        zoom_map(workspace, static_cast<double>(state.range(0)) / workspace.tab->view.zoom);

    double turn = 0;
    const auto pointer = [&] {
        return corner_of(kBenchScreen) / 2 + Vec2{std::cos(turn), std::sin(turn * 1.37)} * 300;
    };
    if (button)
        editor.take(
            std::array{InputEvent{.kind = InputEvent::Kind::ButtonDown, .button = *button, .at = pointer()}});
    while (state.KeepRunning()) {
        turn += 0.05;
        editor.take(std::array{InputEvent{.kind = InputEvent::Kind::PointerMove, .at = pointer()}});
        keep_up(workspace, workspace.now + 1.0 / 60);
        editor.lay_out().value();
    }
    if (button && (button == MouseButton::Left) != workspace.tab->document.modified())
        state.SkipWithError("the drag missed the map");
}

void with_zooms(benchmark::internal::Benchmark* runs) {
    for (const int zoom : {0, 4, 9, 16, 64}) runs->Arg(zoom);
    runs->Iterations(400)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(editor_frame, floor_tiny_level, std::nullopt)
    ->Arg(0)
    ->Iterations(400)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editor_frame, panning, MouseButton::Middle)->Apply(with_zooms);
BENCHMARK_CAPTURE(editor_frame, painting, MouseButton::Left)->Apply(with_zooms);

void undo_whole_map_fill(benchmark::State& state) {
    Document document(largest_level());
    Transaction edit(document, "Fill");
    paint(edit, paints_of(flood_region(Tiles(document.level().tiles.size()), {}), Tile::Moss));
    edit.commit();
    while (state.KeepRunning()) {
        document.undo();
        state.PauseTiming();
        document.redo();
        state.ResumeTiming();
    }
}
BENCHMARK(undo_whole_map_fill)->Unit(benchmark::kMillisecond);

void floor_copy_whole_level(benchmark::State& state) {
    const Level level = largest_level();
    while (state.KeepRunning()) benchmark::DoNotOptimize(Level(level));
}
BENCHMARK(floor_copy_whole_level)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace earshot
