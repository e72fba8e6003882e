#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

#include "editor/analysis/queries/pinned_checks.h"
#include "editor/analysis/solver/progression.h"

namespace earshot {

/// What the checks and the overlays both ask about one state of a level, worked out once. Any threads may
/// share one, and each passes its own copy of that level and its rules. After a stop is requested an answer
/// is incomplete, and is not kept.
class SharedAnalysis {
public:
    /// With `expects_route` the solver traces its route at once, as somebody is about to ask for it.
    explicit SharedAnalysis(bool expects_route = false) : expects_route_(expects_route) {}

    std::shared_ptr<const Progression> progression(const Level& level, const Rules& rules, WeaponSet carried,
                                                   bool with_route, const std::stop_token& stop);
    std::shared_ptr<const std::vector<PinnedCheckResult>> pinned_checks(const Level& level,
                                                                        const Rules& rules,
                                                                        const std::stop_token& stop);

private:
    /// One thread at a time works on an answer, and the others wait for it.
    class Turn;
    struct Queue {
        std::mutex mutex;
        std::condition_variable_any changed;
        bool busy = false;
    };

    bool expects_route_;
    Queue solving_;
    SolveOptions solved_with_;
    std::shared_ptr<const Progression> progression_;
    Queue judging_;
    std::shared_ptr<const std::vector<PinnedCheckResult>> pinned_;
};

}  // namespace earshot
