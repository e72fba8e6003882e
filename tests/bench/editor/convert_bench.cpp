#include "formats/project/level_file.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/e2e/driver/process.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

/// One run of a program that reads `in` and writes a new `out`. Keeps the peak memory of the last.
struct Conversion {
    std::vector<std::string> program;
    Path in;
    Path out;
    Measure memory;

    ProgramCost run() const {
        std::filesystem::remove(out);
        std::vector<std::string> command = program;
        command.insert(command.end(), {in, out});
        const std::string home = in.parent_path();
        return run_and_measure(command,
                               {"QT_QPA_PLATFORM=offscreen", "HOME=" + home, "XDG_RUNTIME_DIR=" + home});
    }
    Measure operator()() {
        const ProgramCost cost = run();
        require_true(cost.status == 0, program.front() + " failed: " + cost.output);
        memory = cost.peak_memory;
        return cost.processor;
    }
};

EARSHOT_BENCHMARK(convert) {
    const TempFolder folder;
    const Level level = largest_room_grid();
    require_true(write_level(level, folder / "a.earshot") && write_level(level, folder / "ours.tmj"),
                 "the level was not written");
    // Both programs read the map as Tiled saves it.
    if (Conversion{{"tiled", "--export-map"}, folder / "ours.tmj", folder / "a.tmj"}.run().status != 0) {
        table.skip("Convert 1024×1024 with 10,000 objects", "Tiled is not installed");
        return;
    }
    const std::vector<std::string> convert{built_program("earshot"), "convert"};
    Conversion tiled{{"tiled", "--export-map"}, folder / "a.tmj", folder / "b.tmj"};
    Conversion map{convert, folder / "a.tmj", folder / "c.tmj"};
    Conversion native{convert, folder / "a.earshot", folder / "c.earshot"};
    const auto [tiled_time, map_time, native_time] = best_of(5, tiled, map, native);
    require_true(
        read_file(map.out) == read_file(folder / "ours.tmj") && read_file(native.out) == read_file(native.in),
        "a conversion changed the level");
    table.add(
        {".tmj to .tmj, 1024×1024 with 10,000 objects", map_time, "Tiled", tiled_time, times_better(3)});
    table.add({"… its peak memory", map.memory, "Tiled", tiled.memory, at_most_times(1)});
    table.add({".earshot to .earshot, the same level", native_time, "Tiled, .tmj to .tmj", tiled_time,
               times_better(10)});
}

}  // namespace
}  // namespace earshot
