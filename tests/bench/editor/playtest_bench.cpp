#include "editor/playtest/runs/batch.h"
#include "editor/project/project_session.h"
#include "runtime/sim/loadout.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

/// By the clock, so it needs an idle machine.
EARSHOT_BENCHMARK(playtest) {
    const std::string work = "1,000 bot runs of depot on 2 cores";
    std::optional<Level> depot = real_level("depot");
    if (!depot) {
        table.skip(work, kNoRealLevels);
        return;
    }
    const Project project = ProjectSession::open(game_assets_folder(), {}).value()->project();
    const PreparedLevel prepared =
        prepare_level(std::move(*depot), project.rules, project.pictures,
                      {.style = BotStyle::Careful, .loadout = full_loadout(project.rules)})
            .value();
    PlaytestResults on_one;
    PlaytestResults on_two;
    const auto [two, one] = best_of(
        3,
        [&] { return clock_time([&] { on_two = play_batch(prepared, {.runs = 1000, .jobs = 2}).value(); }); },
        [&] {
            return clock_time([&] { on_one = play_batch(prepared, {.runs = 1000, .jobs = 1}).value(); });
        });
    require_true(on_one == on_two, "the number of jobs changed the results");
    require_true(on_two.count(ReplayEnding::Finished) >= 800, "the bots did not play the level through");
    table.add({work, two, "", {}, at_most(in_seconds(60))});
    table.add({work, two, "the same on 1 core", one, times_better(1.8)});
}

}  // namespace
}  // namespace earshot
