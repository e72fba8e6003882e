#include <fmt/core.h>
#include <rapidcheck/gtest.h>

#include "editor/playtest/runs/findings.h"
#include "editor/playtest/runs/run_log.h"
#include "formats/model/flood_fill.h"
#include "tests/bots/fixtures.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Encounters encounters_of(const Level& level) {
    return find_encounters(level, pack_rules(), find_rooms(level.tiles));
}

PacingFindings pacing_of(const PreparedLevel& prepared, int runs) {
    return summarise_pacing(prepared, play_batch(prepared, {1, runs, 1}).value());
}

/// A person who walks one cell a tick along a line, to each x in turn.
PlaytestResults walk_along(const Level& level, const std::vector<int>& turns) {
    const PreparedLevel prepared = prepared_on(level);
    World world = start_world(prepared.level, prepared.rules, {.walk_empty_level = true});
    RunLog log(prepared);
    log.observe(world);
    Vec2& at = world.players[0].pose.at;
    for (const int x : turns) {
        while (cell_of(at).x != x) {
            at.x += cell_of(at).x < x ? 1 : -1;
            tick(world);
            log.observe(world);
        }
    }
    return log.finish({});
}

Level passage(const std::string& line) {
    return sketch({std::string(line.size(), '#'), line, std::string(line.size(), '#')});
}

TEST(Encounters, DoorsPartThemAndRoomsHoldThemTogether) {
    const Level level = sketch({"################################", "#e.........e#e.#################",
                                "#@..........D.......e.......e..#", "#...........#..#################",
                                "################################"});
    EXPECT_THAT(encounters_of(level).enemies,
                ElementsAre(ElementsAre(0, 1), ElementsAre(2), ElementsAre(3), ElementsAre(4)));
}

RC_GTEST_PROP(Encounters, AreThoseOfAWalkFromEachEnemy, ()) {
    std::vector<std::string> lines(7, std::string(26, '.'));
    for (std::string& line : lines) {
        for (char& letter : line)
            letter = *rc::gen::weightedElement<char>({{30, '.'}, {9, '#'}, {1, 'D'}, {2, 'e'}});
    }
    const Level level = sketch(lines);
    const Rooms rooms = find_rooms(level.tiles);
    const auto steps_from = [&](Cell post, bool in_room) {
        Grid<int> steps(level.tiles.size(), 1000);
        steps[post] = 0;
        flood_from({post}, [&](Cell cell, Cell from) {
            if (tile_at(level.tiles, cell) != Tile::Floor || steps[cell] < 1000) return false;
            if (in_room && (rooms.at(cell) == kNoRoom || rooms.at(cell) != rooms.at(post))) return false;
            steps[cell] = steps[from] + 1;
            return true;
        });
        return steps;
    };
    std::vector<int> group(level.enemies().size());
    for (std::size_t a = 0; a < group.size(); ++a) {
        group[a] = static_cast<int>(a);
        const Grid<int> anywhere = steps_from(level.enemies()[a].cell(), false);
        const Grid<int> inside = steps_from(level.enemies()[a].cell(), true);
        for (std::size_t b = 0; b < a; ++b) {
            const Cell post = level.enemies()[b].cell();
            if (anywhere[post] <= kNeighbourSteps || inside[post] <= kRoommateSteps)
                std::ranges::replace(group, int{group[b]}, int{group[a]});
        }
    }
    const std::vector<int> found = encounters_of(level).of_enemy;
    for (std::size_t a = 0; a < group.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) RC_ASSERT((found[a] == found[b]) == (group[a] == group[b]));
    }
}

