#include <gmock/gmock.h>

#include <semaphore>

#include "editor/analysis/checks/apply_fixes.h"
#include "editor/analysis/checks/live_checks.h"
#include "formats/game/rules_file.h"
#include "formats/project/level_file.h"
#include "tests/checks/fixtures.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Checks, ErrorsComeFirstAndEachLineNamesFilePlaceAndRule) {
    Level level = clean_level();
    level.settings.briefing.clear();
    place(level, EntityKind::Pickup, "medkitt", {10.5, 5.25});
    EXPECT_THAT(lines_of(check_level({level, pack_rules()})),
                ElementsAre(R"(f: 10.5,5.25: error: unknown pickup type "medkitt"; did you mean )"
                            R"("medkit"? [unknown-type])",
                            "f: warning: the level has no briefing [no-briefing]"));
}

TEST(Checks, AWarningCanBeMutedAndAnErrorCannot) {
    Level level = clean_level();
    level.settings.briefing.clear();
    level.tiles[{5, 0}] = Tile::Exit;
    Document document(level);
    const auto counts = [&] { return count_problems(check_level({document.level(), pack_rules()})); };
    set_muted(document, "no-briefing", true);
    set_muted(document, "second-exit", true);
    EXPECT_EQ(counts(), (ProblemCounts{.errors = 1, .muted = 1}));
    set_muted(document, "no-briefing", false);
    EXPECT_EQ(counts(), (ProblemCounts{.errors = 1, .warnings = 1}));
}

TEST(Checks, AnUnwinnableLevelStillExports) {
    const Level level = sketch({"######", "#@G.gX", "######"});
    EXPECT_GT(count_problems(check_level({level, pack_rules()})).errors, 0);
    EXPECT_THAT(export_refusals({level, pack_rules()}), IsEmpty());
}

TEST(Checks, ThePacksClipsAreTheLampTypes) {
    Level level = clean_level();
    place(level, EntityKind::Lamp, "torch", {7.5, 5.5});
    AssetPack pack;
    EXPECT_EQ(export_refusals({level, pack_rules(), &pack}).size(), 1U);
    pack.clips["torch"];
    EXPECT_THAT(export_refusals({level, pack_rules(), &pack}), IsEmpty());
}

TEST(Checks, ADeepEditorKeyIsAnErrorOnlyInAGameFileAndExportDropsIt) {
    Level level = clean_level();
    level.settings.editor_foreign = R"({"later": [[[[[[[]]]]]]]})";
    const CheckInput game{.level = level, .rules = pack_rules(), .file = "levels/a.json"};
    EXPECT_EQ(of_rule(check_level(game), "json-depth").size(), 1U);
    EXPECT_THAT(export_refusals(game), IsEmpty());
    EXPECT_THAT(check_level({.level = level, .rules = pack_rules(), .file = "a.earshot"}), IsEmpty());
}

TEST(Checks, BeingInAWallIsAnErrorOnlyWhereItRuinsTheLevel) {
    const auto severity = [](const Level& level) {
        return of_rule(check_level({level, pack_rules()}), "in-wall").at(0).severity;
    };
    Level level = clean_level();
    level.entities.of(EntityKind::Enemy)[0].at = {8.5, 6.5};
    EXPECT_EQ(severity(level), Severity::Error);
    level.settings.objectives.clear();
    EXPECT_EQ(severity(level), Severity::Warning);

    level = clean_level();
    level.entities.of(EntityKind::Player)[0].at = {0.5, 1.5};
    EXPECT_EQ(severity(level), Severity::Error);
    level.entities.of(EntityKind::Player)[0].at = {0.9, 1.5};
    EXPECT_EQ(count_problems(check_level({level, pack_rules()})).errors, 0);
}

TEST(Checks, AFloodOfFindingsIsSummedUpAndFixedInOneUndoStep) {
    Level level = clean_level();
    for (int i = 0; i < 200; ++i) place(level, EntityKind::Lamp, "gren_light", {7.5, 5.5});
    level.tiles[{0, 3}] = Tile::Floor;
    level.tiles[{0, 5}] = Tile::Floor;
    level.settings.muted = {"no-objective"};
    level.settings.objectives.clear();
    Document document(level);
    const CheckInput input{document.level(), pack_rules()};
    const std::vector<Problem> unknown = of_rule(check_level(input), "unknown-type");
    ASSERT_EQ(unknown.size(), Findings::kListed + 1);
    EXPECT_THAT(unknown.back().message, HasSubstr("and 149 more"));

    EXPECT_EQ(fix_all(document, input).fixed.size(), unknown.size() + 2);
    EXPECT_EQ(count_problems(check_level(input)), (ProblemCounts{.muted = 1}));
    EXPECT_EQ(document.history().size(), 1U);
}

