#include "editor/playtest/suggest/edit_proposer.h"
#include "editor/playtest/suggest/suggestion_text.h"
#include "formats/prefab/instance.h"
#include "tests/bots/fixtures.h"

namespace earshot {
namespace {

using testing::HasSubstr;

SearchInput search_of(Level level, double seconds, int batch_runs = 16) {
    return {.subject = {std::move(level), pack_rules()},
            .bots = {.style = BotStyle::Rusher, .difficulty = "hard"},
            .effort = {.seconds = seconds, .batch_runs = batch_runs, .jobs = 1}};
}

/// Nobody gets out alive.
Level deadly_room() {
    return sketch({"##########", "#@.d..e..#", "#..d..e..#", "#..d..e..#", "##########"});
}

double deaths_in(const SearchInput& input, const ThingEdits& edits, std::uint64_t seed, int runs) {
    const PreparedLevel prepared = prepared_on(with_edits(input.subject.level, edits), input.bots);
    return play_batch(prepared, {seed, runs, 1})->count(ReplayEnding::Died) / static_cast<double>(runs);
}

TEST(Suggestions, BringADeadlyRoomToTheTargetOnOtherSeeds) {
    const SearchInput input = search_of(deadly_room(), 2);
    const Suggestions found = find_suggestions(input, 0).value();
    EXPECT_EQ(found.before.value, 1);
    ASSERT_EQ(found.outcome, SearchOutcome::Reached);
    const Suggestion& first = found.found.at(0);
    EXPECT_LE(deaths_in(input, first.edits, 1, 20), 0.15);
    EXPECT_LT(first.change.high, -0.5);
}

TEST(Suggestions, AreTheSameWithAnyJobsAndAPlaytestOfTheirSeedsGivesTheirRate) {
    SearchInput input = search_of(deadly_room(), 0.4, 4);
    const Suggestions alone = find_suggestions(input, 0.4).value();
    input.effort.jobs = 3;
    EXPECT_EQ(print_json(suggestions_json(find_suggestions(input, 0.4).value())),
              print_json(suggestions_json(alone)));
    const Suggestion& first = alone.found.at(0);
    EXPECT_EQ(deaths_in(input, first.edits, first.first_seed, first.runs), first.death_rate.value);
}

TEST(Suggestions, SaySoWhenNothingCanBeDoneOrNothingIsNeeded) {
    SearchInput input = search_of(sketch({"####", "#@.X", "####"}), 1, 8);
    const Suggestions none = find_suggestions(input, 0.5).value();
    EXPECT_EQ(none.outcome, SearchOutcome::NothingFound);
    EXPECT_THAT(outcome_text(none), HasSubstr("Found nothing"));
    EXPECT_EQ(find_suggestions(input, 0)->outcome, SearchOutcome::AlreadyThere);
    input.subject.level = sketch({"####", "#++#", "####"});
    EXPECT_THAT(find_suggestions(input, 0.5).error().cause, HasSubstr("arena"));
}

/// Proposals of every size, each made from the one before.
class Proposals : public testing::Test {
protected:
    Proposals() {
        std::vector<Entity>& enemies = level.entities.of(EntityKind::Enemy);
        enemies[0].target = true;
        enemies[1].foreign = R"({"id": "captain"})";
        level.settings.pinned.push_back({Promise::MustSee, Vec2{7.5, 3.5}, enemies[2].id});
        Fragment post{.tiles = Grid<std::optional<Tile>>({3, 2}, Tile::Floor)};
        post.entities.add(EntityKind::Enemy, {.type = "soldier", .at = {1.5, 0.5}});
        level.entities.add(EntityKind::Instance, link_to("post", *make_prefab(post), {13, 5}));
    }

    std::vector<ThingEdits> propose(bool harder, const EditStyle& style) const {
        SearchRunner runner(input, {});
        RunTally tally;
        runner.play_batch(runner.prepare(level).value(), 1, tally);
        const DangerMap danger(level, pack_rules(), tally);
        const EditLimits limits(input);
        EditProposer proposer(input, limits, runner);
        std::vector<ThingEdits> all{{}};
        for (const double pressure : {3, 10, 30, 500}) {
            const WantedStep step{harder ? pressure : -pressure, harder, pressure > 100 ? 9 : 1};
            if (auto next = proposer.propose(all.back(), danger, step, style)) all.push_back(next->edits);
        }
        EXPECT_GT(all.size(), 2);
        return all;
    }
    ProblemCounts problems_after(const ThingEdits& edits) const {
        return count_problems(check_level({with_edits(level, edits), pack_rules()}));
    }

