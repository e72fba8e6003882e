#include "editor/checks/live_checks.h"

namespace earshot {
namespace {

/// Up to these sizes, checking takes a small part of a frame.
constexpr std::size_t kSmallCells = std::size_t{96} * 96;
constexpr std::size_t kSmallEntities = 600;

bool is_small(const Level& level) {
    return level.tiles.values().size() <= kSmallCells && level.entities.size() <= kSmallEntities;
}

}  // namespace

void LiveChecks::invalidate() {
    facts_.reset();
}

bool LiveChecks::update(const Document& document, const CheckInput& input) {
    const bool moved = !facts_ || input.project != project_ || input.file != file_;
    if (moved) {
        facts_ = read_project_facts(input);
        carried_ = facts_->carried;
        project_ = input.project;
        file_ = input.file;
    }
    if (moved || document.revision() != revision_ || input.remarks != remarks_) {
        revision_ = document.revision();
        remarks_ = input.remarks;
        stale_ = true;
        if (job_) job_->cancel();
    }
    if (job_ && job_->done()) {
        const auto finished = std::move(job_);
        if (!finished->cancelled()) {
            problems_ = finished->take();
            stale_ = false;
            return true;
        }
    }
    if (!stale_) return false;
    if (is_small(input.level)) {
        problems_ = check_level(input, *facts_);
        stale_ = false;
        return true;
    }
    // The level is copied once a gesture, at its end.
    if (!job_ && !document.has_unfinished_edit()) start_job(input);
    return false;
}

void LiveChecks::start_job(const CheckInput& input) {
    std::optional<AssetPack> pack;
    if (input.pack) pack = *input.pack;
    auto work = [level = input.level, rules = input.rules, pack = std::move(pack), project = project_,
                 file = file_, remarks = remarks_, facts = *facts_](const std::stop_token& stop) {
        return check_level({level, rules, pack ? &*pack : nullptr, project, file, remarks}, facts, stop);
    };
    job_ = std::make_unique<BackgroundJob<std::vector<Problem>>>(std::move(work), wake_);
}

}  // namespace earshot
