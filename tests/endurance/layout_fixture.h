#pragma once

#include "tests/editor/editor_driver.h"
#include "tests/endurance/screen_reader.h"

namespace earshot {

struct Monitor {
    Cell size;
    double scale;
};

inline constexpr Monitor kSmallMonitor{{1280, 720}, 1};
inline constexpr Monitor kMiddleMonitor{{1600, 900}, 1};
inline constexpr Monitor kLargeMonitor{{3840, 2160}, 2};

/// It can be finished, and has warnings and style hints.
inline Level layout_yard() {
    return with_objective(sketch({"##############", "#@..#..e...g.#", "#.m.D........#", "#.l.#..d..l..#",
                                  "##G####v######", "#.a..##.######", "X..e.##.######", "##############"}),
                          kKillAll);
}

class Layout : public EditorTest {
protected:
    void use(Monitor monitor) {
        screen.reset();
        screen.emplace(editor, monitor.size, monitor.scale, home / "widgets.tsv");
    }
    void show(Monitor monitor, Level level) {
        open_plain(std::move(level));
        wait_for_jobs();
        use(monitor);
        screen->lay_out(4);
    }
    Box place_of(const std::string& widget) { return screen->find(widget).value_or(Box()); }
    void paint(Cell cell, Tile tile) {
        editing.edit("Paint", [&](Transaction& edit) { edit.set_tile(cell, tile); });
        screen->lay_out(4);
    }

    std::optional<ScreenReader> screen;
};

}  // namespace earshot