TEST(Pacing, EncountersComeInRouteOrderUnderTheirNames) {
    Level level =
        sketch({"##################", "#...#..#...#.....#", "X.e.G@.D.e.D..e.g#", "#...#..#...#.....#",
                "##################", "#e.###############", "##################"});
    level.entities.add(EntityKind::Room, {.at = {9.5, 1.5}, .name = "Guardroom"});
    level.entities.of(EntityKind::Enemy)[2].name = "Warden";
    const PacingFindings pacing = pacing_of(prepared_on(level, {BotStyle::Careful, "easy", only("mp5")}), 2);
    ASSERT_EQ(pacing.encounters.size(), 4);
    std::vector<std::string> names;
    names.reserve(pacing.encounters.size());
    for (const EncounterFindings& encounter : pacing.encounters)
        names.push_back(fmt::format("{} {}: {} reached, {} skipped", encounter.enemies.at(0), encounter.name,
                                    encounter.totals.reached, encounter.totals.skipped));
    EXPECT_THAT(names, ElementsAre("1 Guardroom: 2 reached, 0 skipped", "2 Warden: 2 reached, 0 skipped",
                                   "0 soldier: 2 reached, 0 skipped", "3 soldier: 0 reached, 2 skipped"));
    EXPECT_EQ(pacing.encounters[0].health, 100);
    ASSERT_EQ(pacing.curve.keys.size(), 1);
    EXPECT_GT(pacing.curve.sample_at(pacing.curve.keys[0].second).at.x, 11);
    // The warden stands before the key, the exit's guard after it, and nobody comes near the last.
    ASSERT_EQ(pacing.curve.encounters.size(), 3);
    EXPECT_LT(pacing.curve.encounters[0], pacing.curve.encounters[1]);
    EXPECT_LT(pacing.curve.encounters[1], pacing.curve.keys[0].second);
    EXPECT_GT(pacing.curve.encounters[2], pacing.curve.keys[0].second);
}

