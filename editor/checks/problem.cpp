#include "editor/checks/problem.h"

#include <fmt/core.h>

namespace earshot {

std::string_view name_of(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

std::string problem_line(const std::string& file, const Problem& problem) {
    const std::string place = problem.at ? fmt::format("{:.7g},{:.7g}: ", problem.at->x, problem.at->y) : "";
    return fmt::format("{}: {}{}: {} [{}]", file, place, name_of(problem.severity), problem.message,
                       problem.rule);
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
