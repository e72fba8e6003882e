#pragma once

#include <span>

#include "editor/playtest/runs/batch.h"

// Runs that are on disk: replays, and the results of earlier batches.

namespace earshot {

/// Whether one is the start of the other, as with two saves of a run.
bool are_one_run(const CommandLog& a, const CommandLog& b);

/// At least one. A tester's file holds each try at each level.
Result<std::vector<Replay>> read_replays(const Path& file);

/// Each file itself, and for each folder the replays in it and its subfolders, in name order.
Result<std::vector<Path>> find_replays(std::span<const Path> paths);

struct LoadedRuns {
    PlaytestResults results;
    std::vector<Error> skipped;  ///< Replays that are damaged, of another level, or end on another hash under
                                 ///< the same rules.
};

/// Plays each replay again to see what happened in it, or reads its track if it was made under other rules. A
/// file's runs of other levels are passed over, and a run that is in several files counts once. Of `batch`,
/// only `jobs` and `on_run` count.
LoadedRuns load_replays(const PreparedLevel& prepared, std::span<const Path> files, const Batch& batch = {},
                        const std::stop_token& stop = {});

/// A kept batch, as the first of any that are merged. Refuses one that is not of this level and these
/// settings.
Result<PlaytestResults> open_batch(const PreparedLevel& prepared, const PlaytestResults& kept,
                                   const std::string& file);

/// From its file, or else by having the bot play it again.
Result<Replay> replay_of(const PreparedLevel& prepared, const PlaytestResults& results, const RunRecord& run);

}  // namespace earshot
