#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "formats/json/json.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

/// Two minutes on two cores, less what they lose in waiting for each other.
constexpr double kMaxSuggestSeconds = 200;

Json json_output(const ProgramCost& cost) {
    require_true(cost.status == 0, "earshot failed: " + cost.output);
    // A log of its progress comes first.
    return parse_json(cost.output.substr(cost.output.find('{')), "output").value().root;
}

/// The edited level is judged by `earshot playtest` and `earshot check`, on seeds that no search plays.
void suggest_for(BenchTable& table, const std::string& name, int percent) {
    const std::string work = fmt::format("Suggest {}% deaths on {}", percent, name);
    if (!real_level(name)) {
        table.skip(work, kNoRealLevels);
        return;
    }
    const TempFolder folder;
    const std::string program = built_program("earshot").string();
    const std::string level = (game_assets_folder() / "levels" / (name + ".json")).string();
    // Its name gives it the level's place in the campaign, and so its weapons.
    const std::string edited = (folder / (name + ".earshot")).string();
    const ProgramCost cost = run_and_measure({program, "suggest", level, "--deaths", std::to_string(percent),
                                              "-o", edited, "--jobs", "1", "--json"},
                                             {"XDG_STATE_HOME=" + folder.path().string()});
    const Json found = json_output(cost);
    const std::size_t edits = found.find("edits")->items.size();
    require_true(edits <= 10, "it made more than 10 edits");
    require_true(run_and_measure({program, "check", edited}).status == 0, "the edited level has an error");

    const char* wanted_runs = std::getenv("EARSHOT_SUGGEST_RUNS");
    const std::string runs = wanted_runs ? wanted_runs : "400";
    const Json played =
        json_output(run_and_measure({program, "playtest", edited, "--runs", runs, "--jobs", "1", "--json"}));
    require_true(print_json(*played.find("weapons")) == print_json(*found.find("weapons")),
                 "it was judged with other weapons");
    const double rate = played.find("outcomes")->find("died")->number / std::stod(runs);
    table.add({work + ": miss",
               in_points(std::abs(rate - percent / 100.0)),
               fmt::format("{:.0f}% to {:.1f}% (said {:.0f}%), {} edits", 100 * found.find("before")->number,
                           100 * rate, 100 * found.find("after")->number, edits),
               {},
               at_most(in_points(0.1))});
    table.add({work + ": processor time",
               cost.processor,
               fmt::format("{} runs of {} versions", found.find("runs_played")->number,
                           found.find("versions_played")->number),
               {},
               at_most(in_seconds(kMaxSuggestSeconds))});
}

#define EARSHOT_SUGGEST_BENCHMARK(level) \
    EARSHOT_BENCHMARK(suggest_##level) { \
        suggest_for(table, #level, 25);  \
        suggest_for(table, #level, 50);  \
    }

EARSHOT_SUGGEST_BENCHMARK(level1)
EARSHOT_SUGGEST_BENCHMARK(depot)
EARSHOT_SUGGEST_BENCHMARK(level2)
EARSHOT_SUGGEST_BENCHMARK(radio_station)
EARSHOT_SUGGEST_BENCHMARK(level3)
EARSHOT_SUGGEST_BENCHMARK(mine)
EARSHOT_SUGGEST_BENCHMARK(level4)
EARSHOT_SUGGEST_BENCHMARK(laboratory)

}  // namespace
}  // namespace earshot
