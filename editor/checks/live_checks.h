#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "editor/checks/checks.h"
#include "editor/document/background_job.h"

namespace earshot {

/// Keeps the problems of an open level up to date. A small level is checked within `update`, a large one on
/// another thread, and `update` never waits for that.
class LiveChecks {
public:
    /// `wake` is called, from any thread, when `update` has something to do although nothing was edited.
    explicit LiveChecks(std::function<void()> wake = {}) : wake_(std::move(wake)) {}

    /// Call it every frame; it costs nothing while nothing changes. `input.level` must be the document's.
    /// True if `problems` changed.
    bool update(const Document& document, const CheckInput& input);
    /// Checks afresh at the next `update`. Call it for another document, and when the rules, the pack or the
    /// project's files have changed.
    void invalidate();

    /// While stale, these are the problems of an earlier state of the level.
    const std::vector<Problem>& problems() const { return problems_; }
    bool stale() const { return stale_; }
    /// The weapons that a player brings to the level, as of the last `update`.
    WeaponSet carried() const { return carried_; }

private:
    void start_job(const CheckInput& input);

    std::function<void()> wake_;
    std::vector<Problem> problems_;
    bool stale_ = true;

    // What the latest call of `update` was asked about.
    std::uint64_t revision_ = 0;
    Path project_;
    Path file_;
    std::vector<Error> remarks_;
    std::optional<ProjectFacts> facts_;
    WeaponSet carried_;

    std::unique_ptr<BackgroundJob<std::vector<Problem>>> job_;
};

}  // namespace earshot
