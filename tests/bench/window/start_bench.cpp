#include <chrono>
#include <thread>

#include "tests/bench/table/measure.h"
#include "tests/e2e/driver/virtual_desktop.h"

namespace earshot {
namespace {

/// From launching a program until its first frame is on the screen. It keeps the least of each figure.
struct FirstFrame {
    VirtualDesktop& desktop;
    std::string program;
    std::vector<std::string> arguments;
    Measure processor = in_seconds(kPatienceSeconds);

    Measure operator()() {
        // Near the window's last row, which is the last to arrive.
        const auto is_black = desktop.watch_for_black({700, 890});
        require_true(eventually(is_black), "the last window stayed");
        std::optional<Process> process;
        const Measure time = clock_time([&] {
            process.emplace(desktop.launch(program, arguments));
            const auto deadline =
                std::chrono::steady_clock::now() + std::chrono::duration<double>(kPatienceSeconds);
            while (is_black()) {
                require_true(process->running() && std::chrono::steady_clock::now() < deadline,
                             program + " showed nothing");
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
        });
        processor.value = std::min(processor.value, seconds_used_by(*process));
        return time;
    }
};

EARSHOT_BENCHMARK(editor_start) {
    VirtualDesktop desktop({1600, 1000});
    FirstFrame editor{desktop, "earshot-editor", {source_folder() / "samples/campaign/2_cloister.earshot"}};
    FirstFrame empty{desktop, "bench_empty_window", {}};
    const auto [ours, floor] = best_of(9, editor, empty);
    table.add({"Editor start to first frame with a level, by the clock", ours, "an empty ImGui window", floor,
               at_most_times(2.5)});
    table.add(
        {"… in processor time, all threads", editor.processor, "an empty ImGui window", empty.processor});
}

}  // namespace
}  // namespace earshot
