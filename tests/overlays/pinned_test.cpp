#include "editor/analysis/queries/pinned_checks.h"

#include "editor/analysis/checks/apply_fixes.h"
#include "editor/analysis/checks/checks.h"
#include "editor/document/tools/map_edits.h"
#include "editor/drawing/overlays/overlay_result.h"
#include "editor/drawing/overlays/overlays.h"
#include "editor/drawing/overlays/pinning.h"
#include "formats/native/native_file.h"
#include "formats/project/level_file.h"
#include "tests/overlays/fixtures.h"

namespace earshot {
namespace {

/// The second of two guards must sleep through a shot at 2.5,1.5.
Level pinned_level() {
    Level level = sketch({"##########",  //
                          "#@..#..e.#",  //
                          "#...D..e.#",  //
                          "#...#....#",  //
                          "##########"});
    level.settings.pinned = {{Promise::MustNotWake, Vec2{2.5, 1.5}, level.enemies()[1].id, "shotgun"}};
    return level;
}

std::vector<Problem> failed_checks(const Level& level) {
    std::vector<Problem> problems = check_level({level, pack_rules()});
    std::erase_if(problems, [](const Problem& problem) { return problem.rule != "pinned-check"; });
    return problems;
}

Level saved_and_opened(const Level& level) {
    return parse_native(print_native(level, "").value(), "").value();
}

PinnedCheckResult verdict_on(Level level, const PinnedCheck& check) {
    level.settings.pinned = {check};
    return evaluate_pinned_checks(level, pack_rules()).at(0);
}

TEST(PinnedChecks, AnEditThatBreaksOneIsAnErrorThatDoesNotBlockExport) {
    Level level = pinned_level();
    EXPECT_TRUE(failed_checks(level).empty());
    level.tiles[{4, 2}] = Tile::Floor;
    const std::vector<Problem> problems = failed_checks(level);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problem_line("a", problems[0]),
              "a: 2.5,1.5: error: the shotgun fired at 2.5,1.5 must not wake soldier 1, but it wakes, at "
              "step 6 of 12 [pinned-check]");
    EXPECT_FALSE(problems[0].blocks_export);
    EXPECT_FALSE(problems[0].fix);
}

TEST(PinnedChecks, EachCheckHoldsExactlyWhenItsOppositeDoesNot) {
    const Level level = pinned_level();
    const EntityId guard = level.enemies()[1].id;
    const Vec2 spot{2.5, 2.5};
    const std::vector<WhatIfDoor> open{{{4, 2}, true}};
    EXPECT_FALSE(verdict_on(level, {Promise::MustWake, spot, guard, "pistol"}).holds);
    EXPECT_TRUE(verdict_on(level, {Promise::MustWake, spot, guard, "pistol", 0, open}).holds);
    EXPECT_TRUE(verdict_on(level, {Promise::MustNotSee, guard, spot}).holds);
    EXPECT_FALSE(verdict_on(level, {Promise::MustSee, guard, spot}).holds);
    EXPECT_FALSE(verdict_on(level, {Promise::MustNotSee, guard, spot, "", 0, open}).holds);
    // Five cells, less the 0.45 at which it stops, at 0.8 a second.
    EXPECT_TRUE(verdict_on(level, {Promise::NeedsAtLeast, guard, spot, "", 5.5}).holds);
    EXPECT_FALSE(verdict_on(level, {Promise::NeedsAtLeast, guard, spot, "", 6}).holds);
    EXPECT_TRUE(verdict_on(level, {Promise::NeedsAtMost, guard, spot, "", 6}).holds);
    EXPECT_FALSE(verdict_on(level, {Promise::MustNotWake, Vec2{4.5, 1.5}, guard, "pistol"}).holds);
    EXPECT_TRUE(verdict_on(level, {Promise::MustNotWake, spot, guard, "bow"}).orphaned);
}

TEST(PinnedChecks, OneFollowsItsEnemyThroughRemovalsAndSaving) {
    Document document(pinned_level());
    Transaction edit(document, "Delete");
    edit.remove(std::array{document.level().enemies()[0].id});
    edit.add({{.id = {EntityKind::Enemy}, .type = "demon", .at = {3.5, 3.5}}});
    edit.commit();
    for (const Level& level : {document.level(), saved_and_opened(document.level())})
        EXPECT_EQ(evaluate_pinned_checks(level, pack_rules()).at(0).to, (Vec2{7.5, 2.5}));
}

TEST(PinnedChecks, OneFollowsItsEnemyWhenTheWholeLevelIsReplaced) {
    Document document(pinned_level());
    Level other = pinned_level();
    std::vector<Entity>& enemies = other.entities.of(EntityKind::Enemy);
    enemies.erase(enemies.begin());
    Transaction edit(document, "Reload");
    edit.set_level(other);
    EXPECT_EQ(evaluate_pinned_checks(document.level(), pack_rules()).at(0).to, (Vec2{7.5, 2.5}));
}

TEST(PinnedChecks, OneFindsItsEnemyAfterAnotherProgramChangedTheList) {
    std::string text = print_native(pinned_level(), "").value();
    text.insert(text.find('[', text.find("\"enemies\"")) + 1,
                R"({"type": "demon", "position": {"x": 3, "y": 3, "theta": 0}},)");
    EXPECT_EQ(evaluate_pinned_checks(parse_native(text, "").value(), pack_rules()).at(0).to,
              (Vec2{7.5, 2.5}));
}

TEST(PinnedChecks, OneWhoseEnemyWasDeletedInTheTextNeverMovesToAnother) {
    Level level = pinned_level();
    level.entities.add(EntityKind::Enemy, {.type = "demon", .at = {8.5, 2.5}});
    Json root = parse_json(print_native(level, "").value(), "")->root;
    std::vector<Json>& enemies = root.find("level")->find("enemies")->items;
    enemies.erase(enemies.begin() + 1);
    const Level edited = parse_native(print_json(root), "").value();
    for (const Level& read : {edited, saved_and_opened(edited)})
        EXPECT_THAT(failed_checks(read).at(0).message, testing::HasSubstr("its enemy was deleted"));
}

TEST(PinnedChecks, OneFollowsThePlayerStartThatWasMovedInTheText) {
    Level level = pinned_level();
    level.settings.pinned[0].from = level.player().id;
    Json root = parse_json(print_native(level, "").value(), "")->root;
    root.find("level")->find("player")->find("position")->set("x", Json::real(1.25));
    EXPECT_EQ(parse_native(print_json(root), "")->settings.pinned, level.settings.pinned);
}

TEST(PinnedChecks, OneMovesWithTheMap) {
    Level level = pinned_level();
    level.settings.pinned[0].doors = {{{4, 2}, false}};
    Document document(level);
    Transaction edit(document, "Resize");
    reframe_map(edit, {{-3, -2}, {10, 5}}, Tile::Concrete);
    EXPECT_EQ(document.level().settings.pinned[0].from, PinnedEnd(Vec2{5.5, 3.5}));
    EXPECT_EQ(document.level().settings.pinned[0].doors[0].cell, (Cell{7, 4}));
}

TEST(PinnedChecks, OneSaysWhenItsEnemyIsDeletedAndUndoFixesIt) {
    Document document(pinned_level());
    Transaction edit(document, "Delete");
    edit.remove(std::array{document.level().enemies()[1].id});
    edit.commit();
    for (const Level& level : {document.level(), saved_and_opened(document.level())})
        EXPECT_THAT(failed_checks(level).at(0).message, testing::HasSubstr("its enemy was deleted"));
    apply_fix(document, *failed_checks(document.level()).at(0).fix);
    EXPECT_TRUE(document.level().settings.pinned.empty());
    document.edit_history().go_to(0);
    EXPECT_TRUE(evaluate_pinned_checks(document.level(), pack_rules()).at(0).holds);
}

TEST(PinnedChecks, PinningAndUnpinningAreUndoSteps) {
    Document document(pinned_level());
    const PinnedCheck check{Promise::MustNotSee, document.level().player().id, Vec2{8.5, 1.5}};
    EXPECT_TRUE(pin_check(document, check));
    EXPECT_FALSE(pin_check(document, check));
    unpin_check(document, 0);
    EXPECT_THAT(document.level().settings.pinned, testing::ElementsAre(check));
    document.undo();
    document.undo();
    EXPECT_EQ(document.level(), pinned_level());
}

TEST(PinnedChecks, TheySurviveBothFormatsWithKeysThatAreNotKnown) {
    Level level = pinned_level();
    level.settings.pinned[0].doors = {{{4, 2}, true}, {{1, 1}, false}};
    level.settings.pinned[0].foreign = R"({"why": "stealth"})";
    level.settings.pinned.push_back(
        {Promise::NeedsAtLeast, level.enemies()[0].id, level.player().id, "", 6.5});
    const TempFolder folder;
    for (const char* name : {"levels", "maps"}) std::filesystem::create_directory(folder / name);
    for (const char* name : {"a.earshot", "levels/a.json"}) {
        level.settings.map_file = "a.txt";
        ASSERT_TRUE(write_level(level, folder / name));
        const Level read = read_level(folder / name)->level;
        EXPECT_EQ(read.settings.pinned, level.settings.pinned) << name;
        EXPECT_TRUE(export_refusals({read, pack_rules()}).empty());
    }
}

TEST(PinnedChecks, AMalformedOneIsRefusedWithItsPlace) {
    const auto refusal = [](std::string_view good, std::string_view bad) {
        std::string text = print_native(pinned_level(), "").value();
        text.replace(text.rfind(good), good.size(), bad);
        return describe(parse_native(text, "a").error());
    };
    EXPECT_THAT(refusal("must-not-wake", "must-sing"), testing::HasSubstr("pinned[0].promise"));
    EXPECT_THAT(refusal("enemies", "pickups"), testing::HasSubstr("must name an enemy"));
    EXPECT_THAT(refusal("enemies", "ghosts"), testing::HasSubstr("not a list of entities"));
}

/// The way to the exit passes a shut door, with a guard behind it.
Level sneaking_level() {
    Level level = sketch({"######", "#@...X", "##D###", "##.###", "##e###", "######"});
    level.settings.pinned = {{Promise::CanSneak, level.player().id, LevelExit{}},
                             {Promise::CannotSneak, Vec2{4.5, 1.5}, Vec2{2.5, 3.5}}};
    return level;
}

TEST(PinnedChecks, ThoseAboutStealthAreOfferedAndNameTheGuardThatBreaksThem) {
    Level level = sneaking_level();
    const auto offered = [&](std::optional<Vec2> from, std::optional<Vec2> to) {
        return compute_overlays(level, pack_rules(), {.names = {"stealth"}, .probe = to, .from = from})
            ->overlay_result(Overlay::Progression)
            ->offers.at(0);
    };
    EXPECT_EQ(offered({}, {}), level.settings.pinned[0]);
    EXPECT_EQ(offered(Vec2{4.5, 1.5}, Vec2{2.5, 3.5}), level.settings.pinned[1]);
    EXPECT_TRUE(failed_checks(level).empty());

    level.tiles[{2, 2}] = Tile::Floor;
    EXPECT_THAT(failed_checks(level).at(0).message,
                testing::HasSubstr("to the exit, but there is no unnoticed way: soldier 0 shuts it at 2,1"));
    level.entities.of(EntityKind::Enemy).clear();
    EXPECT_THAT(failed_checks(level).at(0).message, testing::HasSubstr("must not be able to sneak"));
    level.tiles[{5, 1}] = Tile::Concrete;
    EXPECT_THAT(failed_checks(level).at(0).message, testing::HasSubstr("the level has no exit"));
}

TEST(PinnedChecks, ThoseAboutStealthSurviveEveryFormatAsVersion2AndMoveWithTheMap) {
    Level level = sneaking_level();
    level.settings.map_file = "a.txt";
    const TempFolder folder;
    for (const char* name : {"levels", "maps"}) std::filesystem::create_directory(folder / name);
    for (const auto& [name, version] :
         {std::pair("a.earshot", R"("earshot": 2)"), std::pair("levels/a.json", R"("version": 2)"),
          std::pair("a.tmj", R"(\"earshot\": 2)"), std::pair("a.tmx", "earshot&quot;: 2")}) {
        ASSERT_TRUE(write_level(level, folder / name));
        EXPECT_EQ(read_level(folder / name)->level.settings.pinned, level.settings.pinned) << name;
        EXPECT_THAT(read_file(folder / name).value(), testing::HasSubstr(version));
    }
    Document document(level);
    Transaction edit(document, "Resize");
    reframe_map(edit, {{-3, -2}, {6, 6}}, Tile::Concrete);
    EXPECT_EQ(document.level().settings.pinned[1].to, PinnedEnd(Vec2{5.5, 5.5}));
    EXPECT_TRUE(failed_checks(document.level()).empty());

    std::string text = print_native(level, "").value();
    text.replace(text.find("can-sneak"), 9, "must-see");
    EXPECT_THAT(describe(parse_native(text, "a").error()),
                testing::HasSubstr("pinned[0].to: cannot be the exit"));
}

EARSHOT_PROPERTY(PinnedChecks, EveryPromiseThatAnOverlayOffersHolds) {
    Level level = any_peopled_level(4);
    const Vec2 probe = any_point_in(any_cell(level.tiles.size()));
    const bool doors_open = any_between(0, 2) == 0;
    const Overlays overlays =
        compute_overlays(level, pack_rules(), {{"paths", "noise", "sight"}, probe, {}, "", doors_open})
            .value();
    for (const Overlay overlay : {Overlay::Paths, Overlay::Noise, Overlay::Sight})
        std::ranges::copy(overlays.overlay_result(overlay)->offers,
                          std::back_inserter(level.settings.pinned));
    for (const PinnedCheckResult& verdict : evaluate_pinned_checks(level, pack_rules())) {
        if (!verdict.holds) RC_FAIL(verdict.description + ", but " + verdict.finding);
    }
}

}  // namespace
}  // namespace earshot
