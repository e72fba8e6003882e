#include "editor/checks/checks.h"

#include <algorithm>
#include <iterator>

namespace earshot {
namespace {

bool applies_to(RuleScope scope, const Level& level) {
    return scope != (level.is_arena() ? RuleScope::Campaign : RuleScope::Arena);
}

template <class Wanted>
std::vector<Problem> run_rules(const CheckInput& input, const ProjectFacts& facts,
                               const std::stop_token& stop, Wanted wanted,
                               Listing listing = Listing::Summarised) {
    const Inspection inspection{input, input.level, input.rules, facts, stop};
    std::vector<Problem> problems;
    for (const CheckRule& rule : check_rules()) {
        if (!wanted(rule.scope) || stop.stop_requested()) continue;
        Findings findings(rule);
        rule.run(inspection, findings);
        std::ranges::move(findings.take(listing), std::back_inserter(problems));
    }
    return problems;
}

}  // namespace

std::vector<Problem> check_level(const CheckInput& input, const std::stop_token& stop) {
    return check_level(input, read_project_facts(input), stop);
}

std::vector<Problem> check_level(const CheckInput& input, const ProjectFacts& facts,
                                 const std::stop_token& stop) {
    std::vector<Problem> problems =
        run_rules(input, facts, stop, [&](RuleScope scope) { return applies_to(scope, input.level); });
    const std::vector<std::string>& muted = input.level.settings.muted;
    for (Problem& problem : problems) {
        problem.muted =
            problem.severity == Severity::Warning && std::ranges::find(muted, problem.rule) != muted.end();
    }
    put_errors_first(problems);
    return problems;
}

std::vector<Problem> export_refusals(const CheckInput& input) {
    std::vector<Problem> problems =
        run_rules(input, {}, {}, [](RuleScope scope) { return scope == RuleScope::Refusal; });
    std::erase_if(problems, [](const Problem& problem) { return !problem.blocks_export; });
    return problems;
}

std::vector<Problem> level_errors(const CheckInput& input, const ProjectFacts& facts) {
    std::vector<Problem> problems = run_rules(
        input, facts, {}, [&](RuleScope scope) { return applies_to(scope, input.level); }, Listing::Whole);
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return problems;
}

void set_muted(Document& document, std::string_view rule, bool muted) {
    LevelSettings settings = document.level().settings;
    if ((std::erase(settings.muted, rule) > 0) == muted) return;
    if (muted) settings.muted.emplace_back(rule);
    Transaction edit(document, muted ? "Mute warning" : "Unmute warning");
    edit.set_settings(std::move(settings));
    edit.commit();
}

}  // namespace earshot
