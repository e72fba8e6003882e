#include "editor/analysis/checks/apply_fixes.h"

#include <set>
#include <tuple>

#include "editor/analysis/checks/checks.h"

namespace earshot {
namespace {

/// A fix can bring another problem to light, and two could undo each other for ever.
constexpr int kFixRounds = 8;

/// An entity's error stays the same one when its wording or its place changes. Any other must match in both.
auto identity_of(const Problem& error) {
    const Vec2 at = error.entity ? Vec2() : error.at.value_or(Vec2());
    return std::tuple(error.rule, error.entity, error.entity ? "" : error.message, at.x, at.y);
}

/// Tries fixes on a copy of a level, and compares the errors.
class FixTest {
public:
    FixTest(const CheckInput& input, const ProjectFacts& facts) : input_(input), facts_(facts) {
        for (const Problem& error : level_errors(input, facts)) known_.insert(identity_of(error));
    }

    /// The errors that these fixes would add to those that the input's level had at the start.
    std::vector<Problem> new_errors(std::span<const Problem> problems) const {
        Document copy(input_.level);
        for (const Problem& problem : problems) apply_fix(copy, *problem.fix);
        auto unmatched = known_;
        std::vector<Problem> errors;
        for (Problem& error : level_errors(
                 {copy.level(), input_.rules, input_.pack, input_.project, input_.file, {}, {}, input_.quick},
                 facts_)) {
            if (!unmatched.extract(identity_of(error))) errors.push_back(std::move(error));
        }
        return errors;
    }

private:
    const CheckInput& input_;
    const ProjectFacts& facts_;
    std::multiset<decltype(identity_of({}))> known_;
};

/// Checking is slow and harmful fixes are rare, so all are tried together and halved until the harmful ones
/// are alone.
void apply_harmless(std::span<const Problem> problems, const FixTest& fix_test, const Document& document,
                    Transaction& edit, FixReport& report) {
    const std::vector<Problem> errors = fix_test.new_errors(problems);
    if (errors.empty()) {
        for (const Problem& problem : problems) {
            const std::uint64_t revision = document.revision();
            problem.fix->apply(edit);
            if (document.revision() != revision) report.fixed.push_back(problem);
        }
    } else if (problems.size() == 1) {
        report.skipped.push_back({problems.front(), errors.front()});
    } else {
        apply_harmless(problems.first(problems.size() / 2), fix_test, document, edit, report);
        apply_harmless(problems.subspan(problems.size() / 2), fix_test, document, edit, report);
    }
}

}  // namespace

std::vector<Problem> errors_caused_by(const Fix& fix, const CheckInput& input) {
    const ProjectFacts facts = read_project_facts(input);
    return FixTest(input, facts).new_errors(std::array{Problem{.fix = fix}});
}

void apply_fix(Document& document, const Fix& fix) {
    Transaction edit(document, fix.label);
    fix.apply(edit);
    edit.commit();
}

FixReport fix_all(Document& document, const CheckInput& input) {
    const CheckInput current{document.level(), input.rules, input.pack,    input.project,
                             input.file,       {},          input.unsaved, input.quick};
    const ProjectFacts facts = read_project_facts(current);
    const FixTest fix_test(current, facts);
    FixReport report;
    Transaction edit(document, "Fix problems");
    for (int round = 0; round < kFixRounds; ++round) {
        std::vector<Problem> problems = check_level(current, facts);
        std::erase_if(problems, [](const Problem& problem) {
            return !problem.fix || problem.fix->manual || problem.muted;
        });
        const std::size_t fixed_before = report.fixed.size();
        report.skipped.clear();
        if (!problems.empty()) apply_harmless(problems, fix_test, document, edit, report);
        if (report.fixed.size() == fixed_before) break;
    }
    edit.commit();
    return report;
}

}  // namespace earshot
