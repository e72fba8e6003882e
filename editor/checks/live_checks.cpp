#include "editor/checks/live_checks.h"

namespace earshot {
namespace {

/// Up to these sizes, checking takes a small part of a frame.
constexpr std::size_t kSmallCells = std::size_t{96} * 96;
constexpr std::size_t kSmallEntities = 600;

bool is_small(const Level& level) {
    return level.tiles.values().size() <= kSmallCells && level.entities.size() <= kSmallEntities;
}

/// Runs `work(input, stop)` on another thread, with its own copy of all that the input refers to.
template <class T, class Work>
std::unique_ptr<BackgroundJob<T>> start_on_copy(const CheckInput& input, Work work,
                                                const std::function<void()>& wake) {
    std::optional<AssetPack> pack;
    if (input.pack) pack = *input.pack;
    return std::make_unique<BackgroundJob<T>>(
        [level = input.level, rules = input.rules, pack = std::move(pack), project = input.project,
         file = input.file, remarks = input.remarks, work = std::move(work)](const std::stop_token& stop) {
            return work({level, rules, pack ? &*pack : nullptr, project, file, remarks}, stop);
        },
        wake);
}

/// Ends a job that is done, and gives its result unless it was cancelled.
template <class T>
std::optional<T> collect(std::unique_ptr<BackgroundJob<T>>& job) {
    if (!job || !job->done()) return std::nullopt;
    const auto finished = std::move(job);
    return finished->cancelled() ? std::nullopt : std::optional(finished->take());
}

}  // namespace

void LiveChecks::invalidate() {
    facts_.reset();
}

bool LiveChecks::update(const Document& document, const CheckInput& input) {
    const bool moved = !facts_ || input.project != project_ || input.file != file_;
    if (moved) {
        facts_ = read_project_facts(input);
        loadout_ = facts_->loadout;
        project_ = input.project;
        file_ = input.file;
    }
    if (moved || document.revision() != revision_ || input.remarks != remarks_) {
        revision_ = document.revision();
        remarks_ = input.remarks;
        stale_ = true;
        verdict_.reset();
        if (job_) job_->cancel();
        if (proof_job_) proof_job_->cancel();
    }
    const bool changed = update_problems(document, input);
    return update_verdict(document, input) || changed;
}

bool LiveChecks::update_problems(const Document& document, const CheckInput& input) {
    std::optional<std::vector<Problem>> found = collect(job_);
    if (!found && stale_ && is_small(input.level)) found = check_level(input, *facts_);
    if (found) {
        problems_ = std::move(*found);
        stale_ = false;
        return true;
    }
    // The level is copied once a gesture, at its end.
    if (!stale_ || job_ || document.has_unfinished_edit()) return false;
    const auto check = [facts = *facts_](const CheckInput& copy, const std::stop_token& stop) {
        return check_level(copy, facts, stop);
    };
    job_ = start_on_copy<std::vector<Problem>>(input, check, wake_);
    return false;
}

bool LiveChecks::update_verdict(const Document& document, const CheckInput& input) {
    std::optional<FinishVerdict> found = collect(proof_job_);
    if (stale_ || verdict_ || input.level.is_arena()) return false;
    if (is_impossible(problems_)) found = {Finishable::Impossible};
    if (found) {
        verdict_ = std::move(found);
        add_verdict_problems(input, *facts_, *verdict_, problems_);
        return true;
    }
    if (proof_job_ || document.has_unfinished_edit()) return false;
    const auto prove = [carried = loadout_.weapons](const CheckInput& copy, const std::stop_token& stop) {
        const auto pictures = copy.pack ? std::make_shared<const AssetPack>(*copy.pack) : nullptr;
        return find_verdict(copy.level, copy.rules, {carried, pictures}, stop);
    };
    proof_job_ = start_on_copy<FinishVerdict>(input, prove, wake_);
    return false;
}

}  // namespace earshot
