#pragma once

#include <cstdint>
#include <stop_token>

#include "editor/playtest/suggest/run_tally.h"
#include "editor/playtest/suggest/search_input.h"

namespace earshot {

/// What a second of effort is worth. Two cores of a modest machine play more than this.
inline constexpr std::int64_t kSearchTicksPerSecond = 150'000;

/// Plays versions of a level a batch at a time, and counts the effort. It must not outlive the input.
class SearchRunner {
public:
    SearchRunner(const SearchInput& input, std::stop_token stop);

    /// Refuses an arena.
    Result<PreparedLevel> prepare(Level level);
    /// Adds the runs from that seed on. False, with none added, if it is stopped.
    bool play_batch(const PreparedLevel& prepared, std::uint64_t first_seed, RunTally& tally);
    /// For work other than play, in the ticks that take as long.
    void spend(std::int64_t ticks);

    const std::stop_token& stop() const { return stop_; }
    bool stopped() const { return stop_.stop_requested(); }
    /// From 0, and past 1 by at most a batch.
    double spent() const { return static_cast<double>(spent_) / static_cast<double>(budget_); }
    /// The share of the effort that so many more runs are likely to take.
    double cost_of(int runs) const { return runs_ == 0 ? 0 : spent() * runs / runs_; }
    int runs() const { return runs_; }

private:
    const SearchInput& input_;
    std::stop_token stop_;
    std::int64_t budget_;
    std::int64_t spent_ = 0;
    int runs_ = 0;
    int reported_percent_ = 0;
};

}  // namespace earshot
