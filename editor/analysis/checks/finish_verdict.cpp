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
    if (verdict.refused) return "unknown: " + verdict.no_run;
    return "unknown: no bot finished the level, and nothing shows that it is impossible";
}

std::optional<FinishVerdict> settled_verdict(std::span<const Problem> problems) {
    if (std::ranges::find(problems, "unwinnable", &Problem::rule) != problems.end())
        return FinishVerdict{Finishable::Impossible};
    if (std::ranges::find(problems, "merge-conflict", &Problem::rule) != problems.end())
        return FinishVerdict{.no_run = "the level has merge conflicts to resolve", .refused = true};
    const auto stops_loading = [](const Problem& problem) {
        return problem.blocks_export || problem.rule == "file-form";
    };
    if (std::ranges::any_of(problems, stops_loading))
        return FinishVerdict{.no_run = "an error stops the game from loading the level", .refused = true};
    return std::nullopt;
}

FinishVerdict find_verdict(const Level& level, const Rules& rules, const ProofOptions& options,
                           const std::stop_token& stop) {
    Result<ProofRun> run = find_proof(level, rules, options, stop);
    if (!run) return {.no_run = run.error().cause};
    const Finishable finishable = run->finished() ? Finishable::Proved : Finishable::Unknown;
    return {finishable, std::make_shared<const ProofRun>(std::move(*run))};
}

}  // namespace earshot
