#include "editor/playtest/runs/batch.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "editor/playtest/runs/run_log.h"
#include "formats/model/parallel_for.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

Result<std::string> write_run(const Replay& replay, const Batch& batch) {
    const Path file = batch.record_file(replay.start.seed);
    auto bytes = encode_replay(replay);
    if (!bytes) return fail(file.string(), "", bytes.error().cause);
    if (const auto written = replace_file(file, std::move(*bytes)); !written) return fail(written);
    return file.string();
}

}  // namespace

Path Batch::record_file(std::uint64_t seed) const {
    return record_folder / fmt::format("{}-{}{}", record_name, seed, kReplayEnding);
}

Batch Batch::part(Shard shard) const {
    const auto runs_in_first = [&](std::int64_t shards) {
        return static_cast<int>(runs * shards / shard.count);
    };
    Batch batch = *this;
    batch.first_seed += runs_in_first(shard.index - 1);
    batch.runs = runs_in_first(shard.index) - runs_in_first(shard.index - 1);
    return batch;
}

std::optional<PlaytestResults> play_run(const PreparedLevel& prepared, std::uint64_t seed, Replay* replay,
                                        const std::stop_token& stop,
                                        const std::function<void(const World&)>& on_tick) {
    StartOptions start = prepared.start;
    start.seed = seed;
    World world = start_world(prepared.level, prepared.rules, start);
    if (replay) *replay = {.bundle = prepared.bundle, .start = start, .bot = prepared.terms.bot};
    Bot bot(world, 0, prepared.style, seed, prepared.nav, prepared.skill);
    StuckDetector detector(world);
    RunLog log(prepared);
    log.observe(world);

    RunRecord run{.seed = seed};
    while (run.ending == ReplayEnding::Stopped) {
        if (stop.stop_requested()) return std::nullopt;
        const Command command = bot.command(world);
        tick(world, command);
        if (replay) record_tick(*replay, world, command);
        log.observe(world);
        if (on_tick) on_tick(world);
        if (world.progress->outcome != Outcome::Playing) {
            run.ending =
                world.progress->outcome == Outcome::Finished ? ReplayEnding::Finished : ReplayEnding::Died;
        } else if (const bool stuck = detector.is_stuck(world, bot.discoveries());
                   stuck || world.now() >= prepared.terms.max_ticks) {
            run.ending = stuck ? ReplayEnding::Stuck : ReplayEnding::Timeout;
            run.cause = name_of(bot.purpose());
        }
    }
    run.hash = state_hash(world);
    if (replay) end_replay(*replay, world, run.ending);
    return log.finish(std::move(run));
}

Result<PlaytestResults> play_batch(const PreparedLevel& prepared, const Batch& batch,
                                   const std::stop_token& stop) {
    const bool records = !batch.record_folder.empty();
    if (const auto made = records ? make_folder(batch.record_folder) : Result<>(); !made) return fail(made);
    PlaytestResults total = prepared.empty_results();
    std::optional<Error> fault;
    std::mutex adding;
    parallel_for(batch.runs, batch.jobs, [&](int index) {
        Replay replay;
        auto one = play_run(prepared, batch.first_seed + index, records ? &replay : nullptr, stop);
        if (!one) return false;
        const Result<std::string> file = records ? write_run(replay, batch) : std::string();
        const std::scoped_lock lock(adding);
        if (!file) {
            fault = file.error();
            return false;
        }
        one->runs.front().replay = *file;
        add_results(total, *one);
        if (batch.on_run) batch.on_run();
        return true;
    });
    if (fault) return std::unexpected(*fault);
    std::ranges::sort(total.runs, {}, &RunRecord::seed);
    return total;
}

}  // namespace earshot
