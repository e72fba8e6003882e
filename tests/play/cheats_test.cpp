#include "tests/play/runs.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

World after_ticks(const std::vector<std::string>& lines, int ticks, const Command& command) {
    World world = start_world(sketch(lines), pack_rules());
    for (int i = 0; i < ticks; ++i) tick(world, command);
    return world;
}

TEST(Cheating, GodModeIsShotAtAndTakesNothing) {
    const std::vector<std::string> hall{"######", "#@..e#", "######"};
    EXPECT_LT(after_ticks(hall, 300, {}).players[0].health, kFullHealth);
    const World world = after_ticks(hall, 300, kInGodMode);
    EXPECT_EQ(world.players[0].health, kFullHealth);
    EXPECT_TRUE(world.enemies[0].engaged());
}

TEST(Cheating, NoClipPassesWallsButNotTheEdgeOfTheMap) {
    const std::vector<std::string> cells{"######", "#@#..#", "######"};
    EXPECT_LT(after_ticks(cells, 300, {.forward = 1}).players[0].pose.at.x, 2);
    EXPECT_EQ(after_ticks(cells, 300, {.forward = 1, .cheats = {.no_clip = true}}).players[0].pose.at.x, 5.5);
}

TEST(Cheating, TheUnseenAreStillHeardButNeverAttacked) {
    const std::vector<std::string> hall{"######", "#e..@#", "######"};
    EXPECT_TRUE(after_ticks(hall, 300, {.cheats = {.unseen = true}}).enemies[0].calm());
    const World world = after_ticks(hall, 100, {.fire = true, .cheats = {.unseen = true}});
    EXPECT_TRUE(world.enemies[0].engaged());
    EXPECT_EQ(world.players[0].health, kFullHealth);
}

TEST(Cheating, EndlessAmmunitionFillsTheReserveAndStillNeedsReloading) {
    const std::vector<std::string> hall{"#####", "#@..#", "#X###"};
    const WeaponRules& pistol = pack_rules().weapons[0];
    const Command fire{.fire = true, .cheats = {.endless_ammo = true}};
    const Player player = after_ticks(hall, 600, fire).players[0];
    EXPECT_EQ(player.shots, pistol.magazine);
    EXPECT_EQ(player.loadout.guns[0], (Gun{0, pistol.reserve.max}));
    EXPECT_EQ(player.loadout.guns[1], Gun{});
}

}  // namespace
}  // namespace earshot
