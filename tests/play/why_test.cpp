#include "editor/play/why.h"
#include "editor/play/timeline.h"
#include "runtime/core/maths.h"
#include "tests/play/runs.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

WhyChain why_of(const LiveRun& run, int enemy, int tick) {
    return ask_why(run.playback.journal(), run.level.enemies()[enemy].id.serial, tick).value();
}

std::vector<std::string> link_texts(const WhyChain& chain) {
    std::vector<std::string> texts;
    std::ranges::transform(chain.links, std::back_inserter(texts), &WhyLink::text);
    return texts;
}

/// Soldier 0 sees the player, and holds the door open. Soldier 1 is round a corner behind it.
LiveRun alarm_through_a_door() {
    Rules rules = pack_rules();
    EnemyRules& soldier = rules.enemies[index_named(rules.enemies, "soldier")];
    soldier.speed = 0.001;
    soldier.weapon.noise_range = 8;
    LiveRun run(sketch({"#########", "#@..eD..#", "#######.#", "#######e#", "#########"}), {}, rules);
    run.play(200, kInGodMode);
    return run;
}

TEST(AskingWhy, FollowsAShotThroughADoorBackToWhoSawThePlayer) {
    LiveRun run = alarm_through_a_door();
    const WhyChain chain = why_of(run, 1, 200);
    EXPECT_THAT(link_texts(chain),
                ElementsAre("heard soldier 0's shot, 5 steps away through the door at 5,1",
                            "soldier 0 opened the door at 5,1", "soldier 0 saw the player, 3.0 cells away"));
    EXPECT_THAT(one_sentence(chain), StartsWith("hunting: heard soldier 0's shot"));

    run.seek(chain.links[0].tick - 1);
    EXPECT_EQ(run.world.enemies[1].alert_ticks_left, 0);
    run.seek(chain.links[0].tick);
    EXPECT_GT(run.world.enemies[1].alert_ticks_left, 0);
    run.seek(chain.links[2].tick);
    EXPECT_EQ(run.world.enemies[0].state, EnemyState::Walk);
    EXPECT_EQ(run.world.enemies[0].state_ticks, 0);
    EXPECT_THAT(link_texts(why_of(run, 1, chain.links[0].tick - 1)),
                ElementsAre("has been in this state since the start"));
}

TEST(AskingWhy, TracesACryToTheHitAndAShotToItsWeapon) {
    const Level level = sketch({"#######", "#@..e.#", "#####.#", "#####e#", "#######"});
    LiveRun loud(level);
    loud.play(5, {.fire = true});
    EXPECT_THAT(link_texts(why_of(loud, 1, 5)),
                ElementsAre("heard the player's shot, 6 steps away", "the player fired the pistol"));

    Rules silenced = pack_rules();
    for (WeaponRules& weapon : silenced.weapons) weapon.noise_range = 0;
    LiveRun quiet(level, {}, silenced);
    quiet.play(5, {.fire = true});
    EXPECT_THAT(link_texts(why_of(quiet, 1, 5)),
                ElementsAre("heard soldier 0's cry, 3 steps away",
                            StartsWith("soldier 0 was hit by the player's pistol")));
}

TEST(AskingWhy, AgreesWithTheWorldAtEveryTick) {
    LiveRun run(skirmish());
    RandomPlayer fidget(4);
    run.play(900, fidget);
    for (int tick = 0; tick <= 900; ++tick) {
        run.seek(tick);
        for (int i = 0; i < 3; ++i) {
            const WhyChain chain = why_of(run, i, tick);
            ASSERT_EQ(chain.state, run.world.enemies[i].state) << tick;
            ASSERT_FALSE(chain.links.empty());
            for (const WhyLink& link : chain.links) {
                ASSERT_LE(link.tick, tick);
                ASSERT_TRUE(!link.way || std::ssize(link.way->cells) == link.way->steps + 1) << link.text;
            }
        }
    }
}

