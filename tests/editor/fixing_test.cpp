#include "editor/analysis/checks/checks.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using Fixing = EditorTest;

TEST_F(Fixing, AFixThatWouldCauseAnErrorAsksFirstAndFixAllSkipsIt) {
    const Path file = home / "sealed.earshot";
    ASSERT_TRUE(write_level(sketch({"############", "#@.....#..e#", "##X#########"}), file));
    ASSERT_TRUE(editor.open(file));
    run("map.fix_all");
    EXPECT_TRUE(level().settings.objectives.empty());
    EXPECT_THAT(toast(), testing::HasSubstr("Skipped 1"));

    const std::vector<Problem> problems = check_level(tab().check_input());
    const Fix fix = *std::ranges::find(problems, "no-objective", &Problem::rule)->fix;
    editing.apply_fix_or_ask(fix);
    EXPECT_THAT(dialogs.prompts().at(0).details, testing::Contains(testing::HasSubstr("cannot be finished")));
    choose("Cancel");
    EXPECT_TRUE(level().settings.objectives.empty());
    editing.apply_fix_or_ask(fix);
    choose("Apply anyway");
    EXPECT_EQ(level().settings.objectives.size(), 1U);
}

TEST_F(EditorTest, TheVerdictOfAHalfMergedLevelNamesItsConflicts) {
    Level merged = sketch({"#####", "#@.eX", "#####"});
    merged.entities.add(EntityKind::Conflict, {.at = {2.5, 1.5}, .text = "Both"});
    open_plain(merged);
    wait_until([this] { return tab().checks.verdict().has_value(); });
    EXPECT_EQ(describe(*tab().checks.verdict()), "unknown: the level has merge conflicts to resolve");
}

}  // namespace
}  // namespace earshot
