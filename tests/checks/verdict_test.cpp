#include <gmock/gmock.h>

#include <cstdlib>
#include <iostream>
#include <map>
#include <semaphore>

#include "editor/analysis/checks/live_checks.h"
#include "editor/project/project_session.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "runtime/replay/replay_file.h"
#include "tests/checks/fixtures.h"
#include "tests/checks/play.h"
#include "tests/checks/random_levels.h"

namespace earshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum Finishable;

JudgedLevel judged(const Level& level, const Rules& rules = pack_rules(), WeaponSet carried = {}) {
    return judge_level({level, rules}, {.loadout = {carried}}, nullptr);
}

Finishable finishable(const Level& level, const Rules& rules = pack_rules(), WeaponSet carried = {}) {
    return judged(level, rules, carried).verdict->finishable;
}

WeaponSet weapon_named(std::string_view name) {
    return WeaponSet().set(index_named(pack_rules().weapons, name));
}

/// Through its file, from the level's own start, and with no other help than a proof may have.
void expect_sound_proof(const FinishVerdict& verdict, WeaponSet weapons) {
    ASSERT_EQ(verdict.finishable, Proved);
    const Replay replay = decode_replay(encode_replay(verdict.run->replay).value(), "proof").value();
    EXPECT_FALSE(replay.start.start || replay.start.gold_key || replay.start.silver_key);
    EXPECT_EQ(weapons_owned(replay.start.loadout.value()), weapons);
    bool fair = true;
    const RerunResult result =
        rerun(replay, [&](const World&, const Command& command) {
            fair = fair && !command.place && !command.cheats.no_clip && !command.cheats.unseen;
        }).value();
    EXPECT_TRUE(fair && result.matches);
    EXPECT_EQ(result.ending, ReplayEnding::Finished);
}

Level sealed_by_a_corner() {
    return with_objective(
        sketch({"#########", "#@..#####", "#...#####", "#X##.####", "####...e#", "#########"}), kKillAll);
}

Level with_lamp_at_opening(double y) {
    Level level = sketch({"#########", "#.......#", "#.@.....#", "#.......#", "####.####", "#.......#",
                          "#.......#", "####X####"});
    place(level, EntityKind::Lamp, "green_light", {4.5, y});
    return level;
}

TEST(Verdicts, AnEnemyBehindTwoCornersIsImpossibleWithoutAProjectile) {
    const Level diagonal = with_objective(
        sketch({"##########", "#@...#...#", "#...#..e.#", "#..#.....#", "#X########"}), kKillAll);
    for (Level level : {sealed_by_a_corner(), diagonal}) {
        EXPECT_EQ(finishable(level), Impossible);
        EXPECT_THAT(lines_of(judged(level).problems), Contains(HasSubstr("with the weapons at hand")));
        EXPECT_EQ(finishable(level, pack_rules(), weapon_named("shotgun")), Impossible);
        EXPECT_NE(finishable(level, pack_rules(), weapon_named("plasma_rifle")), Impossible);
        Entity& launcher = place(level, EntityKind::Pickup, "rocket_launcher", level.enemies().front().at);
        EXPECT_EQ(finishable(level), Impossible);
        launcher.at = {2.5, 1.5};
        EXPECT_NE(finishable(level), Impossible);
    }
}

