#include "editor/project/survey.h"

#include <gtest/gtest.h>

#include <semaphore>

#include "tests/projects/game_folder.h"

namespace earshot {
namespace {

TEST(ProjectSurvey, FindsAndCountsLevelsInTheBackground) {
    const GameFolder game;
    const Project project{game.assets, game.rules(), std::make_shared<const AssetPack>()};
    std::counting_semaphore<> woken(0);
    ProjectSurvey survey([&] { woken.release(); });
    const auto finish = [&] {
        for (survey.update(project); survey.busy(); survey.update(project)) woken.acquire();
    };
    survey.update(project);
    EXPECT_TRUE(survey.files().empty());
    finish();
    EXPECT_EQ(survey.files(), (std::vector{game.level("one"), game.level("two"), game.level("three")}));
    EXPECT_EQ(std::pair(survey.done(), survey.total()), std::pair(3, 3));

    const SharedPicture thumbnail = survey.report_of(game.level("one"))->thumbnail;
    std::filesystem::remove(game.level("two"));
    survey.look_at_disk();
    survey.update(project);
    survey.invalidate();
    finish();
    EXPECT_EQ(std::pair(survey.done(), survey.total()), std::pair(2, 2));
    EXPECT_EQ(survey.report_of(game.level("two")), nullptr);
    EXPECT_EQ(survey.report_of(game.level("one"))->thumbnail, thumbnail);
}

}  // namespace
}  // namespace earshot
