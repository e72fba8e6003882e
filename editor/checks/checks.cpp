#include "editor/checks/checks.h"

#include <algorithm>
#include <iterator>

namespace earshot {
namespace {

/// A fix can bring another problem to light, and two could undo each other for ever.
constexpr int kFixRounds = 8;

template <class Wanted>
std::vector<Problem> run_rules(const CheckInput& input, const ProjectFacts& facts,
                               const std::stop_token& stop, Wanted wanted) {
    const Inspection inspection{input, input.level, input.rules, facts, stop};
    std::vector<Problem> problems;
    for (const CheckRule& rule : check_rules()) {
        if (!wanted(rule.scope) || stop.stop_requested()) continue;
        Findings findings(rule);
        rule.run(inspection, findings);
        std::ranges::move(findings.take(), std::back_inserter(problems));
    }
    return problems;
}

}  // namespace

std::vector<Problem> check_level(const CheckInput& input, const std::stop_token& stop) {
    return check_level(input, read_project_facts(input), stop);
}

std::vector<Problem> check_level(const CheckInput& input, const ProjectFacts& facts,
                                 const std::stop_token& stop) {
    const RuleScope other = input.level.is_arena() ? RuleScope::Campaign : RuleScope::Arena;
    std::vector<Problem> problems =
        run_rules(input, facts, stop, [other](RuleScope scope) { return scope != other; });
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

void apply_fix(Document& document, const Fix& fix) {
    Transaction edit(document, fix.label);
    fix.apply(edit);
    edit.commit();
}

std::vector<Problem> fix_all(Document& document, const CheckInput& input) {
    const CheckInput current{document.level(), input.rules, input.pack, input.project, input.file};
    const ProjectFacts facts = read_project_facts(current);
    std::vector<Problem> fixed;
    Transaction edit(document, "Fix problems");
    for (int round = 0; round < kFixRounds; ++round) {
        const std::size_t fixed_before = fixed.size();
        for (Problem& problem : check_level(current, facts)) {
            if (!problem.fix || problem.muted) continue;
            const std::uint64_t revision = document.revision();
            problem.fix->apply(edit);
            if (document.revision() != revision) fixed.push_back(std::move(problem));
        }
        if (fixed.size() == fixed_before) break;
    }
    edit.commit();
    return fixed;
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
