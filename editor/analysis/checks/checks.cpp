#include "editor/analysis/checks/checks.h"

#include <algorithm>
#include <iterator>

#include "formats/model/names.h"

namespace earshot {
namespace {

bool applies_to(RuleScope scope, const Level& level) {
    return scope != RuleScope::Verdict &&
           scope != (level.is_arena() ? RuleScope::Campaign : RuleScope::Arena);
}

template <class Wanted>
std::vector<Problem> run_rules(const CheckInput& input, const ProjectFacts& facts,
                               const std::stop_token& stop, Wanted wanted,
                               Listing listing = Listing::Summarised,
                               const FinishVerdict* verdict = nullptr) {
    SharedAnalysis own;
    const CheckContext inspection{
        input, input.level, input.rules, facts, stop, input.analysis ? *input.analysis : own, verdict};
    std::vector<Problem> problems;
    for (const CheckRule& rule : check_rules()) {
        const bool disabled = std::ranges::count(input.rules.game.disabled_rules, rule.name) > 0;
        if (disabled || !wanted(rule.scope) || stop.stop_requested()) continue;
        Findings findings(rule);
        rule.run(inspection, findings);
        std::ranges::move(findings.release(listing), std::back_inserter(problems));
    }
    if (listing == Listing::Whole || problems.empty()) return problems;
    const PlaceNames places(input.level);
    for (Problem& problem : problems) problem.message += places.suffix(problem.at);
    return problems;
}

void mark_muted(std::vector<Problem>& problems, const Level& level) {
    const std::vector<std::string>& muted = level.settings.muted;
    for (Problem& problem : problems) {
        problem.muted =
            problem.severity == Severity::Warning && std::ranges::find(muted, problem.rule) != muted.end();
    }
}

}  // namespace

std::vector<Problem> check_level(const CheckInput& input, const std::stop_token& stop) {
    return check_level(input, read_project_facts(input), stop);
}

std::vector<Problem> check_level(const CheckInput& input, const ProjectFacts& facts,
                                 const std::stop_token& stop) {
    std::vector<Problem> problems =
        run_rules(input, facts, stop, [&](RuleScope scope) { return applies_to(scope, input.level); });
    mark_muted(problems, input.level);
    put_errors_first(problems);
    return problems;
}

void add_verdict_problems(const CheckInput& input, const ProjectFacts& facts, const FinishVerdict& verdict,
                          std::vector<Problem>& problems) {
    std::vector<Problem> found = run_rules(
        input, facts, {}, [](RuleScope scope) { return scope == RuleScope::Verdict; }, Listing::Summarised,
        &verdict);
    mark_muted(found, input.level);
    problems.insert(std::ranges::find(problems, Severity::Warning, &Problem::severity), found.begin(),
                    found.end());
}

JudgedLevel judge_level(const CheckInput& input, const ProjectFacts& facts,
                        std::shared_ptr<const AssetPack> pictures, const std::stop_token& stop) {
    JudgedLevel judged{check_level(input, facts, stop)};
    if (input.level.is_arena()) return judged;
    judged.verdict = settled_verdict(judged.problems);
    if (!judged.verdict)
        judged.verdict =
            find_verdict(input.level, input.rules, {facts.loadout.weapons, std::move(pictures)}, stop);
    add_verdict_problems(input, facts, *judged.verdict, judged.problems);
    return judged;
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