    SearchInput input = search_of(
        with_objective(
            sketch({"##################", "#@..#............#", "#.a.#...e...e..g.#", "#...D............G",
                    "#.a.#...e..e.....#", "#...#.m.......e..#", "#.a.#..........m.#", "##########X#######"}),
            kKillTargets),
        10, 1);
    Level& level = input.subject.level;
};

TEST_F(Proposals, LeaveAloneWhatTheLevelDependsOnAndAddNoProblem) {
    const std::vector<Entity>& enemies = level.enemies();
    const std::array kept{enemies[0], enemies[1],         enemies[2],
                          enemies[4], level.pickups()[1], level.pickups()[5]};
    ASSERT_EQ(kept[4].type, "gold_key");
    const ProblemCounts before = problems_after({});
    for (const bool harder : {true, false}) {
        const ThingEdits edits = propose(harder, {}).back();
        EXPECT_LE(edits.size(), kMaxSuggestedEdits);
        const Level edited = with_edits(level, edits);
        for (const Entity& thing : kept)
            EXPECT_THAT(edited.entities.of(thing.kind()), testing::Contains(thing));
        EXPECT_EQ(problems_after(edits).errors, before.errors);
        EXPECT_LE(problems_after(edits).warnings, before.warnings);
    }
}

TEST_F(Proposals, KeepToTheAreaAndOffTheStartAndDoorsEvenWithWarningsAllowed) {
    const CellRect area{{1, 1}, {8, 7}};
    input.area.cells = Region(area);
    const ThingEdits edits = propose(true, {.allow_warnings = true}).back();
    for (const ThingEdit& edit : edits) {
        EXPECT_TRUE(area.contains(edit.thing().cell()));
        EXPECT_TRUE(!edit.before || area.contains(edit.before->cell()));
        if (edit.thing().kind() != EntityKind::Enemy) continue;
        EXPECT_GE(distance(edit.thing().at, level.player().at), 5);
        EXPECT_GE(distance(edit.thing().at, {4.5, 3.5}), 2);
    }
}

TEST_F(Proposals, EaseALevelWithFewSuppliesUnlessManyAreAllowed) {
    EditStyle style;
    for (const Entity& enemy : level.enemies()) style.spared.insert(enemy.id);
    const auto new_supplies = [&] {
        return std::ranges::count_if(propose(false, style).back(), [](const ThingEdit& edit) {
            return edit.kind() == ThingEdit::Kind::Add || edit.kind() == ThingEdit::Kind::Swap;
        });
    };
    EXPECT_EQ(new_supplies(), kMaxNewSupplies);
    style.allow_many_supplies = true;
    EXPECT_GT(new_supplies(), kMaxNewSupplies);
}

TEST(EditLimits, HoldEditsToThePinnedChecksThatHoldNow) {
    Level level = sketch({"#########", "#@.....e#", "#######.#", "#########"});
    const Entity guard = level.enemies()[0];
    level.settings.pinned = {{Promise::MustSee, Vec2{1.5, 1.5}, guard.id},
                             {Promise::MustNotSee, Vec2{2.5, 1.5}, guard.id}};
    const SearchInput input = search_of(level, 1);
    SearchRunner runner(input, {});
    const auto moving_to = [&](Vec2 at) {
        ThingEdits edits{{guard, guard}};
        edits[0].after->at = at;
        return edits;
    };
    EXPECT_TRUE(EditLimits(input).keeps_pinned_checks(moving_to({6.5, 1.5}), runner));
    EXPECT_FALSE(EditLimits(input).keeps_pinned_checks(moving_to({7.5, 2.5}), runner));
}

TEST(EditLimits, DoNotLetAnUndecidedStealthCheckFail) {
    Level level = sketch({"###########", "#@........X", "#####.#####", "#####e#####", "#####.#####",
                          "#####.#####", "#####.#####", "###########"});
    level.entities.of(EntityKind::Enemy)[0].patrol_radius = 4;
    level.settings.pinned = {{Promise::CannotSneak, level.player().id, LevelExit{}}};
    SearchInput input = search_of(level, 1);
    // The guard never leaves in fact, but the search cannot show that.
    for (EnemyRules& type : input.subject.rules.enemies) {
        type.ai.follow_range = 0.6;
        type.ai.patrol_pace = 0;
    }
    const std::vector<Problem> problems = check_level({level, input.subject.rules});
    const auto unproved = std::ranges::find_if(
        problems, [](const Problem& problem) { return problem.message.contains("sneak"); });
    ASSERT_NE(unproved, problems.end());
    EXPECT_EQ(unproved->severity, Severity::Warning);
    EXPECT_THAT(unproved->message, HasSubstr("soldier 0 stops its best try at 5,1"));

    SearchRunner runner(input, {});
    const Entity guard = level.enemies()[0];
    ThingEdits nudge{{guard, guard}};
    nudge[0].after->at.y -= 0.1;
    EXPECT_TRUE(EditLimits(input).keeps_pinned_checks(nudge, runner));
    EXPECT_FALSE(EditLimits(input).keeps_pinned_checks({{guard, std::nullopt}}, runner));
}

TEST(Suggestions, KeepAPinnedStealthCheckThatTheyWouldOtherwiseBreak) {
    const std::string wall(24, '#');
    const std::string hall = "#..........#...........#";
    Level easy = sketch({wall, hall, hall, "#@.........D...........X", hall, hall, wall});
    Level deadly = easy;
    easy.settings.pinned = {{Promise::CanSneak, easy.player().id, Vec2{10.5, 3.5}}};
    deadly.entities.add(EntityKind::Enemy, {.type = "cyber_demon", .at = {21.5, 3.5}});
    deadly = with_objective(deadly, kKillAll);
    deadly.settings.pinned = {{Promise::CannotSneak, deadly.player().id, Vec2{13.5, 3.5}}};
    // No other type watches that far, so a swap would open the way.
    Rules rules = pack_rules();
    rules.enemies[index_named(rules.enemies, "cyber_demon")].ai.follow_range = 8;
    for (const auto& [pinned, target] : {std::pair(easy, 0.6), std::pair(deadly, 0.0)}) {
        SCOPED_TRACE(target);
        const auto holds_after = [&, &level = pinned](const Suggestion& suggestion) {
            return evaluate_pinned_checks(with_edits(level, suggestion.edits), rules).at(0).holds;
        };
        SearchInput input = search_of(pinned, 1, 8);
        input.subject.rules = rules;
        const Suggestions kept = find_suggestions(input, target).value();
        EXPECT_TRUE(std::ranges::all_of(kept.found, holds_after));
        EXPECT_GT(kept.versions, 1);
        input.subject.level.settings.pinned.clear();
        EXPECT_FALSE(std::ranges::all_of(find_suggestions(input, target)->found, holds_after));
    }
}

TEST(Ranking, PutsTheKillerFirstAndFindsNoEffectInWhatNobodyMeets) {
    Level level = sketch({"##############", "#e#m#@....d..X", "##############"});
    level.entities.of(EntityKind::Enemy)[1].type = "cyber_demon";
    const Ranking ranking = rank_things(search_of(with_objective(level, kKillTargets), 0.4, 8)).value();
    ASSERT_EQ(ranking.things.size(), 3);
    EXPECT_EQ(ranking.things[0].thing.type, "cyber_demon");
    ASSERT_TRUE(ranking.things[0].clearly_matters());
    // It alone does damage, and nothing heals.
    EXPECT_NEAR(ranking.things[0].without->lowest_health.value, ranking.things[0].health, 1e-9);
    for (const RankedThing& unmet : std::span(ranking.things).subspan(1)) {
        EXPECT_EQ(unmet.share, 0);
        EXPECT_EQ(unmet.without.value().lowest_health.high, 0);
    }
}

}  // namespace
}  // namespace earshot
