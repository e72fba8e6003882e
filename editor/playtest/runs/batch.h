#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "editor/analysis/bots/stuck_detector.h"
#include "editor/playtest/runs/prepared_level.h"
#include "formats/files/file_io.h"

namespace earshot {

inline constexpr int kMaxRuns = 100'000;
inline constexpr int kMaxJobs = 256;
inline constexpr int kMaxShards = 10'000;
/// Every seed is a whole number that JSON readers keep exactly.
inline constexpr std::uint64_t kMaxSeed = (std::uint64_t{1} << 53U) - 1;

/// One run to its end, or nothing if it is stopped. It is recorded into `replay` unless that is null.
/// `on_tick` may be empty.
std::optional<PlaytestResults> play_run(const PreparedLevel& prepared, std::uint64_t seed,
                                        Replay* replay = nullptr, const std::stop_token& stop = {},
                                        const std::function<void(const World&)>& on_tick = {});

struct Batch {
    std::uint64_t first_seed = 1;  ///< Run i has this plus i.
    int runs = 100;
    int jobs = 0;  ///< 0 for one a core.
    /// With a folder, each run is written there as NAME-SEED.replay.
    Path record_folder;
    std::string record_name;
    std::function<void()> on_run;  ///< Called on a job's thread as each run ends.

    Path record_file(std::uint64_t seed) const;
    /// Its part of the seeds, in one row. Shards differ by one run at most, and some may have none.
    Batch part(Shard shard) const;
};

/// The same results with any number of jobs. Once stopped, it gives the runs that had ended. Fails only if a
/// replay cannot be written.
Result<PlaytestResults> play_batch(const PreparedLevel& prepared, const Batch& batch,
                                   const std::stop_token& stop = {});

}  // namespace earshot
