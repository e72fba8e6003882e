#pragma once

#include <memory>
#include <mutex>

#include "editor/analysis/queries/pinned.h"
#include "editor/drawing/overlays/question.h"
#include "editor/support/latest_job.h"

namespace earshot {

/// The level and rules as they were at one revision.
struct LevelCopy {
    Level level;
    Rules rules;
};

/// A scene that the first thread to need it makes.
class LazyScene {
public:
    LazyScene(std::shared_ptr<const LevelCopy> copy, SceneOptions options)
        : copy_(std::move(copy)), options_(std::move(options)) {}

    const FrozenScene& scene();
    const SceneOptions& options() const { return options_; }

private:
    std::shared_ptr<const LevelCopy> copy_;
    SceneOptions options_;
    std::once_flag made_;
    std::optional<FrozenScene> scene_;
};

/// Keeps the sheet for each of a list of questions up to date: at once on a small level, and on a large one
/// in the background, where nothing here ever waits for it.
class SheetStack {
public:
    /// What decides a scene.
    struct Moment {
        std::uint64_t revision = 0;
        std::vector<WhatIfDoor> doors;
        std::string difficulty;
        bool live = false;
        int tick = 0;

        bool operator==(const Moment&) const = default;
        /// The same but for time passing.
        bool continues(const Moment& other) const {
            return revision == other.revision && doors == other.doors && difficulty == other.difficulty &&
                   live == other.live;
        }
    };

    struct Answer {
        std::shared_ptr<LazyScene> scene;  ///< Keeps alive what the sheet's readout refers to.
        Sheet sheet;
    };

    struct Slot {
        OverlayMode mode = OverlayMode::Route;
        std::size_t probe = 0;
        std::optional<Answer> answer;
        bool outdated = false;  ///< The answer is for another level than the present one.

        // What the answer is for or, while there is a job, will be for.
        std::optional<Question> question;
        Moment moment;
        LatestJob<Answer> job;

        bool pending() const { return job.busy() || !question; }
    };

    /// Questions of one mode stand together, in the order of their probes.
    void refresh(const OverlayInput& input, const Moment& moment, std::span<const Question> questions,
                 bool wait);
    /// Cancels all work and forgets all sheets.
    void clear();

    std::span<const Slot> slots() const { return slots_; }
    std::span<const PinnedVerdict> verdicts() const { return judged_.verdicts; }
    /// The checks that the verdicts are for.
    std::span<const PinnedCheck> judged() const { return judged_.checks; }
    bool judging() const { return judge_.busy(); }

private:
    struct Judged {
        std::vector<PinnedCheck> checks;
        std::vector<PinnedVerdict> verdicts;
    };

    void arrange(std::span<const Question> questions);
    void refresh_slot(Slot& slot, const Question& question, const OverlayInput& input, const Moment& moment,
                      bool wait);
    void refresh_verdicts(const OverlayInput& input, bool wait);
    const std::shared_ptr<const LevelCopy>& copy_for(const OverlayInput& input);
    const std::shared_ptr<LazyScene>& scene_for(const OverlayInput& input, const Moment& moment);

    std::vector<Slot> slots_;
    std::vector<LatestJob<Answer>>
        retired_;  ///< Of slots that are gone, kept so that nothing waits for them.

    std::shared_ptr<const LevelCopy> copy_;
    std::uint64_t copy_revision_ = 0;
    std::shared_ptr<LazyScene> scene_;
    Moment scene_moment_;

    Judged judged_;
    std::optional<std::uint64_t> judged_revision_;
    LatestJob<Judged> judge_;
};

}  // namespace earshot
