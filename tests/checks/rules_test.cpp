#include <gmock/gmock.h>

#include "editor/analysis/checks/apply_fixes.h"
#include "formats/level_json/level_json.h"
#include "tests/checks/rule_cases.h"

namespace earshot {
namespace {

RuleScope scope_of(std::string_view rule) {
    return std::ranges::find(check_rules(), rule, &CheckRule::name)->scope;
}

using testing::IsEmpty;

Scene scene_of(const RuleCase& tried, bool bad) {
    Scene scene{scope_of(tried.rule) == RuleScope::Arena ? clean_arena() : clean_level()};
    tried.make(scene, bad);
    return scene;
}

CheckInput input_of(const Scene& scene, const Level& level) {
    return {level, scene.rules, nullptr, scene.project, scene.file, scene.remarks};
}

std::vector<Problem> problems_of(const Scene& scene, const Level& level, std::string_view rule) {
    const CheckInput input = input_of(scene, level);
    return of_rule(scope_of(rule) == RuleScope::Verdict ? judge_level(input, scene.facts, nullptr).problems
                                                        : check_level(input, scene.facts),
                   rule);
}

class EachRule : public testing::TestWithParam<RuleCase> {};

TEST_P(EachRule, TripsSparesTheNearMissAndFixesUndoably) {
    const RuleCase& tried = GetParam();
    const Scene near_miss = scene_of(tried, false);
    EXPECT_THAT(lines_of(problems_of(near_miss, near_miss.level, tried.rule)), IsEmpty());

    const Scene scene = scene_of(tried, true);
    const std::vector<Problem> problems = problems_of(scene, scene.level, tried.rule);
    ASSERT_FALSE(problems.empty());
    const bool refusal = scope_of(tried.rule) == RuleScope::Refusal;
    EXPECT_EQ(problems.front().blocks_export, refusal);
    EXPECT_EQ(of_rule(export_refusals(input_of(scene, scene.level)), tried.rule).empty(), !refusal);
    if (tried.rule == "json-depth") {
        EXPECT_EQ(write_level_object(scene.level).depth(), 9);
    }

    ASSERT_EQ(problems.front().fix.has_value(), tried.fix_kind == FixKind::ByFix);
    if (tried.fix_kind == FixKind::ByHand) return;
    Document document(scene.level);
    const Level before = document.level();
    apply_fix(document, *problems.front().fix);
    EXPECT_THAT(lines_of(problems_of(scene, document.level(), tried.rule)), IsEmpty());
    document.undo();
    EXPECT_TRUE(document.level() == before);
}

INSTANTIATE_TEST_SUITE_P(Cases, EachRule, testing::ValuesIn(rule_cases()), [](const auto& tried) {
    std::string name = tried.param.rule + "_" + tried.param.name;
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST(RuleList, TheLevelsThatCasesStartFromAreClean) {
    EXPECT_THAT(lines_of(check_level({clean_level(), pack_rules()})), IsEmpty());
    EXPECT_THAT(lines_of(check_level({clean_arena(), pack_rules()})), IsEmpty());
}

TEST(RuleList, EveryRuleHasACaseAndARowInTheManual) {
    const std::vector<RuleCase> cases = rule_cases();
    const std::string manual = read_file(source_folder() / "docs/checks.md").value();
    for (const CheckRule& rule : check_rules()) {
        const std::string name(rule.name);
        // Pinned checks are tested with the overlays that make them.
        if (!name.contains("pin")) {
            EXPECT_NE(std::ranges::find(cases, name, &RuleCase::rule), cases.end()) << name;
        }
        EXPECT_TRUE(manual.contains("| `" + name + "` |")) << name;
    }
}

}  // namespace
}  // namespace earshot