TEST(Verdicts, AnEnemyWhosePictureSticksOutOfAWallCanBeShot) {
    Level level = sealed_by_a_corner();
    level.entities.of(EntityKind::Enemy).front().at = {2.5, 3.2};
    EXPECT_TRUE(finishes_by_chance(level, pack_rules(), 1, 60'000));
    EXPECT_NE(finishable(level), Impossible);
}

TEST(Verdicts, AnEnemyOutsideAnOpenBorderCanBeShot) {
    Level level = with_objective(sketch({"#####", "#@...", "#X###"}), kKillAll);
    place(level, EntityKind::Enemy, "soldier", {6.5, 1.5});
    EXPECT_TRUE(finishes_by_chance(level, pack_rules(), 1, 60'000));
    EXPECT_NE(finishable(level), Impossible);
    level.tiles[{4, 1}] = Tile::Brick;
    EXPECT_EQ(finishable(level), Impossible);
}

TEST(Verdicts, AnUnarmedPlayerMustFindAWeapon) {
    Rules rules = pack_rules();
    for (WeaponRules& weapon : rules.weapons) weapon.start = false;
    Level level = with_objective(sketch({"###########", "#..@.D...eX", "###########"}), kKillAll);
    EXPECT_THAT(lines_of(of_rule(judged(level, rules).problems, "unwinnable")),
                ElementsAre(HasSubstr("no weapon")));
    place(level, EntityKind::Pickup, "chainsaw", {1.5, 1.5});
    expect_sound_proof(*judged(level, rules).verdict, {});
}

TEST(Verdicts, AProofOutlastsItsAmmunitionAndItsHealth) {
    Rules rules = pack_rules();
    rules.enemies[index_named(rules.enemies, "demon")].health = 2000;
    const JudgedLevel level = judged(with_objective(sketch({"######", "#@..dX", "######"}), kKillAll), rules);
    expect_sound_proof(*level.verdict, starting_weapons(rules));
}

TEST(Verdicts, ASecretSlidesOntoAnothersRestingPlace) {
    // Each hides a key, and both come to rest at 4,4.
    const Level crossing = sketch({"##########", "####g#####", "####v#####", "###..#####", "#s>..#####",
                                   "###.######", "###@.G.S.X", "##########"});
    expect_sound_proof(*judged(crossing).verdict, starting_weapons(pack_rules()));
}

TEST(Verdicts, ALampInAnOpeningLetsNobodyInButLetsThemOut) {
    Level level = with_lamp_at_opening(4);
    EXPECT_THAT(lines_of(of_rule(judged(level).problems, "unwinnable")),
                ElementsAre(HasSubstr("lamps block the way at 4.5,4.5")));
    EXPECT_FALSE(finishes_by_chance(level, pack_rules(), 1, 30'000));
    level.tiles[{4, 7}] = Tile::Concrete;
    level.tiles[{4, 0}] = Tile::Exit;
    level.entities.of(EntityKind::Player).front().at = {2.5, 5.5};
    EXPECT_EQ(finishable(level), Proved);
}

TEST(Verdicts, NoStepGetsIntoAnOpeningThatALampIsSaidToShut) {
    int shut = 0;
    for (const double x : {3.75, 3.86, 4.0, 4.04, 4.1}) {
        Level level = sketch({"#######", "#...###", "#.@...X", "#...###", "#######"});
        level.entities.of(EntityKind::Player).front().at = {3.2, 2.5};
        place(level, EntityKind::Lamp, "green_light", {x, 2.5});
        if (finishable(level) != Impossible) continue;
        ++shut;
        EXPECT_FALSE(can_get_past(level, pack_rules(), 4.6)) << x;
    }
    EXPECT_EQ(shut, 2);
}

TEST(Verdicts, ALampJustBeforeAnOpeningIsASqueeze) {
    const JudgedLevel level = judged(with_lamp_at_opening(3.75));
    EXPECT_NE(level.verdict->finishable, Impossible);
    EXPECT_THAT(lines_of(level.problems), Contains(HasSubstr("lamps almost block the way at 4.5,4.5")));
    EXPECT_THAT(of_rule(judged(with_lamp_at_opening(3.5)).problems, "unreachable"), IsEmpty());
    EXPECT_EQ(finishable(with_lamp_at_opening(3.5)), Proved);
}

TEST(Verdicts, AGuardThatAPatrolMightShoveAsideIsUnknownAndTheWarningIsAtTheSecret) {
    Level level = with_objective(
        sketch({"####X##########", "#....D..#...#.#", "#.e.@#..>e.e..#", "###############"}), kKillAll);
    level.entities.of(EntityKind::Enemy).back().patrol_radius = 2;
    const JudgedLevel unknown = judged(level);
    EXPECT_EQ(unknown.verdict->finishable, Unknown);
    const Problem warning = of_rule(unknown.problems, "unproven").at(0);
    EXPECT_LT(distance(warning.at.value(), {8.5, 2.5}), 2);
    EXPECT_EQ(warning.severity, Severity::Warning);
    level.settings.muted = {"unproven"};
    EXPECT_TRUE(of_rule(judged(level).problems, "unproven").at(0).muted);
}

TEST(Verdicts, ALevelThatTheGameWouldNotLoadIsNotProved) {
    Level level = clean_level();
    level.tiles[{6, 2}] = Tile::Door;
    const JudgedLevel refused = judged(level);
    EXPECT_EQ(refused.verdict->finishable, Unknown);
    EXPECT_THAT(describe(*refused.verdict), HasSubstr("stops the game from loading"));
    EXPECT_THAT(of_rule(refused.problems, "unproven"), IsEmpty()) << "the error says it already";
}

TEST(Verdicts, AnArenaHasNoneAndAnEmptyLevelIsOverAtOnce) {
    EXPECT_FALSE(judged(clean_arena()).verdict);
    expect_sound_proof(*judged(sketch({"###", "#@#", "###"})).verdict, starting_weapons(pack_rules()));
}

void expect_all_proved(const Path& folder) {
    int levels = 0;
    std::optional<Project> project;
    const std::vector<Path> files = find_levels(folder).value();
    for (const Path& file : files) {
        const Level level = read_level(file).value().level;
        if (level.is_arena()) continue;
        SCOPED_TRACE(file.string());
        const Path own = project_folder_of(level, file);
        if (!project || project->folder != own) project = ProjectSession::open(own, {}).value()->project();
        const CheckInput input{level, project->rules, nullptr, project->folder, file};
        const ProjectFacts facts = read_project_facts(input);
        expect_sound_proof(*judge_level(input, facts, project->pictures).verdict, facts.loadout.weapons);
        ++levels;
    }
    EXPECT_GE(levels, 4);
}

TEST(Verdicts, TheSamplesAreProved) {
    expect_all_proved(source_folder() / "samples");
}

TEST(Verdicts, TheGamesLevelsAreProved) {
    EARSHOT_NEEDS_GAME_ASSETS();
    expect_all_proved(game_assets_folder());
}

// EARSHOT_VERDICT_LEVELS=N makes this the long run of docs/contributing.md.
TEST(Verdicts, OnRandomLevelsNoneCalledImpossibleIsFinishedAndFewAreUnknown) {
    const char* asked = std::getenv("EARSHOT_VERDICT_LEVELS");  // NOLINT(concurrency-mt-unsafe): one thread
    const int levels = asked ? std::stoi(asked) : 60;
    const int ticks = (asked ? 300 : 60) * kTicksPerSecond;
    std::map<Finishable, int> counts;
    int proved_tried = 0;
    int proved_finished = 0;
    for (int seed = 0; seed < levels; ++seed) {
        const Level level = random_level(seed);
        const Finishable verdict = finishable(level);
        ++counts[verdict];
        if (verdict == Impossible) {
            EXPECT_FALSE(find_proof(level, pack_rules())->finished()) << seed;
            EXPECT_FALSE(finishes_by_chance(level, pack_rules(), seed, ticks)) << seed;
        } else if (verdict == Proved && seed % 5 == 0) {
            ++proved_tried;
            proved_finished += finishes_by_chance(level, pack_rules(), seed, ticks) ? 1 : 0;
        }
    }
    std::cout << counts[Proved] << " proved, " << counts[Impossible] << " impossible, " << counts[Unknown]
              << " unknown; random play finished " << proved_finished << " of " << proved_tried
              << " proved\n";
    EXPECT_LT(counts[Unknown] * 50, levels);
    EXPECT_GT(counts[Impossible] * 20, levels);
    // Random play would show nothing if it never finished a level.
    EXPECT_GT(proved_finished * 5, proved_tried);
}

TEST(LiveChecks, TheVerdictFollowsInTheBackgroundAndAnEditWithdrawsIt) {
    Document document(with_lamp_at_opening(2.5));
    const CheckInput input{document.level(), pack_rules()};
    std::counting_semaphore<> woken(0);
    LiveChecks live([&] { woken.release(); });
    const auto await_verdict = [&] {
        for (live.update(document, input); !live.verdict(); live.update(document, input)) {
            if (!woken.try_acquire_for(std::chrono::seconds(60))) return Unknown;
        }
        return live.verdict()->finishable;
    };
    live.update(document, input);
    EXPECT_FALSE(live.stale() || live.verdict());
    EXPECT_EQ(await_verdict(), Proved);
    paint(document, {1, 1}, Tile::Brick);
    live.update(document, input);
    EXPECT_FALSE(live.verdict());
    // The proof that is under way is of a level that is gone.
    paint(document, {4, 4}, Tile::Brick);
    EXPECT_EQ(await_verdict(), Impossible);
    document.undo();
    EXPECT_EQ(await_verdict(), Proved);
}

}  // namespace
}  // namespace earshot
