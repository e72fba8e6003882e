#include "editor/analysis/queries/exposure.h"
#include "editor/analysis/queries/hearing.h"
#include "editor/analysis/queries/sight_sweep.h"
#include "editor/analysis/queries/walker.h"
#include "editor/drawing/overlays/overlay_result.h"
#include "editor/drawing/overlays/overlays.h"
#include "runtime/sim/loadout.h"
#include "runtime/world/sight.h"
#include "tests/overlays/fixtures.h"

// What the overlays say, held against what then happens in the simulation.

namespace earshot {
namespace {

/// The enemies that an overlay rings for a probe at the player start.
std::vector<int> ringed_by(const Level& level, const std::string& overlay, const std::string& weapon = {},
                           std::optional<Colour> colour = {}) {
    const Overlays overlays =
        compute_overlays(level, pack_rules(), {{overlay}, level.player().at, {}, weapon}).value();
    const OverlayResult* result =
        overlays.overlay_result(overlay == "noise" ? Overlay::Noise : Overlay::Sight);
    std::vector<int> ringed;
    for (int i = 0; std::cmp_less(i, level.enemies().size()); ++i) {
        if (std::ranges::any_of(result->marks, [&](const Mark& mark) {
                return mark.shape == MarkShape::Halo && mark.at == level.enemies()[i].at &&
                       mark.colour == colour.value_or(mark.colour);
            })) {
            ringed.push_back(i);
        }
    }
    return ringed;
}

template <class Wanted>
std::vector<int> enemies_that(const World& world, Wanted wanted) {
    std::vector<int> found;
    for (int i = 0; std::cmp_less(i, world.enemies.size()); ++i) {
        if (wanted(world.enemies[i])) found.push_back(i);
    }
    return found;
}

void set_hunting(World& world) {
    for (Enemy& enemy : world.enemies) {
        enemy.state = EnemyState::Walk;
        enemy.alert_ticks_left = 1000;
    }
}

EARSHOT_PROPERTY(AgainstPlay, AShotWakesExactlyTheEnemiesThatTheOverlayRings) {
    const Level level = any_peopled_level(8);
    // Cries and bursts are noises of their own, which the overlay does not claim to show.
    Rules rules = pack_rules();
    const int weapon = any_between(0, static_cast<int>(rules.weapons.size()));
    for (EnemyRules& type : rules.enemies) type.ai.cry_range = 0;
    if (auto& projectile = rules.weapons[weapon].projectile) projectile->noise_range = 0;
    Loadout loadout = full_loadout(rules);
    loadout.held = loadout.wanted = weapon;
    World world = settled_world(level, rules, {.loadout = loadout});
    tick(world, {.fire = true});
    RC_ASSERT(world.players[0].shots == 1);
    // Those who see the player take no step in the tick in which they notice.
    const auto alerted = enemies_that(world, [](const Enemy& enemy) { return enemy.alert_ticks_left > 0; });
    RC_ASSERT(ringed_by(level, "noise", rules.weapons[weapon].name) == alerted);

    const AnalysisScene scene = make_scene(level, rules);
    const int range = rules.weapons[weapon].noise_range;
    RC_ASSERT(std::cmp_equal(count_woken(scene, range)[level.player().cell()], alerted.size()));
    for (int enemy = 0; enemy < scene.enemy_count(); ++enemy) {
        RC_ASSERT(hearing_of(scene, enemy, range).steps_to(level.player().cell()).has_value() ==
                  std::ranges::binary_search(alerted, enemy));
    }
}

EARSHOT_PROPERTY(AgainstPlay, ExactlyTheEnemiesThatTheOverlayRingsSeeAndNoticeThePlayer) {
    const Level level = any_peopled_level(8);
    World world = settled_world(level, pack_rules());
    tick(world);
    RC_ASSERT(ringed_by(level, "sight") ==
              enemies_that(world, [](const Enemy& enemy) { return enemy.sees_player; }));
    RC_ASSERT(ringed_by(level, "sight", "", palette::kVermilion) ==
              enemies_that(world, [](const Enemy& enemy) { return enemy.engaged(); }));
}

EARSHOT_PROPERTY(AgainstPlay, AnEnemysFirstRouteIsTheOneShown) {
    Level level = any_peopled_level(1);
    RC_PRE(!level.enemies().empty());
    for (int i = 0; i < 3; ++i)
        level.entities.add(EntityKind::Lamp,
                           {.type = "green_light", .at = centre_of(any_cell(level.tiles.size()))});
    const std::vector<GroupRoute> shown = plan_group(make_scene(level, pack_rules()), {0}, level.player().at);
    World world = settled_world(level, pack_rules());
    set_hunting(world);
    tick(world);
    const Enemy& enemy = world.enemies[0];
    if (shown.empty()) {
        RC_ASSERT(enemy.route.size == 0);
        return;
    }
    const std::vector<SubCell>& steps = shown[0].route.steps;
    RC_ASSERT(enemy.goal == shown[0].goal);
    if (steps.empty()) {
        // With no way it stands, or gives up the hunt and its route.
        const RouteHead standing{{sub_cell_of(level.enemies()[0].at)}, 1};
        RC_ASSERT(enemy.route == (enemy.calm() ? RouteHead{} : standing));
        return;
    }
    RC_ASSERT(std::ranges::equal(
        enemy.route.view(),
        std::span(steps).subspan(1, std::min<std::size_t>(steps.size() - 1, kCrowdedSteps))));
}

std::vector<std::string> two_ways() {
    return {"#############",  //
            "#...........#",  //
            "#e.########.#",  //
            "#e.########@#",  //
            "#e.########.#",  //
            "#...........#",  //
            "#############"};
}

TEST(AgainstPlay, AGroupSplitsAsShown) {
    const Level level = sketch(two_ways());
    const std::vector<GroupRoute> shown =
        plan_group(make_scene(level, pack_rules()), {0, 1, 2}, level.player().at);
    World world = start_world(level, pack_rules());
    set_hunting(world);
    tick(world);
    ASSERT_EQ(shown.size(), 3U);
    for (const GroupRoute& member : shown)
        EXPECT_TRUE(std::ranges::equal(world.enemies[member.enemy].route.view(),
                                       std::span(member.route.steps).subspan(1, kCrowdedSteps)));
    EXPECT_LT(shown[0].route.steps[12].y, 4);
    EXPECT_GE(shown[2].route.steps[12].y, 10);
}

TEST(AgainstPlay, SecondsToArriveAreWithinAThirtiethOfPlay) {
    for (const char* type : {"soldier", "demon"}) {
        Level level = sketch({"##############",  //
                              "#e...#.......#",  //
                              "#....#..l....#",  //
                              "#....D.......#",  //
                              "#....#....####",  //
                              "######....D.@#",  //
                              "##############"});
        level.entities.of(EntityKind::Enemy)[0].type = type;
        // An enemy that never fires walks right up.
        Rules rules = pack_rules();
        for (EnemyRules& enemy : rules.enemies) enemy.weapon.range = enemy.ai.near = enemy.ai.far = 0;
        const AnalysisScene scene = make_scene(level, rules);
        PathSearch search;
        const Vec2 goal = level.player().at;
        const double shown =
            Walker(scene).walk(0, route_of_enemy(scene.world, search, 0, goal), goal).seconds();

        World world = start_world(level, rules);
        set_hunting(world);
        while (distance(world.enemies[0].pose.at, goal) > 0.5 && world.now() < 2000) tick(world);
        EXPECT_NEAR(shown, seconds_of(world.now()), shown / 30) << type;
    }
}

TEST(AgainstPlay, AnEnemyThatIsShownStuckAtAGapNeverArrives) {
    const Level level = sketch({"########", "#...#..#", "#.d...@#", "#...#..#", "########"});
    Rules rules = pack_rules();
    for (EnemyRules& enemy : rules.enemies) enemy.radius = 0.6;
    const AnalysisScene scene = make_scene(level, rules);
    PathSearch search;
    const Walk walk = Walker(scene).walk(0, route_of_enemy(scene.world, search, 0, {6.5, 2.5}), {6.5, 2.5});
    EXPECT_FALSE(walk.arrives);

    World world = start_world(level, rules);
    set_hunting(world);
    for (int i = 0; i < 15 * kTicksPerSecond; ++i) tick(world);
    EXPECT_EQ(cell_of(world.enemies[0].pose.at), cell_of(walk.way.back().at));
}

TEST(AgainstPlay, AnEnemyGivesUpWhereItIsShownTo) {
    const Level level = sketch({"##########################",  //
                                "#e.......................#",  //
                                "########################@#",  //
                                "##########################"});
    const AnalysisScene scene = make_scene(level, pack_rules());
    PathSearch search;
    const Vec2 goal = level.player().at;
    const HuntResult hunt = simulate_hunt(
        scene, 0, Walker(scene).walk(0, route_of_enemy(scene.world, search, 0, goal), goal).way, goal);
    ASSERT_TRUE(hunt.gives_up);

    World world = start_world(level, pack_rules());
    world.enemies[0].alert_ticks_left = ticks_of(scene.type_of(0).ai.alert_seconds);
    for (int i = 0; i < 12 * kTicksPerSecond; ++i) tick(world);
    EXPECT_TRUE(world.enemies[0].calm());
    EXPECT_LT(distance(world.enemies[0].pose.at, hunt.gives_up->at), 1.1);
}

TEST(AgainstPlay, DamageASecondIsWhatAStandingPlayerTakes) {
    const std::vector<std::string> one{"#######", "#e..@.#", "#######"};
    const std::vector<std::string> eight{"#########", "#e..e..e#", "#.......#", "#.......#", "#e..@..e#",
                                         "#.......#", "#.......#", "#e..e..e#", "#########"};
    for (const auto& lines : {one, eight}) {
        const Level level = sketch(lines);
        Rules rules = pack_rules();
        for (EnemyRules& enemy : rules.enemies) enemy.speed = 0;
        const AnalysisScene scene = make_scene(level, rules);
        const double shown = incoming_damage(scene, scene.standing_enemies())[level.player().cell()];

        constexpr int kSeconds = 35;
        World world = start_world(level, rules);
        for (int i = 0; i < kSeconds * kTicksPerSecond; ++i) {
            world.players[0].health = kFullHealth;
            tick(world);
        }
        EXPECT_NEAR(shown, world.players[0].damage_taken / kSeconds, shown / 10) << level.enemies().size();
    }
}

TEST(AgainstPlay, TheAlarmSpreadsToThoseItNames) {
    const Level level = sketch({"##############################",  //
                                "#@.......e.....#.............#",  //
                                "##############e#e............#",  //
                                "##############################"});
    const AlarmChain chain = estimate_alarm(make_scene(level, pack_rules()), level.player().at, 10);
    ASSERT_EQ(chain.links.size(), 2U);
    EXPECT_EQ(chain.links[0].wave, 0);
    EXPECT_EQ(std::tuple(chain.links[1].enemy, chain.links[1].by, chain.links[1].wave), std::tuple(1, 0, 1));

    World world = start_world(level, pack_rules(), {.start = Pose{level.player().at, 3.14}});
    tick(world, {.fire = true});
    while (world.enemies[1].calm() && world.now() < 600) tick(world);
    EXPECT_NEAR(seconds_of(world.now()), chain.links[1].seconds, 1.5);
    EXPECT_TRUE(world.enemies[2].calm());
}

Vec2 any_eye(Cell size) {
    const int steps = std::array{1, 2, 4, 97}[any_between(0, 4)];
    return corner_of(any_cell(size * steps)) / steps;
}

EARSHOT_PROPERTY(SightSweep, FindsEachCellThatTheRuntimeSeesOnce) {
    const Terrain terrain(any_level());
    std::vector<Cell> swept;
    for (int tries = 0; tries < 8; ++tries) {
        const Vec2 eye = any_eye(terrain.size());
        const int reach = any_between(1, 20);
        find_cells_in_sight(terrain, eye, reach, swept);
        std::vector<Cell> seen;
        for_each_cell(spanning(cell_of(eye) - Cell{reach, reach}, cell_of(eye) + Cell{reach, reach}),
                      [&](Cell cell) {
                          if (terrain.contains(cell) && sees(terrain, eye, centre_of(cell)))
                              seen.push_back(cell);
                      });
        std::ranges::sort(swept);
        std::ranges::sort(seen);
        RC_ASSERT(swept == seen);
    }
}

EARSHOT_PROPERTY(SightSweep, AnAreaAgreesWithTheRuntimeAtEverySample) {
    const Terrain terrain(any_level());
    const Vec2 eye = any_eye(terrain.size());
    const int samples = any_between(1, 5);
    const SightArea area = find_sight_area(terrain, eye, kUnlimitedReach, samples);
    int wrong = 0;
    for_each_cell({{}, terrain.size() * samples}, [&](Cell sample) {
        if (area.sees_sample(sample) != sees(terrain, eye, centre_of_sample(sample, samples))) ++wrong;
    });
    RC_ASSERT(wrong == 0);
}

}  // namespace
}  // namespace earshot
