// The editor's own work on the largest level: input, checks and laying out the whole window, but not the
// graphics card's part. It needs a display, and starts a virtual one.

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <thread>

#include "editor/document/tools/shapes.h"
#include "editor/ui/editor_window.h"

#include "formats/files/data_folder.h"
#include "formats/model/limits.h"
#include "tests/bench/table/measure.h"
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

/// The mean frame while the pointer moves with `button` held. `zoom` is in pixels a cell, and 0 fits the
/// level.
Measure editor_frame(Window& window, const Level& level, std::optional<MouseButton> button, double zoom) {
    constexpr int kFrames = 300;
    const TempFolder folder;
    const Path& home = folder.path();
    Editor editor({home, home, home, home}, {.wake = [] {}});
    editor.opening.open_new(level);
    EditorWindow shown(window, editor);
    shown.lay_out().value();
    if (zoom > 0) editor.map.zoom(zoom / editor.map.view().zoom);

    double turn = 0;
    const auto pointer = [&] {
        return corner_of(kBenchScreen) / 2 + Vec2{std::cos(turn), std::sin(turn * 1.37)} * 300;
    };
    if (button)
        shown.handle(
            std::array{InputEvent{.kind = InputEvent::Kind::ButtonDown, .button = *button, .at = pointer()}});
    const Measure time = processor_time([&] {
        for (int frame = 0; frame < kFrames; ++frame) {
            turn += 0.05;
            shown.handle(std::array{InputEvent{.kind = InputEvent::Kind::PointerMove, .at = pointer()}});
            editor.update(editor.environment.now + 1.0 / 60);
            shown.lay_out().value();
        }
    });
    require_true((button == MouseButton::Left) == editor.workspace.tab().document.modified(),
                 "the drag missed the map");
    return time / kFrames;
}

EARSHOT_BENCHMARK(editor_frame) {
    const VirtualDesktop desktop(kBenchScreen);
    Window window = open_on(desktop);
    const Level level = largest_level();
    const Measure floor = editor_frame(window, blank_level({8, 8}), std::nullopt, 0);
    for (const auto& [name, button] :
         {std::pair("panning", MouseButton::Middle), {"painting", MouseButton::Left}}) {
        Measure worst;
        for (const double zoom : {0, 4, 9, 16, 64})
            worst = std::ranges::max(worst, editor_frame(window, level, button, zoom), {}, &Measure::value);
        table.add({fmt::format("Editor frame while {}, 1024×1024, worst of five zooms", name), worst,
                   "hovering over an 8×8 level", floor, at_most(in_milliseconds(4))});
    }
}

/// By the clock, of ten seconds at 60 frames a second, with an edit every half second.
Measure slowest_frame_while_editing(Window& window, bool with_estimate) {
    constexpr int kFrames = 600;
    constexpr int kFramesAnEdit = 30;
    const TempFolder folder;
    const Path& home = folder.path();
    Editor editor({home, home, home, home}, {.wake = [] {}});
    editor.opening.open_new(read_level(data_folder() / "samples/first_steps.earshot").value().level);
    editor.workspace.layout().bring_to_front(kPlaytestPanel);
    Tab& tab = editor.workspace.tab();
    tab.playtests.live.on = with_estimate;
    EditorWindow shown(window, editor);
    const auto show_frame = [&] {
        editor.update(editor.environment.now + kTickSeconds);
        shown.lay_out().value();
    };
    show_frame();
    Measure slowest;
    int runs = 0;
    for (int frame = 0; frame < kFrames; ++frame) {
        const Measure time = clock_time([&] {
            if (frame % kFramesAnEdit == 0) {
                runs += tab.playtests.live.count().runs;
                Transaction edit(tab.document, "Paint");
                edit.set_tile({}, tab.level().tiles[{}] == Tile::Brick ? Tile::Moss : Tile::Brick);
                edit.commit();
            }
            show_frame();
        });
        slowest = std::ranges::max(slowest, time, {}, &Measure::value);
        std::this_thread::sleep_for(std::chrono::duration<double>(kTickSeconds - time.value));
    }
    require_true((runs > 0) == with_estimate, "the estimate played no run");
    return slowest;
}

EARSHOT_BENCHMARK(live_estimate) {
    const VirtualDesktop desktop(kBenchScreen);
    Window window = open_on(desktop);
    table.add({"Slowest of 600 frames of editing with the live estimate on",
               slowest_frame_while_editing(window, true), "with it off",
               slowest_frame_while_editing(window, false), at_most(in_seconds(kTickSeconds))});
}

EARSHOT_BENCHMARK(undo_fill) {
    Document document(largest_level());
    Transaction edit(document, "Fill");
    paint(edit, paints_of(flood_region(Tiles(document.level().tiles.size()), {}), Tile::Moss));
    edit.commit();
    const auto [ours, copy] = best_of(
        9,
        [&] {
            const Measure time = processor_time([&] { document.undo(); });
            document.redo();
            return time;
        },
        [&] { benchmark::DoNotOptimize(Level(document.level())); });
    table.add(
        {"Undoing a fill of all 1024×1024", ours, "copying the level", copy, at_most(in_milliseconds(50))});
}

}  // namespace
}  // namespace earshot
