#include "editor/playtest/reports/live_estimate.h"

#include "editor/playtest/runs/batch.h"
#include "formats/model/parallel_for.h"

namespace earshot {
namespace {

/// Each round of runs adds about this part of those so far. Fewer would redraw the window for no visible
/// change.
constexpr int kRoundShare = 5;
/// An estimate from fewer is too rough to compare the next with.
constexpr int kMinRunsToKeep = 50;

}  // namespace

void LiveEstimate::start(PlaytestInput input) {
    progress_ = std::make_shared<Progress>();
    progress_->count = count_;
    job_.start([input = std::move(input), subject = subject_, first = count_, total = max_runs,
                progress = progress_, wake = wake_](const std::stop_token& stop) -> Result<> {
        const auto prepared = prepare_for(input, subject.choice);
        if (!prepared) return fail(prepared);
        const int jobs = std::max(1, processor_count() - 1);
        for (Count done = first; done.runs < total;) {
            const int runs = std::min(std::max(jobs, done.runs / kRoundShare), total - done.runs);
            const auto played = play_batch(*prepared, {subject.first_seed + done.runs, runs, jobs}, stop);
            if (!played) return fail(played);
            if (stop.stop_requested()) break;
            done.runs += runs;
            done.deaths += played->count(ReplayEnding::Died);
            done.gave_up += played->count(ReplayEnding::Stuck) + played->count(ReplayEnding::Timeout);
            {
                const std::scoped_lock lock(progress->mutex);
                progress->count = done;
            }
            if (wake) wake();
        }
        return {};
    });
}

void LiveEstimate::change_subject(const Subject& subject) {
    if (subject.choice != subject_.choice) {
        before_edit_.reset();
    } else if (subject.revision != subject_.revision && count_.runs >= std::min(kMinRunsToKeep, max_runs)) {
        before_edit_ = count_;
    }
    job_.cancel();
    subject_ = subject;
    progress_.reset();
    count_ = {};
    error_.reset();
}

void LiveEstimate::pause() {
    if (!busy()) return;
    job_.cancel();
    progress_.reset();
}

bool LiveEstimate::update(const Subject& subject, bool wanted, const std::function<PlaytestInput()>& input) {
    const Count shown = count_;
    if (subject_ != subject) change_subject(subject);
    const std::optional<Result<>> ended = job_.collect();
    if (ended && !*ended) error_ = ended->error();
    if (!progress_ && wanted && !job_.running()) start(input());
    if (progress_) {
        const std::scoped_lock lock(progress_->mutex);
        count_ = progress_->count;
    }
    return count_ != shown || ended.has_value();
}

}  // namespace earshot
