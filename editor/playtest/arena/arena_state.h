#pragma once

#include <memory>

#include "editor/playtest/arena/arena_maps.h"
#include "editor/playtest/arena/bot_matches.h"
#include "editor/support/job_progress.h"
#include "editor/support/latest_job.h"

namespace earshot {

/// Results, with the version of the level that they are of.
struct ArenaRun {
    std::shared_ptr<const Bundle> arena;
    std::uint64_t revision = 0;  ///< Its owner's count of edits.
    std::string terms;           ///< Who played what.
    ArenaResults results;
};

/// The latest results of an open arena, from bots or from a live match, and how they are shown.
class ArenaState {
public:
    /// Fills in the run's results and terms in the background, and calls `wake` as each match ends.
    void run_bots(ArenaRun arena_run, const MatchSettings& match, const std::function<void()>& wake);
    bool running() const { return job_.busy(); }
    /// Matches ended, and asked for.
    std::pair<int, int> progress() const { return {progress_->done(), progress_->total()}; }
    /// The matches that have ended are kept.
    void cancel() { job_.stop_early(); }
    /// Takes up a batch that has ended. False if there is none.
    bool update();

    void show(ArenaRun arena_run);
    void clear() { arena_run_.reset(); }
    /// Null until there are results. The next two need some.
    const ArenaRun* arena_run() const { return arena_run_ ? &*arena_run_ : nullptr; }
    const ArenaFindings& findings() const { return findings_; }
    /// Null while none is chosen.
    const Heatmap* heatmap() const { return heat ? &heatmaps_[static_cast<std::size_t>(*heat)] : nullptr; }

    int matches = kDefaultArenaMatches;
    int players = kDefaultArenaPlayers;
    std::optional<ArenaHeat> heat = ArenaHeat::Deaths;

private:
    std::optional<ArenaRun> arena_run_;
    ArenaFindings findings_;
    std::array<Heatmap, kArenaHeats.size()> heatmaps_;
    std::shared_ptr<JobProgress> progress_ = std::make_shared<JobProgress>();
    LatestJob<ArenaRun> job_;
};

}  // namespace earshot
