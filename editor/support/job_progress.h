#pragma once

#include <atomic>
#include <functional>

namespace earshot {

/// How far a job has got. The job writes it, and any thread may read it.
class JobProgress {
public:
    /// `on_change` is called on the job's thread, and may be empty.
    explicit JobProgress(std::function<void()> on_change = {}) : on_change_(std::move(on_change)) {}

    int done() const { return done_; }
    /// 0 while it is not known.
    int total() const { return total_; }

    void set_total(int total) { total_ = total; }
    void advance(int steps = 1) {
        done_ += steps;
        if (on_change_) on_change_();
    }

private:
    std::function<void()> on_change_;
    std::atomic<int> done_ = 0;
    std::atomic<int> total_ = 0;
};

}  // namespace earshot