TEST(AskingWhy, SaysWhatHidesThePlayerAndWhereTheEnemyIsGoing) {
    LiveRun run(sketch({"#######", "#@.#.e#", "#.....#", "#######"}));
    run.play(10, {.fire = true});
    const Enemy& enemy = run.world.enemies[0];
    std::map<std::string_view, std::string> facts;
    for (const EnemyFact& fact : facts_about(run.world, enemy)) facts[fact.label] = fact.text;
    EXPECT_EQ(facts["Sight"], "The wall at 3,1 hides the player");
    EXPECT_THAT(facts["Alert"], StartsWith("9.85 s"));
    EXPECT_THAT(facts["Route"], StartsWith("To 1.5,1.5"));
    EXPECT_EQ(cell_of(route_ahead(enemy).back()), (Cell{1, 1}));
}

TEST(TheTimeline, SnapsToAMarkAndZoomsAboutThePointer) {
    const LiveRun run = alarm_through_a_door();
    const int alert = run.playback.journal().track(Track::Alerts).at(1).tick;
    TimelineView view;
    view.place({{0, 0}, {1000, 200}}, 1, run.playback);
    const TimelineSpot spot =
        spot_at(view, run.playback, {view.x_of(alert) + 3, view.track_row(Track::Alerts).centre().y});
    EXPECT_EQ(spot.tick, alert);
    EXPECT_EQ(spot.enemy, run.level.enemies()[1].id.serial);
    EXPECT_THAT(spot.text, HasSubstr("Soldier 1 heard soldier 0's shot"));
    EXPECT_EQ(next_event(run.playback, 0, true, spot.enemy), alert);
    EXPECT_EQ(next_event(run.playback, alert, false, spot.enemy), 0);

    const double x = view.x_of(alert);
    const double density = view.pixels_a_tick();
    view.zoom_at(x, 4);
    EXPECT_NEAR(view.x_of(alert), x, 1e-6);
    EXPECT_NEAR(view.pixels_a_tick(), 4 * density, 1e-6);
}

PlayComparer rerun_of(const LiveRun& run) {
    PlayComparer comparer = PlayComparer::begin(run.playback.runner.recording, run.edited()).value();
    EXPECT_TRUE(comparer.advance().value());
    EXPECT_TRUE(rerun(comparer.changed.replay)->matches);
    return comparer;
}

TEST(Rerunning, FindsTheTickAtWhichANewWallStopsThePlayer) {
    LiveRun run(sketch({"##########", "#@.......#", "##########"}));
    run.play(150, {.forward = 1});
    EXPECT_FALSE(rerun_of(run).comparison.first);

    run.level.tiles[{5, 1}] = Tile::Brick;
    const PlayerRules& player = pack_rules().player;
    const int steps_that_fit = static_cast<int>((5 - player.radius() - 1.5) / (player.speed * kTickSeconds));
    const PlayDifference first = rerun_of(run).comparison.first.value();
    EXPECT_EQ(first.tick, steps_that_fit + 1);
    EXPECT_THAT(first.text, StartsWith("The player is at"));
}

TEST(Rerunning, AnEnemyThatWasMovedOrRemovedCountsFromWhenItActsOtherwise) {
    LiveRun run(sketch({"######", "#@...#", "####.#", "#.e..#", "######"}), {.walk_empty_level = true});
    run.play(30);
    run.play(100, {.fire = true, .cheats = {.god = true}});
    run.enemy(0).at = {3.5, 3.5};
    ASSERT_GT(rerun_of(run).comparison.first.value_or(PlayDifference{1000}).tick, 32) << "it wakes as it did";

    run.level.tiles[{4, 2}] = Tile::Brick;
    const PlayComparison walled = rerun_of(run).comparison;
    EXPECT_EQ(walled.first->tick, 32);
    EXPECT_EQ(walled.first->text, "Soldier 0 is on guard, and before was hunting");
    EXPECT_EQ(walled.headlines().size(), 1U);

    run.level.entities.of(EntityKind::Enemy).clear();
    EXPECT_EQ(rerun_of(run).comparison.first->tick, 32);
}

}  // namespace
}  // namespace earshot