TEST(Pacing, AnEncounterHasTheDamageRoundsAndKillersOfItsRuns) {
    Level level = skirmish();
    for (Entity& enemy : level.entities.of(EntityKind::Enemy))
        enemy.name = fmt::format("Guard {}", enemy.number);
    const PreparedLevel prepared = prepared_on(level, {BotStyle::Rusher, "hard"});
    PlaytestResults results = prepared.empty_results();
    std::map<std::string, int> killers;
    double shots = 0;
    for (const std::uint64_t seed : {1, 2, 3}) {
        Replay replay;
        add_results(results, play_run(prepared, seed, &replay).value());
        shots += results.runs.back().shots;
        rerun(replay, [&](const World& world, const Command&) {
            for (const Event& event : world.events) {
                if (event.kind == EventKind::PlayerDied) ++killers[level.enemies()[event.other.index].name];
            }
        }).value();
    }
    ASSERT_FALSE(killers.empty());
    const EncounterFindings encounter = summarise_pacing(prepared, results).encounters.at(0);
    EXPECT_THAT(encounter.enemies, ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(encounter.totals.deaths, results.count(ReplayEnding::Died));
    EXPECT_NEAR(encounter.damage, mean_of(damage_by_run(results)), 0.2);
    EXPECT_DOUBLE_EQ(encounter.rounds, shots / 3);
    std::map<std::string, int> named;
    for (const EncounterKiller& killer : encounter.killers) named[killer.name] = killer.deaths;
    EXPECT_EQ(named, killers);
    EXPECT_THAT(summarise_pacing(prepared, results).encounter_table.rows.at(0).notes,
                ElementsAre(HasSubstr("Killed by " + encounter.killers.at(0).name + " at ")));
}

TEST(Pacing, APinnedAmbushFiresWhenItsEnemyWakesAsPinned) {
    // The first is shot at, the second hears that round a corner, and the third waits behind a door.
    Level level = with_objective(sketch({"##################", "#@...e..#........#", "######..D....e...#",
                                         "####e...#........#", "##################"}),
                                 kKillAll);
    const auto pin = [&](Promise promise, std::size_t enemy) {
        level.settings.pinned.push_back({promise, level.player().at, level.enemies()[enemy].id, "pistol"});
    };
    pin(Promise::MustWake, 2);
    pin(Promise::MustNotWake, 2);
    pin(Promise::MustNotSee, 0);
    std::map<int, std::int64_t> fired;
    for (const EncounterFindings& encounter :
         pacing_of(prepared_on(level, {BotStyle::Careful, "easy"}), 2).encounters) {
        for (const PinnedAmbush& ambush : encounter.ambushes) fired[ambush.check] = ambush.fired;
    }
    EXPECT_EQ(fired, (std::map<int, std::int64_t>{{0, 2}, {1, 0}, {2, 2}}));
}

TEST(Pacing, TheCurveMarksSpikesAndLongStretches) {
    // Each cell takes 10 s: 40 s of calm, 40 s of fighting with one bad moment, then 20 s of calm.
    const PreparedLevel prepared = prepared_on(passage("#@.........X"));
    PlaytestResults results = prepared.empty_results();
    constexpr std::int64_t kTicks = 600;
    for (int x = 1; x <= 10; ++x) {
        const std::int64_t enemies = x == 7 ? 4 : static_cast<int>(x >= 5 && x <= 8);
        results.pacing.places[{{x, 1}}] = {1, kTicks, enemies > 0 ? kTicks : 0, enemies * kTicks,
                                           x == 7 ? 50 * kHeatPerHealth : 0};
    }
    std::vector<std::string> stretches;
    for (const IntensityStretch& stretch : intensity_curve(RouteOrder(prepared), results).stretches)
        stretches.push_back(fmt::format("{} from {:.0f} to {:.0f} at {}, {:.1f}", name_of(stretch.kind),
                                        stretch.from, stretch.to, stretch.at.x, stretch.peak));
    EXPECT_THAT(stretches,
                ElementsAre("no action from 0 to 40 at 3.5, 0.0", "no rest from 40 to 80 at 7.5, 5.0",
                            "spike from 60 to 70 at 7.5, 5.0"));
}

TEST(Wayfinding, TheWayBackIsBacktrackingWithSomethingGainedAndWanderingWithout) {
    const std::string there = "#@" + std::string(19, '.');
    const PlaytestResults with_key = walk_along(passage(there + "g#"), {21, 1});
    const PlaytestResults without = walk_along(passage(there + ".#"), {21, 1});
    // Of the 20 steps back, the first three are on ground that was left only a moment ago.
    EXPECT_EQ(with_key.runs[0].wayfinding, (Wayfinding{{20, std::nullopt, std::nullopt}, 17, 0}));
    EXPECT_EQ(without.runs[0].wayfinding, (Wayfinding{{}, 0, 17}));
    EXPECT_EQ(without.heat.at({5, 1}), (CellHeat{2, 0, 0, 0, 0, 1}));
    EXPECT_EQ(walk_along(passage(there + ".#"), {21}).runs[0].wayfinding, Wayfinding());
}

TEST(Wayfinding, TheExitIsFoundWhenItIsNearAndInSight) {
    const auto found_at = [](const std::string& line) {
        return walk_along(passage(line), {8}).runs[0].wayfinding->found(Landmark::Exit);
    };
    EXPECT_EQ(found_at("#@" + std::string(18, '.') + "X"), 4);
    EXPECT_EQ(found_at("#@........G.X"), std::nullopt);
}

RC_GTEST_PROP(Shards, HoldEachSeedOnceAndDifferByOneRunAtMost, ()) {
    const Batch whole{7, *rc::gen::inRange(1, kMaxRuns)};
    const int count = *rc::gen::inRange(1, 40);
    std::uint64_t next = whole.first_seed;
    for (int index = 1; index <= count; ++index) {
        const Batch part = whole.part({index, count});
        RC_ASSERT(part.first_seed == next);
        RC_ASSERT(part.runs == whole.runs / count || part.runs == whole.runs / count + 1);
        next += part.runs;
    }
    RC_ASSERT(next == whole.first_seed + whole.runs);
}

}  // namespace
}  // namespace earshot
