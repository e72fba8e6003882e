#pragma once

#include <mutex>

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
        int gave_up = 0;  ///< Stuck or out of time.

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
    /// Ends the runs under way. The next `update` goes on from those that are done.
    void pause();

    Count count() const { return count_; }
    Estimate rate() const { return estimate_rate(count_.deaths, count_.runs); }
    /// The last estimate with enough runs to go by, from before an edit and with the same bots.
    const std::optional<Count>& before_edit() const { return before_edit_; }
    bool busy() const { return job_.busy(); }
    /// Why the level cannot be played, if it cannot.
    const std::optional<Error>& error() const { return error_; }

private:
    struct Progress {
        std::mutex mutex;
        Count count;
    };

    void start(PlaytestInput input);
    void change_subject(const Subject& subject);

    std::function<void()> wake_;
    Subject subject_;
    std::shared_ptr<Progress> progress_;  ///< Of the job under way, or of the last. Null until one starts.
    Count count_;
    std::optional<Count> before_edit_;
    std::optional<Error> error_;
    LatestJob<Result<>> job_;
};

}  // namespace earshot
