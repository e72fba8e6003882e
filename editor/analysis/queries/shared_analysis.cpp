#include "editor/analysis/queries/shared_analysis.h"

namespace earshot {

class SharedAnalysis::Turn {
public:
    Turn(Queue& queue, const std::stop_token& stop) : queue_(queue) {
        std::unique_lock lock(queue.mutex);
        taken_ = queue.changed.wait(lock, stop, [&] { return !queue.busy; });
        if (taken_) queue.busy = true;
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
        if (!taken_) return;
        const std::scoped_lock lock(queue_.mutex);
        queue_.busy = false;
        queue_.changed.notify_all();
    }

    /// False if the wait was stopped.
    bool taken() const { return taken_; }

private:
    Queue& queue_;
    bool taken_ = false;
};

std::shared_ptr<const Progression> SharedAnalysis::progression(const Level& level, const Rules& rules,
                                                               WeaponSet carried, bool with_route,
                                                               const std::stop_token& stop) {
    const Turn turn(solving_, stop);
    if (!turn.taken()) return std::make_shared<const Progression>();
    if (progression_ && solved_with_.carried == carried && (solved_with_.with_route || !with_route))
        return progression_;
    const SolveOptions options{.carried = carried, .with_route = with_route || expects_route_};
    auto solved = std::make_shared<const Progression>(solve_progression(level, rules, options, stop));
    if (stop.stop_requested()) return solved;
    solved_with_ = options;
    return progression_ = std::move(solved);
}

std::shared_ptr<const std::vector<PinnedCheckResult>> SharedAnalysis::pinned_checks(
    const Level& level, const Rules& rules, const std::stop_token& stop) {
    using Results = const std::vector<PinnedCheckResult>;
    const Turn turn(judging_, stop);
    if (!turn.taken()) return std::make_shared<Results>();
    if (pinned_) return pinned_;
    auto judged = std::make_shared<Results>(evaluate_pinned_checks(level, rules, stop));
    if (!stop.stop_requested()) pinned_ = judged;
    return judged;
}

}  // namespace earshot
