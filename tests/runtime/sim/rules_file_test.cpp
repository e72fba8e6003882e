#include <gmock/gmock.h>

#include "tests/runtime/sim/scene.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

TEST(RulesFile, TheBuiltInFiguresAreTheGames) {
    EARSHOT_NEEDS_GAME_ASSETS();
    const Rules game = read_rules(game_assets_folder() / "levels/config.json").value();
    const Rules& ours = pack_rules();
    EXPECT_EQ(game.campaign.levels().size(), 15);
    EXPECT_EQ(game.player, ours.player);
    EXPECT_EQ(game.lamp, ours.lamp);
    EXPECT_EQ(game.enemies, ours.enemies);
    EXPECT_THAT(game.pickups, testing::UnorderedElementsAreArray(ours.pickups));
    std::vector<WeaponRules> weapons = game.weapons;
    for (WeaponRules& weapon : weapons) weapon.label = ours.weapon(weapon.name)->label;
    EXPECT_EQ(weapons, ours.weapons);
    std::vector<Difficulty> difficulties = game.difficulties;
    for (Difficulty& difficulty : difficulties)
        difficulty.description = ours.difficulty(difficulty.name)->description;
    EXPECT_EQ(difficulties, ours.difficulties);
}

TEST(RulesFile, ARefusalNamesTheLineAndTheKey) {
    const std::string good = read_file(source_folder() / "assets/pack/levels/config.json").value();
    const std::vector<std::array<std::string, 3>> faults{
        {R"("t_speed": 2.0)", R"("t_speed": 0)", "player_config.t_speed"},
        {R"("t_speed": 0.8)", R"("t_speed": -1)", "config_enemy.soldier.t_speed"},
        {R"("speed": 10)", R"("speed": 1e300)", "weapons[5].projectile.speed"},
        {R"("pellets": 7)", R"("pellets": 1000000000)", "weapons[2].pellets"},
        {R"("noise_range": 10)", R"("noise_range": 1e18)", "weapons[0].noise_range"},
        {R"("range": 10)", R"("range": 0)", "weapons[0].range"},
        {R"("ammo": 8)", R"("ammo": 8.5)", "weapons[0].ammo"},
        {"[18, 6]", "[18]", "weapons[0].damage"},
        {R"("linear")", R"("cubic")", "weapons[0].falloff"},
        {R"("sound": "pistol")", R"("sound": "bang")", "weapons[0].sound"},
        {R"("weapons": [)", R"("weapons": [{}, {},)", "weapons"},
        {"[2.5, 4.5]", "[4.5, 2.5]", "config_enemy.soldier.ai.range"},
        {R"("drops": [)", R"("drops": [{}, {}, {},)", "config_enemy.soldier.drops"},
        {R"("chance": 0.75)", R"("chance": 2)", "config_enemy.soldier.drops[0].chance"},
        {R"("normal")", R"("usual")", "difficulties"},
        {R"("health": 25)", R"("health": 0)", "pickups.medkit"},
        {R"("key": "gold")", R"("key": "red")", "pickups.gold_key.key"},
        {R"("weapon": "mp5")", R"("weapon": "bow")", "pickups.mp5.weapon"},
        {R"("menu_music": "menu")", R"("gun_race": ["bow"])", "gun_race[0]"},
        {R"("menu_music": "menu")", R"("campaign": {"chapters": []})", "campaign.chapters"},
        {R"("menu_music": "menu")", R"("menu_music": null)", "menu_music"},
        {R"("levels")", R"("stages")", "levels"},
        {R"("benchmark_level")", R"("other")", "benchmark_level"}};
    for (const auto& [from, to, key] : faults) {
        const Result<Rules> rules =
            parse_rules(std::string(good).replace(good.find(from), from.size(), to), "c.json");
        ASSERT_FALSE(rules) << to;
        EXPECT_THAT(rules.error().place,
                    testing::AllOf(testing::StartsWith("line "), testing::EndsWith(", " + key)));
    }
}

}  // namespace
}  // namespace earshot
