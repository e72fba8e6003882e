#include "editor/analysis/checks/finish_verdict.h"

#include <algorithm>
#include <array>

namespace earshot {

std::string_view name_of(Finishable finishable) {
    constexpr std::array<std::string_view, 3> kNames{"proved", "impossible", "unknown"};
    return kNames[static_cast<std::size_t>(finishable)];
}

std::string describe(const FinishVerdict& verdict) {
    switch (verdict.finishable) {
    case Finishable::Proved:
        return "proved: a bot finished the level in " + time_at_tick(verdict.run->replay.ticks());
    case Finishable::Impossible: return "impossible: the level cannot be finished";
    case Finishable::Unknown: break;
    }
    return "unknown: no bot finished the level, and nothing shows that it is impossible";
}

bool is_impossible(std::span<const Problem> problems) {
    return std::ranges::find(problems, "unwinnable", &Problem::rule) != problems.end();
}

FinishVerdict find_verdict(const Level& level, const Rules& rules, const ProofOptions& options,
                           const std::stop_token& stop) {
    Result<ProofRun> run = find_proof(level, rules, options, stop);
    if (!run) return {.no_run = run.error().cause};
    const Finishable finishable = run->finished() ? Finishable::Proved : Finishable::Unknown;
    return {finishable, std::make_shared<const ProofRun>(std::move(*run))};
}

}  // namespace earshot
