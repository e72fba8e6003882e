#include "editor/project/project_scanner.h"

#include <gtest/gtest.h>

#include <semaphore>

#include "tests/projects/game_folder.h"

namespace earshot {
namespace {

TEST(ProjectScanner, FindsAndCountsLevelsInTheBackground) {
    const GameFolder game;
    const Project project{game.assets, game.rules(), std::make_shared<const AssetPack>()};
    std::counting_semaphore<> woken(0);
    ProjectScanner scanner([&] { woken.release(); });
    const auto finish = [&] {
        for (scanner.update(project); scanner.busy(); scanner.update(project)) woken.acquire();
    };
    scanner.update(project);
    EXPECT_TRUE(scanner.files().empty());
    finish();
    EXPECT_EQ(scanner.files(), (std::vector{game.level("one"), game.level("two"), game.level("three")}));
    EXPECT_EQ(std::pair(scanner.done(), scanner.total()), std::pair(3, 3));

    const SharedPicture thumbnail = scanner.report_of(game.level("one"))->thumbnail;
    std::filesystem::remove(game.level("two"));
    scanner.poll_files();
    scanner.update(project);
    scanner.invalidate();
    finish();
    EXPECT_EQ(std::pair(scanner.done(), scanner.total()), std::pair(2, 2));
    EXPECT_EQ(scanner.report_of(game.level("two")), nullptr);
    EXPECT_EQ(scanner.report_of(game.level("one"))->thumbnail, thumbnail);
}

}  // namespace
}  // namespace earshot
