#include "editor/analysis/checks/problem.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace earshot {

std::string_view name_of(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

std::string problem_line(const std::string& file, const Problem& problem) {
    const std::string place = problem.at ? fmt::format("{:.7g},{:.7g}: ", problem.at->x, problem.at->y) : "";
    return fmt::format("{}: {}{}: {} [{}]", file, place, name_of(problem.severity), problem.message,
                       problem.rule);
}

void put_errors_first(std::vector<Problem>& problems) {
    std::vector<Problem> warnings;
    for (Problem& problem : std::exchange(problems, {}))
        (problem.severity == Severity::Error ? problems : warnings).push_back(std::move(problem));
    std::ranges::move(warnings, std::back_inserter(problems));
}

ProblemCounts count_problems(std::span<const Problem> problems) {
    ProblemCounts counts;
    for (const Problem& problem : problems) {
        if (problem.muted) {
            ++counts.muted;
        } else {
            ++(problem.severity == Severity::Error ? counts.errors : counts.warnings);
        }
    }
    return counts;
}

}  // namespace earshot
