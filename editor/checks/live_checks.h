#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "editor/checks/checks.h"
#include "editor/document/background_job.h"

namespace earshot {

/// Keeps the problems of an open level up to date. A small level is checked within `update`, a large one on
/// another thread. The proof always runs on another thread, and `update` never waits for either.
class LiveChecks {
public:
    /// `wake` is called, from any thread, when `update` has something to do although nothing was edited.
    explicit LiveChecks(std::function<void()> wake = {}) : wake_(std::move(wake)) {}

    /// Call it every frame; it costs nothing while nothing changes. `input.level` must be the document's.
    /// True if `problems` or `verdict` changed.
    bool update(const Document& document, const CheckInput& input);
    /// Checks afresh at the next `update`. Call it for another document, and when the rules, the pack or the
    /// project's files have changed.
    void invalidate();

    /// While stale, these are the problems of an earlier state of the level.
    const std::vector<Problem>& problems() const { return problems_; }
    bool stale() const { return stale_; }
    /// Of the level as it is now. Nothing until that is known, and for an arena.
    const std::optional<FinishVerdict>& verdict() const { return verdict_; }
    /// The weapons that a player brings to the level, as of the last `update`.
    const CampaignLoadout& loadout() const { return loadout_; }

private:
    bool update_problems(const Document& document, const CheckInput& input);
    bool update_verdict(const Document& document, const CheckInput& input);

    std::function<void()> wake_;
    std::vector<Problem> problems_;
    bool stale_ = true;
    std::optional<FinishVerdict> verdict_;

    // What the latest call of `update` was asked about.
    std::uint64_t revision_ = 0;
    Path project_;
    Path file_;
    std::vector<Error> remarks_;
    std::optional<ProjectFacts> facts_;
    CampaignLoadout loadout_;

    std::unique_ptr<BackgroundJob<std::vector<Problem>>> job_;
    std::unique_ptr<BackgroundJob<FinishVerdict>> proof_job_;
};

}  // namespace earshot
