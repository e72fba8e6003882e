#pragma once

#include <cstddef>
#include <span>
#include <stop_token>
#include <vector>

#include "editor/analysis/checks/finish_verdict.h"
#include "editor/analysis/checks/problem.h"
#include "editor/analysis/checks/project_facts.h"
#include "editor/analysis/queries/shared_analysis.h"

// A rule is a function and a row in rule_list.cpp. docs/checks.md describes each.

namespace earshot {

/// What a rule looks at.
struct CheckContext {
    const CheckInput& input;
    const Level& level;
    const Rules& rules;
    const ProjectFacts& facts;
    std::stop_token stop;
    SharedAnalysis& analysis;
    const FinishVerdict* verdict = nullptr;  ///< Set for the rules of RuleScope::Verdict.
};

struct CheckRule;

enum class Listing : std::uint8_t { Summarised, Whole };

/// What one rule finds. Past kListed, the rest become one problem whose fix applies all of theirs.
class Findings {
public:
    static constexpr std::size_t kListed = 50;

    explicit Findings(const CheckRule& rule) : rule_(rule) {}

    /// Each takes the rule's own severity. Change the result to give it another, or a fix.
    Problem& add(std::string message);
    Problem& add(Vec2 at, std::string message);
    Problem& add(Cell cell, std::string message) { return add(centre_of(cell), std::move(message)); }
    Problem& add(const Entity& entity, std::string message);

    /// Errors first.
    std::vector<Problem> release(Listing listing = Listing::Summarised);

private:
    const CheckRule& rule_;
    std::vector<Problem> problems_;
    /// A rule can fire on every cell of a map. Past one for each entity, findings are only counted.
    std::size_t unkept_ = 0;
};

enum class RuleScope : std::uint8_t {
    Refusal,  ///< Any level; what it finds blocks export.
    Any,
    Campaign,
    Arena,
    Verdict,  ///< A campaign level, once it has its verdict.
};

struct CheckRule {
    std::string_view name;
    RuleScope scope = RuleScope::Any;
    Severity severity = Severity::Warning;  ///< The usual one; a finding may have the other.
    void (*run)(const CheckContext&, Findings&) = nullptr;
    std::string_view summary;  ///< One sentence.
    /// Only the hints of the generator's style have this: why a level made by hand might keep to it too.
    std::string_view why;
};

/// In the order in which problems of one severity are listed.
std::span<const CheckRule> check_rules();

}  // namespace earshot