TEST(Checks, WeaponsOfEarlierLevelsCountAndThoseThatCannotBeReadAreNamed) {
    const TempFolder project;
    Rules rules = pack_rules();
    rules.campaign.chapters = {{.levels = {"a.json", "b.json", "c.json"}}};
    const Level level = clean_level();
    const auto loadout = [&](const char* name) {
        return read_project_facts({level, rules, nullptr, project.path(), project / "levels" / name}).loadout;
    };
    const auto carried = [&](const char* name) { return loadout(name).weapons; };
    EXPECT_EQ(carried("b.json"), starting_weapons(rules));
    EXPECT_THAT(unread_levels_warning(loadout("c.json")), HasSubstr("cannot be read: a.json, b.json"));

    Level first = clean_level();
    first.settings.map_file = "a.txt";
    place(first, EntityKind::Pickup, "shotgun", {7.5, 5.5});
    project.write("maps/a.txt", "");
    project.write("levels/config.json", "");
    ASSERT_TRUE(write_level(first, project / "levels/a.json"));
    EXPECT_EQ(carried("a.json"), starting_weapons(rules));
    EXPECT_EQ(carried("b.json"), starting_weapons(rules).set(index_named(rules.weapons, "shotgun")));
    EXPECT_THAT(loadout("b.json").unread, IsEmpty());
    EXPECT_EQ(carried("c.json"), carried("b.json"));
    EXPECT_THAT(loadout("c.json").unread, ElementsAre(project / "levels/b.json"));
    EXPECT_EQ(carried("unlisted.json"), starting_weapons(rules));
}

TEST(Checks, MusicIsLookedForInTheProject) {
    const TempFolder project;
    const Level level = clean_level();
    const CheckInput input{level, pack_rules(), nullptr, project.path()};
    EXPECT_THAT(lines_of(check_level(input)), ElementsAre(HasSubstr("level2.mp3")));
    project.write("music/level2.mp3", "");
    EXPECT_THAT(check_level(input), IsEmpty());
}

TEST(Checks, TheGamesLevelsBreakNoRuleButForTheirAbsentMusic) {
    EARSHOT_NEEDS_GAME_ASSETS();
    const Rules rules = read_rules(game_assets_folder() / "levels/config.json").value();
    const std::vector<Path> files = find_levels(game_assets_folder()).value();
    ASSERT_GE(files.size(), 4U);
    for (const Path& file : files) {
        const LoadedLevel loaded = read_level(file).value();
        std::vector<Problem> problems =
            check_level({loaded.level, rules, nullptr, game_assets_folder(), file, loaded.remarks});
        std::erase_if(problems, [](const Problem& problem) { return problem.rule == "missing-music"; });
        EXPECT_THAT(lines_of(problems), IsEmpty()) << file;
    }
}

TEST(LiveChecks, ASmallLevelIsCheckedAtOnceAndOnlyWhenItChanges) {
    Document document(clean_level());
    const CheckInput input{document.level(), pack_rules()};
    LiveChecks live;
    // No proof starts in the middle of a stroke, so nothing else changes.
    Transaction stroke(document, "Paint");
    stroke.set_tile({5, 0}, Tile::Moss);
    EXPECT_TRUE(live.update(document, input));
    EXPECT_FALSE(live.update(document, input));
    stroke.set_tile({5, 0}, Tile::Exit);
    EXPECT_TRUE(live.update(document, input));
    EXPECT_FALSE(live.stale());
    EXPECT_THAT(lines_of(live.problems()), ElementsAre(HasSubstr("second-exit")));
}

TEST(LiveChecks, ALargeLevelIsStaleUntilTheJobForItsLatestStateIsDone) {
    Document document(blank_level({100, 100}));
    const CheckInput input{document.level(), pack_rules()};
    std::counting_semaphore<> woken(0);
    LiveChecks live([&] { woken.release(); });
    EXPECT_FALSE(live.update(document, input));
    EXPECT_TRUE(live.stale());
    paint(document, {0, 5}, Tile::Floor);
    while (!live.update(document, input)) ASSERT_TRUE(woken.try_acquire_for(std::chrono::seconds(60)));
    EXPECT_FALSE(live.stale());
    EXPECT_EQ(lines_of(live.problems()), lines_of(check_level(input)));
    EXPECT_EQ(of_rule(live.problems(), "open-border").size(), 1U);
}

}  // namespace
}  // namespace earshot
