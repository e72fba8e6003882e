#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>

namespace earshot {

/// One piece of work on a thread of its own. Destroying the job asks it to stop, and waits.
template <class T>
class BackgroundJob {
public:
    /// `work` must own what it reads. `on_done` runs on the job's thread once the result can be taken.
    template <class Work>
    explicit BackgroundJob(Work work, std::function<void()> on_done = {}) {
        std::packaged_task<T(std::stop_token)> task(std::move(work));
        result_ = task.get_future();
        thread_ = std::jthread(
            [task = std::move(task), on_done = std::move(on_done)](std::stop_token stop) mutable {
                task(std::move(stop));
                if (on_done) on_done();
            });
    }

    bool done() const { return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    /// Waits for the result. Once only.
    T get() { return result_.get(); }
    void cancel() { thread_.request_stop(); }
    bool cancelled() const { return thread_.get_stop_token().stop_requested(); }

private:
    std::future<T> result_;
    std::jthread thread_;
};

}  // namespace earshot
