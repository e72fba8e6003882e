#pragma once

#include <list>
#include <memory>
#include <string>
#include <type_traits>

#include "editor/app/base/environment.h"
#include "editor/support/background_job.h"
#include "editor/support/job_progress.h"

namespace earshot {

/// Work that the designer asked for, which runs in the background. The status bar shows it.
class Tasks {
public:
    enum class Kind : std::uint8_t { Cancellable, Uninterruptible };

    struct Task {
        std::string activity;  ///< "Exporting the project".
        Kind kind;
        std::shared_ptr<JobProgress> progress;
        BackgroundJob<Then> job;
    };

    explicit Tasks(const Environment& environment) : environment_(environment) {}

    /// `work(progress, stop)` runs on another thread, and must own what it reads. Unless it is cancelled, a
    /// later `update` gives its result to `done`.
    template <class Work, class Done>
    void start(std::string activity, Work work, Done done, Kind kind = Kind::Cancellable) {
        const auto progress = std::make_shared<JobProgress>(environment_.host.wake);
        // The job holds `done` by a pointer that it hands back, so that its thread destroys nothing of the
        // editor's.
        auto run = [work = std::move(work), done = std::make_shared<Done>(std::move(done)),
                    progress](const std::stop_token& stop) mutable -> Then {
            auto result = std::make_shared<decltype(work(*progress, stop))>(work(*progress, stop));
            return [finish = std::move(done), result] { (*finish)(std::move(*result)); };
        };
        tasks_.push_back({std::move(activity), kind, progress,
                          BackgroundJob<Then>(std::move(run), environment_.host.wake)});
    }

    bool busy() const { return !tasks_.empty(); }
    /// The oldest that has not been cancelled; null if there is none.
    const Task* current() const;
    void cancel_current();
    /// Runs `then` once nothing is running, in place of any that was given before.
    void when_idle(Then then) { when_idle_ = std::move(then); }

    /// True if a task has ended.
    bool update();

private:
    const Environment& environment_;
    std::list<Task> tasks_;
    Then when_idle_;
};

}  // namespace earshot
