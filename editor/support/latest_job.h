#pragma once

#include <memory>
#include <utility>

#include "editor/support/background_job.h"

namespace earshot {

/// Background work of which only the latest result is wanted. Starting it again cancels what is running, and
/// nothing here waits for that to end but `wait` and the destructor.
template <class T>
class LatestJob {
public:
    /// It must own what it reads.
    using Work = std::function<T(const std::stop_token&)>;

    LatestJob() = default;
    /// `wake` is called on the job's thread when there is something to collect. It may be empty.
    explicit LatestJob(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// For work that starts from now on.
    void set_wake(std::function<void()> wake) { wake_ = std::move(wake); }

    void start(Work work) {
        cancel();
        next_ = std::move(work);
        start_next();
    }
    /// Its result will not be collected.
    void cancel() {
        next_ = nullptr;
        wanted_ = false;
        if (job_) job_->cancel();
    }
    /// Asks it to end early. What it has by then is still collected.
    void stop_early() {
        if (next_) cancel();
        if (job_) job_->cancel();
    }
    /// Whether a result is still to come.
    bool busy() const { return wanted_ || next_ != nullptr; }
    /// Whether its thread is at work, even if cancelled. The destructor would wait for it.
    bool running() const { return job_ && !job_->done(); }

    /// The result, once, if it is ready. Call it regularly.
    std::optional<T> collect() {
        if (job_ && job_->done()) return finish_job();
        return std::nullopt;
    }
    std::optional<T> wait() {
        std::optional<T> result;
        while (busy()) result = finish_job();
        return result;
    }

private:
    std::optional<T> finish_job() {
        std::optional<T> result(std::in_place, std::exchange(job_, nullptr)->get());
        if (!std::exchange(wanted_, false)) result.reset();
        start_next();
        return result;
    }
    void start_next() {
        if (job_ && job_->done()) job_.reset();
        if (job_ || !next_) return;
        job_ = std::make_unique<BackgroundJob<T>>(std::exchange(next_, nullptr), wake_);
        wanted_ = true;
    }

    std::function<void()> wake_;
    std::unique_ptr<BackgroundJob<T>> job_;
    bool wanted_ = false;  ///< The result of `job_`.
    Work next_;
};

}  // namespace earshot
