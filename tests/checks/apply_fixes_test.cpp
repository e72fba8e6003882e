#include "editor/analysis/checks/apply_fixes.h"

#include <gmock/gmock.h>

#include "editor/analysis/checks/checks.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// It has no objective, and "kill everything" could not be met.
Level level_with_a_sealed_enemy() {
    // clang-format off
    return sketch({"##############",
                   "#.......#....#",
                   "#.@..m..#..e.#",
                   "#....a..#....#",
                   "#.......######",
                   "##X#.#########"});
    // clang-format on
}

Level level_with_a_pinned_shot(std::string weapon) {
    Level level = sketch({"############", "#@.......e.X", "############"});
    level.settings.pinned = {{Promise::MustWake, Vec2{6.5, 1.5}, level.enemies()[0].id, std::move(weapon)}};
    return level;
}

std::vector<std::string> error_rules(const Level& level) {
    std::vector<std::string> rules;
    for (const Problem& problem : check_level({level, pack_rules()})) {
        if (problem.severity == Severity::Error) rules.push_back(problem.rule);
    }
    return rules;
}

TEST(FixAll, SkipsAFixThatWouldMakeTheLevelUnfinishableAndAppliesTheRest) {
    Document document(level_with_a_sealed_enemy());
    const CheckInput input{document.level(), pack_rules()};
    ASSERT_THAT(error_rules(document.level()), testing::IsEmpty());
    const FixReport report = fix_all(document, input);
    EXPECT_THAT(error_rules(document.level()), testing::IsEmpty());
    EXPECT_TRUE(document.level().settings.objectives.empty());
    EXPECT_TRUE(is_wall(document.level().tiles[{4, 5}]));
    ASSERT_EQ(report.skipped.size(), 1U);
    EXPECT_EQ(report.skipped[0].problem.rule, "no-objective");
    EXPECT_THAT(errors_caused_by(*report.skipped[0].problem.fix, input), testing::Not(testing::IsEmpty()));
}

TEST(FixAll, DoesNotTradeOneBrokenPinnedCheckForAnother) {
    Level level = sketch({"#####.######", "#@.......e.X", "############"});
    const Vec2 inside{5.5, 1.5};
    level.settings.pinned = {{Promise::MustNotSee, inside, Vec2{5.5, 0.5}},
                             {Promise::MustSee, inside, Vec2{5.5, 0.25}}};
    Document document(level);
    fix_all(document, {document.level(), pack_rules()});
    EXPECT_EQ((document.level().tiles[{5, 0}]), Tile::Floor);
}

TEST(FixAll, CorrectsTheWeaponOfAPinnedCheck) {
    Document document(level_with_a_pinned_shot("pistl"));
    fix_all(document, {document.level(), pack_rules()});
    EXPECT_EQ(document.level().settings.pinned, level_with_a_pinned_shot("pistol").settings.pinned);
}

TEST(FixAll, NeverDeletesAPinnedCheck) {
    Level level = level_with_a_pinned_shot("longbow");
    // Enough for some to be summed up.
    level.settings.pinned.resize(Findings::kListed + 5, {Promise::MustSee, Vec2{1.5, 1.5},
                                                         EntityId{EntityKind::Enemy, kDeletedSerial}});
    Document document(level);
    fix_all(document, {document.level(), pack_rules()});
    EXPECT_EQ(document.level().settings.pinned, level.settings.pinned);
}

}  // namespace
}  // namespace earshot
