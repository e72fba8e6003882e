#include "editor/playtest/reports/live_estimate.h"

#include "editor/playtest/runs/batch.h"
#include "formats/model/parallel_for.h"

namespace earshot {
namespace {

/// Each round of runs adds about this part of those so far. Fewer would redraw the window for no visible
/// change.
constexpr int kRoundShare = 5;

}  // namespace

void LiveEstimate::start(PlaytestInput input) {
    published_ = std::make_shared<std::atomic<Count>>();
    job_.start([input = std::move(input), subject = *subject_, total = max_runs, published = published_,
                wake = wake_](const std::stop_token& stop) -> Result<> {
        const auto prepared = prepare_for(input, subject.choice);
        if (!prepared) return fail(prepared);
        const int jobs = std::max(1, processor_count() - 1);
        for (Count done; done.runs < total;) {
            const int runs = std::min(std::max(jobs, done.runs / kRoundShare), total - done.runs);
            const auto played = play_batch(*prepared, {subject.first_seed + done.runs, runs, jobs}, stop);
            if (!played) return fail(played);
            if (stop.stop_requested()) break;
            done = {done.runs + runs, done.deaths + played->count(ReplayEnding::Died)};
            *published = done;
            if (wake) wake();
        }
        return {};
    });
}

void LiveEstimate::forget() {
    job_.cancel();
    subject_.reset();
    published_.reset();
    error_.reset();
}

void LiveEstimate::pause() {
    if (busy()) forget();
}

bool LiveEstimate::update(const Subject& subject, bool wanted, const std::function<PlaytestInput()>& input) {
    if (subject_ != subject) forget();
    const std::optional<Result<>> ended = job_.collect();
    if (ended && !*ended) error_ = ended->error();
    if (!subject_ && wanted && !job_.running()) {
        subject_ = subject;
        start(input());
    }
    const Count latest = published_ ? published_->load() : Count();
    return std::exchange(count_, latest) != latest || ended.has_value();
}

}  // namespace earshot
