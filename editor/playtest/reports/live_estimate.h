#pragma once

#include <atomic>

#include "editor/playtest/reports/playtest_input.h"
#include "editor/playtest/runs/statistics.h"
#include "editor/support/latest_job.h"

namespace earshot {

/// The death rate of a level while it is being edited. Bots play on other threads, and leave one core free.
class LiveEstimate {
public:
    struct Count {
        int runs = 0;
        int deaths = 0;

        bool operator==(const Count&) const = default;
    };
    /// What an estimate is of.
    struct Subject {
        std::uint64_t revision = 0;
        BotChoice choice;
        std::uint64_t first_seed = 1;

        bool operator==(const Subject&) const = default;
    };

    /// `wake` is called from other threads when there is more to show. It may be empty.
    explicit LiveEstimate(std::function<void()> wake) : wake_(std::move(wake)), job_(wake_) {}

    bool on = false;
    int max_runs = 400;  ///< Which gives an interval of 5 points each way at most.

    /// Forgets an estimate of anything else at once. The next begins when `wanted` and the last one's thread
    /// has ended, so `input` copies the level seldom. True if there is something new to show.
    bool update(const Subject& subject, bool wanted, const std::function<PlaytestInput()>& input);
    /// Ends the runs under way. An estimate that is not complete starts again at the next `update`.
    void pause();

    Count count() const { return count_; }
    Estimate rate() const { return estimate_rate(count_.deaths, count_.runs); }
    bool busy() const { return job_.busy(); }
    /// Why the level cannot be played, if it cannot.
    const std::optional<Error>& error() const { return error_; }

private:
    void start(PlaytestInput input);
    void forget();

    std::function<void()> wake_;
    std::optional<Subject> subject_;  ///< Of the job under way, or of its result.
    std::shared_ptr<std::atomic<Count>> published_;
    Count count_;
    std::optional<Error> error_;
    LatestJob<Result<>> job_;
};

}  // namespace earshot
