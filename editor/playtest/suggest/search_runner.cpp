#include "editor/playtest/suggest/search_runner.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/playtest/runs/batch.h"
#include "formats/model/parallel_for.h"

namespace earshot {
namespace {

/// A tick with more enemies than this takes longer, and counts for more in proportion.
constexpr std::int64_t kEnemiesPerTick = 24;
/// Setting up a run takes as long as a tick for this many cells.
constexpr std::int64_t kCellsPerTick = 20;
/// And preparing a version as long as this many ticks more.
constexpr std::int64_t kPreparingTicks = 2000;

}  // namespace

SearchRunner::SearchRunner(const SearchInput& input, std::stop_token stop)
    : input_(input),
      stop_(std::move(stop)),
      budget_(std::max<std::int64_t>(std::llround(input.effort.seconds * kSearchTicksPerSecond), 1)) {}

Result<PreparedLevel> SearchRunner::prepare(Level level) {
    if (level.is_arena())
        return fail("", "", "the level is an arena, which has no death rate",
                    "Suggestions and rankings are for levels that one player plays through.");
    spend(kPreparingTicks + std::ssize(level.tiles.values()));
    return prepare_level(std::move(level), input_.subject.rules, input_.subject.pictures, input_.bots);
}

bool SearchRunner::play_batch(const PreparedLevel& prepared, std::uint64_t first_seed, RunTally& tally) {
    std::vector<RunTally> played(input_.effort.batch_runs);
    parallel_for(input_.effort.batch_runs, input_.effort.jobs, [&](int index) {
        RunWatcher watcher(prepared.level);
        const auto results = play_run(prepared, first_seed + index, nullptr, stop_,
                                      [&watcher](const World& world) { watcher.observe(world); });
        if (!results) return false;
        const ReplayEnding ending = results->runs.front().ending;
        played[index] = watcher.finish(ending == ReplayEnding::Stuck || ending == ReplayEnding::Timeout);
        return true;
    });
    if (stopped()) return false;
    const std::int64_t enemies =
        std::max<std::int64_t>(std::ssize(prepared.level.enemies()), kEnemiesPerTick);
    for (const RunTally& one : played) {
        tally.add(one);
        ++runs_;
        spend(one.runs.front().ticks * enemies / kEnemiesPerTick +
              std::ssize(prepared.level.tiles.values()) / kCellsPerTick);
    }
    return true;
}

void SearchRunner::spend(std::int64_t ticks) {
    spent_ += ticks;
    const int percent = static_cast<int>(100 * std::min(spent(), 1.0));
    const int more = percent - std::exchange(reported_percent_, percent);
    if (more > 0 && input_.on_progress) input_.on_progress(more);
}

}  // namespace earshot
