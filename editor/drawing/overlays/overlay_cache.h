#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>

#include "editor/analysis/queries/pinned_checks.h"
#include "editor/drawing/overlays/overlay_query.h"
#include "editor/support/latest_job.h"

namespace earshot {

/// The level and rules as they were at one revision.
struct LevelCopy {
    Level level;
    Rules rules;
    std::shared_ptr<SharedAnalysis> analysis;
};

/// A scene that the first thread to need it makes.
class LazyScene {
public:
    LazyScene(std::shared_ptr<const LevelCopy> copy, SceneOptions options)
        : copy_(std::move(copy)), options_(std::move(options)) {}

    const AnalysisScene& scene();
    const SceneOptions& options() const { return options_; }
    SharedAnalysis& analysis() const { return *copy_->analysis; }

private:
    std::shared_ptr<const LevelCopy> copy_;
    SceneOptions options_;
    std::once_flag made_;
    std::optional<AnalysisScene> scene_;
};

/// The progress of one result. It wakes the window a few times a second, once the work has proved slow.
class SlowWork {
public:
    explicit SlowWork(std::function<void()> wake);

    JobProgress& progress() { return progress_; }
    bool is_slow() const { return is_slow_; }

private:
    JobProgress progress_;
    std::chrono::steady_clock::time_point woke_at_ = std::chrono::steady_clock::now();
    std::atomic<bool> is_slow_ = false;
};

/// Keeps the result for each of a list of parameter sets up to date: at once on a small level, and on a large
/// one in the background, where nothing here ever waits for it.
class OverlayCache {
public:
    /// What decides a scene.
    struct SceneKey {
        std::uint64_t revision = 0;
        std::vector<WhatIfDoor> doors;
        std::string difficulty;
        bool live = false;
        int tick = 0;

        bool operator==(const SceneKey&) const = default;
        /// The same but for time passing.
        bool continues(const SceneKey& other) const {
            return revision == other.revision && doors == other.doors && difficulty == other.difficulty &&
                   live == other.live;
        }
    };

    struct CachedResult {
        std::shared_ptr<LazyScene> scene;  ///< Keeps alive what the result's readout refers to.
        OverlayResult result;
    };

    struct Slot {
        OverlayMode mode = OverlayMode::Route;
        std::size_t probe = 0;
        std::optional<CachedResult> cached;
        bool outdated = false;  ///< The result is for another level than the present one.

        // What the result is for or, while there is a job, will be for.
        std::optional<OverlayParams> params;
        SceneKey scene_key;
        LatestJob<CachedResult> job;
        std::shared_ptr<SlowWork> work;  ///< Of the job.

        bool pending() const { return job.busy() || !params; }
    };

    /// Parameters of one mode stand together, in the order of their probes.
    void refresh(const OverlayInput& input, const SceneKey& scene_key,
                 std::span<const OverlayParams> all_params, bool wait);
    /// Cancels all work and forgets all results.
    void clear();

    std::span<const Slot> slots() const { return slots_; }
    std::span<const PinnedCheckResult> verdicts() const { return evaluated_.verdicts; }
    /// The checks that the verdicts are for.
    std::span<const PinnedCheck> evaluated() const { return evaluated_.checks; }
    bool evaluating() const { return check_job_.busy(); }

private:
    struct Judged {
        std::vector<PinnedCheck> checks;
        std::vector<PinnedCheckResult> verdicts;
    };

    void arrange(std::span<const OverlayParams> all_params);
    void refresh_slot(Slot& slot, const OverlayParams& params, const OverlayInput& input,
                      const SceneKey& scene_key, bool wait);
    void refresh_verdicts(const OverlayInput& input, bool wait);
    const std::shared_ptr<const LevelCopy>& copy_for(const OverlayInput& input);
    const std::shared_ptr<LazyScene>& scene_for(const OverlayInput& input, const SceneKey& scene_key);

    std::vector<Slot> slots_;
    std::vector<LatestJob<CachedResult>>
        retired_;  ///< Of slots that are gone, kept so that nothing waits for them.

    std::shared_ptr<const LevelCopy> copy_;
    std::uint64_t copy_revision_ = 0;
    std::shared_ptr<LazyScene> scene_;
    SceneKey scene_key_;

    Judged evaluated_;
    std::optional<std::uint64_t> evaluated_revision_;
    LatestJob<Judged> check_job_;
};

}  // namespace earshot
