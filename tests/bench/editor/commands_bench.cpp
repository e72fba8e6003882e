#include <fmt/format.h>
#include <stb_image_write.h>

#include <utility>

#include "formats/media/picture_file.h"
#include "formats/project/level_file.h"
#include "tests/bench/table/first_release.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// The processor time of a command that must succeed.
Measure command_time(const std::vector<std::string>& command) {
    const ProgramCost cost = run_and_measure(command);
    require_true(cost.status == 0, cost.output);
    return cost.processor;
}

EARSHOT_BENCHMARK(careful_runs) {
    const std::string work = "1,000 careful runs of `depot` with all weapons";
    if (!real_level("depot") || !has_first_release()) {
        table.skip(work, has_first_release() ? kNoRealLevels : kNoFirstRelease);
        return;
    }
    const auto play_with = [](const std::string& program) {
        return command_time({program, "playtest", (game_assets_folder() / "levels/depot.json").string(),
                             "--runs", "1000", "--bot", "careful", "--weapons", "all", "--jobs", "1"});
    };
    const auto [ours, before] = best_of(
        2, [&] { return play_with(built_program("earshot")); },
        [&] { return play_with(first_release_program("earshot")); });
    table.add({work, ours, kFirstRelease, before, times_better(2.5)});
}

/// Its levels are tiny, so that any work that grows faster than their number stands out.
void write_campaign(const TempFolder& project, int levels) {
    std::vector<std::string> names(levels);
    for (int i = 0; i < levels; ++i) names[i] = fmt::format("\"{:04}.json\"", i);
    project.write("levels/config.json",
                  replaced_once(read_file(source_folder() / "assets/pack/levels/config.json").value(),
                                "\"start.json\"", fmt::format("{}", fmt::join(names, ", "))));
    const Level level = sketch({"#####", "#@..X", "#####"});
    for (int i = 0; i < levels; ++i)
        write_level(level, project / fmt::format("levels/{:04}.earshot", i)).value();
}

EARSHOT_BENCHMARK(check_campaign) {
    const TempFolder many;
    const TempFolder few;
    write_campaign(many, 1500);
    write_campaign(few, 150);
    const auto check = [](const TempFolder& project) {
        return command_time({built_program("earshot"), "check", project.path().string()});
    };
    const auto [ours, tenth] = best_of(3, [&] { return check(many); }, [&] { return check(few); });
    table.add({"`earshot check`, a campaign of 1,500 levels", ours, "150 levels", tenth, at_most_times(15)});
}

/// With no filter, and stb's least compression.
void write_png_fastest(const Picture& picture) {
    const int level = std::exchange(stbi_write_png_compression_level, 0);
    const int filter = std::exchange(stbi_write_force_png_filter, 0);
    stbi_write_png_to_func([](void*, void*, int) {}, nullptr, picture.size().x, picture.size().y, 4,
                           picture.values().data(), 0);
    stbi_write_png_compression_level = level;
    stbi_write_force_png_filter = filter;
}

EARSHOT_BENCHMARK(render_command) {
    const TempFolder folder;
    const Path level = folder / "level.earshot";
    const Path output = folder / "map.png";
    write_level(room_grid(160, 100), level).value();
    Picture picture;
    const auto [ours, write] = best_of(
        3,
        [&] {
            std::filesystem::remove(output);
            const Measure time =
                command_time({built_program("earshot"), "render", level.string(), "-o", output.string()});
            picture = read_picture(output).value();
            return time;
        },
        [&] { write_png_fastest(picture); });
    table.add(
        {"`earshot render`, 160×160", ours, "stb's fastest write of the PNG", write, at_most_times(1.5)});
}

}  // namespace
}  // namespace earshot
