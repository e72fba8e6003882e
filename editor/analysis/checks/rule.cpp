#include "editor/analysis/checks/rule.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/model/limits.h"

namespace earshot {
namespace {

Problem summary_of(std::span<Problem> rest, std::size_t unkept) {
    Problem summary = rest.front();
    summary.message = fmt::format("{}; and {} more of this kind", summary.message, rest.size() - 1 + unkept);
    std::vector<Fix> fixes;
    for (Problem& problem : rest) {
        if (problem.fix && !problem.fix->manual) fixes.push_back(std::move(*problem.fix));
    }
    if (fixes.empty()) return summary;
    summary.fix = Fix{"Fix all of these", [fixes = std::move(fixes)](Transaction& edit) {
                          for (const Fix& fix : fixes) fix.apply(edit);
                      }};
    return summary;
}

}  // namespace

Problem& Findings::add(std::string message) {
    if (problems_.size() > kMaxEntities) {
        problems_.pop_back();
        ++unkept_;
    }
    return problems_.emplace_back(Problem{.message = std::move(message),
                                          .severity = rule_.severity,
                                          .rule = std::string(rule_.name),
                                          .blocks_export = rule_.scope == RuleScope::Refusal});
}

Problem& Findings::add(Vec2 at, std::string message) {
    Problem& problem = add(std::move(message));
    problem.at = at;
    return problem;
}

Problem& Findings::add(const Entity& entity, std::string message) {
    Problem& problem = add(entity.at, std::move(message));
    problem.entity = entity.id;
    return problem;
}

std::vector<Problem> Findings::release(Listing listing) {
    put_errors_first(problems_);
    if (listing == Listing::Summarised && problems_.size() > kListed + 1) {
        problems_[kListed] = summary_of(std::span(problems_).subspan(kListed), unkept_);
        problems_.resize(kListed + 1);
        problems_.shrink_to_fit();
    }
    return std::move(problems_);
}

}  // namespace earshot
