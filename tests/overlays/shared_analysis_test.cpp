#include "editor/analysis/queries/shared_analysis.h"

#include <thread>

#include "tests/overlays/fixtures.h"

namespace earshot {
namespace {

Level level_with_a_pinned_check() {
    Level level = sketch({"########",  //
                          "#@..D.eX",  //
                          "########"});
    level.settings.pinned = {{Promise::MustSee, level.player().id, level.enemies()[0].id}};
    return level;
}

TEST(SharedAnalysis, ThreadsThatAskTogetherGetOneAnswer) {
    const Level level = level_with_a_pinned_check();
    SharedAnalysis analysis;
    std::array<std::shared_ptr<const std::vector<PinnedCheckResult>>, 4> answers;
    {
        std::vector<std::jthread> threads;
        threads.reserve(answers.size());
        for (auto& answer : answers)
            threads.emplace_back([&] { answer = analysis.pinned_checks(level, pack_rules(), {}); });
    }
    EXPECT_THAT(answers, testing::Each(answers.front()));
    EXPECT_EQ(answers.front()->at(0).finding, "the line of sight is blocked at 4,1");
}

TEST(SharedAnalysis, AnAnswerThatWasStoppedIsNotKept) {
    const Level level = level_with_a_pinned_check();
    SharedAnalysis analysis;
    std::stop_source stopped;
    stopped.request_stop();
    EXPECT_TRUE(analysis.pinned_checks(level, pack_rules(), stopped.get_token())->empty());
    EXPECT_FALSE(analysis.progression(level, pack_rules(), {}, true, stopped.get_token())->route);
    EXPECT_EQ(analysis.pinned_checks(level, pack_rules(), {})->size(), 1U);
    EXPECT_TRUE(analysis.progression(level, pack_rules(), {}, true, {})->route);
}

TEST(SharedAnalysis, TheSolverRunsAgainOnlyForARouteOrOtherWeapons) {
    const Level level = level_with_a_pinned_check();
    SharedAnalysis analysis;
    const auto solve = [&](WeaponSet carried, bool with_route) {
        return analysis.progression(level, pack_rules(), carried, with_route, {});
    };
    EXPECT_FALSE(solve({}, false)->route);
    const auto with_route = solve({}, true);
    EXPECT_TRUE(with_route->route);
    EXPECT_EQ(solve({}, false), with_route);
    EXPECT_NE(solve(WeaponSet(2), false), with_route);
}

}  // namespace
}  // namespace earshot
