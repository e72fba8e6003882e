#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <random>

#include "editor/versions/level_diff.h"
#include "editor/versions/merge/file_merge.h"
#include "editor/versions/merge/level_merge.h"
#include "editor/versions/merge/prefab_merge.h"
#include "formats/native/fragment_text.h"
#include "formats/native/native_file.h"
#include "formats/prefab/instance.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::ElementsAre;

/// Through a file, which holds no ids.
Level stored(const Level& level) {
    return parse_native(print_native(level, "").value(), "").value();
}

Level merged_with_conflicts(const Level& base, const Level& ours, const Level& theirs,
                            std::vector<std::string>& messages) {
    const MergedLevel merged =
        merge_levels(stored(base), {stored(ours), stored(theirs)}, pack_rules()).value();
    for (const auto* conflicts : {&merged.map_conflicts, &merged.other_conflicts})
        std::ranges::transform(*conflicts, std::back_inserter(messages), &MergeConflict::message);
    return stored(with_conflicts(with_conflicts(merged.level, merged.map_conflicts), merged.other_conflicts));
}

/// Whatever the order and the numbers of its things.
std::vector<std::string> contents_of(Level level) {
    for (const EntityKind kind : kEntityKinds) {
        std::ranges::sort(level.entities.of(kind), {},
                          [](const Entity& e) { return std::pair(e.at.x, e.at.y); });
        for (Entity& entity : level.entities.of(kind)) entity.number = 0;
    }
    level.settings.style.foreign.clear();
    return {print_native(level, "").value()};
}

/// Doubles or deletes a column or a row, with no thought for what that breaks.
void change_line(Level& level, bool is_column, int line, int step) {
    const Tiles old = level.tiles;
    const Cell along = is_column ? Cell{1, 0} : Cell{0, 1};
    const auto is_past = [&](Cell cell, int first) { return (is_column ? cell.x : cell.y) >= first; };
    level.tiles = Tiles(old.size() + along * step);
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        level.tiles[cell] = old[is_past(cell, step > 0 ? line + 1 : line) ? cell - along * step : cell];
    });
    for (const EntityKind kind : kEntityKinds) {
        for (Entity& entity : level.entities.of(kind)) {
            if (is_past(entity.cell(), line)) entity.at = entity.at + corner_of(along * step);
        }
    }
}

/// A level of scattered walls, in whose two halves each side makes its edits.
class TwoHalves {
public:
    explicit TwoHalves(unsigned seed) : random_(seed) {
        base.tiles = Tiles({24, 16}, Tile::Concrete);
        for_each_cell({{1, 1}, {23, 15}},
                      [&](Cell cell) { base.tiles[cell] = below(3) == 0 ? Tile::Brick : Tile::Floor; });
        for (const int x : {2, 4, 6, 14, 16, 18}) {
            base.tiles[{x, 2}] = base.tiles[{x, 3}] = base.tiles[{x, 13}] = Tile::Floor;
            base.entities.add(EntityKind::Enemy,
                              {.type = x % 4 == 0 ? "soldier" : "demon", .at = centre_of({x, 2})});
        }
    }

    /// It touches only the eight columns from `left` on, and the settings that go with them.
    std::function<void(Level&)> edit_from(int left) {
        const Cell painted{left + below(8), 4 + below(3)};
        const Vec2 guard = centre_of({left + 2 + 2 * below(3), 2});
        const int change = below(5);
        const Vec2 placed = centre_of({left + 2, 13}) + Vec2{below(4) * 0.125, 0};
        return [=](Level& level) {
            level.tiles[painted] = Tile::Moss;
            auto& enemies = level.entities.of(EntityKind::Enemy);
            const auto enemy = std::ranges::find(enemies, guard, &Entity::at);
            if (change == 0) enemy->at.y += 1;
            if (change == 1) enemy->patrol_radius = 2;
            if (change == 2) enemy->name = "Sentry";
            if (change == 3) enemies.erase(enemy);
            level.entities.add(EntityKind::Pickup, {.type = "medkit", .at = placed});
            (left == 0 ? level.settings.name : level.settings.briefing) = "Changed";
        };
    }

    /// Nothing, or a line that is clear of every edit.
    std::function<void(Level&)> line_change(bool is_column) {
        const int step = below(3) - 1;
        const int line = 9 + below(2);
        return [=](Level& level) {
            if (step != 0) change_line(level, is_column, line, step);
        };
    }

    int below(int count) { return static_cast<int>(random_() % count); }

    Level base = sketch({"###", "#@#", "###"});

private:
    std::mt19937 random_;
};

RC_GTEST_PROP(MergeProperty, EditsThatDoNotTouchGiveTheResultOfMakingBothInEitherOrder, (unsigned seed)) {
    TwoHalves halves(seed);
    const Level& base = halves.base;
    const std::array edits{halves.edit_from(0), halves.edit_from(12)};
    const std::array lines{halves.line_change(true), halves.line_change(false)};
    std::array sides{base, base};
    Level both = base;
    for (std::size_t side = 0; side < 2; ++side) {
        edits[side](sides[side]);
        edits[side](both);
    }
    for (const auto& change : lines) {
        change(sides[halves.below(2)]);
        change(both);
    }

    std::vector<std::string> conflicts;
    const Level one_way = merged_with_conflicts(base, sides[0], sides[1], conflicts);
    const Level other_way = merged_with_conflicts(base, sides[1], sides[0], conflicts);
    RC_ASSERT(conflicts == std::vector<std::string>());
    RC_ASSERT(contents_of(one_way) == contents_of(both));
    RC_ASSERT(print_native(one_way, "").value() == print_native(other_way, "").value());
}

class Merge : public testing::Test {
protected:
    static Entity& soldier(Level& level) { return level.entities.of(EntityKind::Enemy)[0]; }
    Level merged() { return merged_with_conflicts(base, ours, theirs, conflicts); }

    /// Each conflict can be resolved either way, which gives that side's level.
    void expect_conflict(const std::string& message) {
        const Level level = merged();
        ASSERT_THAT(conflicts, ElementsAre(message));
        for (const MergeSide side : kBothSides) {
            Document document(level);
            Transaction edit(document, "Resolve");
            ASSERT_TRUE(
                resolve_conflict(edit, document.level().entities.of(EntityKind::Conflict)[0].id, side));
            EXPECT_EQ(contents_of(document.level()),
                      contents_of(stored(side == MergeSide::Ours ? ours : theirs)));
        }
    }

    Level base = sketch({"#########", "#@..#...#", "#.e.D.d.X", "#...#...#", "#########"});
    Level ours = base;
    Level theirs = base;
    std::vector<std::string> conflicts;
};

TEST_F(Merge, JoinsTwoFieldsOfOneThing) {
    soldier(ours).at = {2.5, 3.5};
    soldier(theirs).patrol_radius = 2;
    Level level = merged();
    EXPECT_THAT(conflicts, ElementsAre());
    EXPECT_EQ(soldier(level).at, (Vec2{2.5, 3.5}));
    EXPECT_EQ(soldier(level).patrol_radius, 2);
}

TEST_F(Merge, MakesTheSameEditOnce) {
    change_line(ours, true, 6, 1);
    ours.entities.add(EntityKind::Pickup, {.type = "medkit", .at = {1.5, 3.5}});
    theirs = ours;
    theirs.settings.name = "Hall";
    EXPECT_EQ(contents_of(merged()), contents_of(theirs));
}

TEST_F(Merge, FollowsAResizeWithCellsThingsAndPinnedChecks) {
    ours = sketch({"###########", "###########", "###@..#...#", "###.e.D.d.X", "###...#...#", "###########"});
    theirs.tiles[{7, 1}] = Tile::Moss;
    theirs.settings.pinned.push_back({Promise::MustSee, Vec2{1.5, 3.5}, theirs.enemies()[1].id});
    theirs.settings.pinned.push_back({Promise::CanSneak, Vec2{1.5, 3.5}, LevelExit{}});
    theirs.entities.add(EntityKind::Pickup, {.type = "medkit", .at = {5.3, 3.5}});
    const Level level = merged();
    EXPECT_EQ(sketch_of(level.tiles)[2], "###...#..3#");
    EXPECT_EQ(level.pickups().at(0).at, (Vec2{7.3, 4.5}));
    EXPECT_THAT(level.settings.pinned,
                ElementsAre(PinnedCheck{Promise::MustSee, Vec2{3.5, 4.5}, level.enemies()[1].id},
                            PinnedCheck{Promise::CanSneak, Vec2{3.5, 4.5}, LevelExit{}}));
}

TEST_F(Merge, FollowsAShiftThatKeepsTheSize) {
    base = TwoHalves(1).base;
    ours = theirs = base;
    theirs.tiles[{20, 5}] = Tile::Moss;
    for (const auto& [line, step] : {std::pair(23, -1), std::pair(0, 1)}) change_line(ours, true, line, step);
    EXPECT_EQ(merged().tiles[(Cell{21, 5})], Tile::Moss);
}

TEST_F(Merge, AWallThatCrossesAnInsertedColumnHasNoGap) {
    change_line(ours, true, 6, 1);
    for (const int x : {5, 6, 7}) theirs.tiles[{x, 3}] = Tile::Moss;
    EXPECT_EQ(sketch_of(merged().tiles)[3], "#...#3333#");
}

TEST_F(Merge, CellsThatBothPaintedAreOneConflict) {
    ours.tiles[{2, 0}] = ours.tiles[{3, 0}] = Tile::Brick;
    theirs.tiles[{2, 0}] = theirs.tiles[{3, 0}] = Tile::Moss;
    expect_conflict("both sides painted 2 cells (ours: brick wall; theirs: mossy wall)");
}

TEST_F(Merge, TwoMovesOfOneThingAreAConflictEvenAlongTwoAxes) {
    soldier(ours).at.x = 3.5;
    soldier(theirs).at.y = 3.5;
    expect_conflict("both sides changed the soldier (ours: moved to 3.5,2.5; theirs: moved to 2.5,3.5)");
}

TEST_F(Merge, ADeletedThingThatWasEditedIsAConflict) {
    ours.entities.of(EntityKind::Enemy).erase(ours.enemies().begin());
    soldier(theirs).target = true;
    expect_conflict("both sides changed the soldier (ours: deleted; theirs: is now a target)");
}

TEST_F(Merge, AThingInANewWallIsAConflict) {
    ours.tiles[{7, 3}] = Tile::Brick;
    theirs.entities.add(EntityKind::Pickup, {.type = "medkit", .at = {7.5, 3.5}});
    expect_conflict(
        "one side put the medkit in a cell that the other changed (ours: brick wall; theirs: medkit)");
}

TEST_F(Merge, TwoNewExitsAreAConflict) {
    ours.tiles[{8, 2}] = theirs.tiles[{8, 2}] = Tile::Concrete;
    ours.tiles[{6, 0}] = theirs.tiles[{6, 4}] = Tile::Exit;
    expect_conflict("both sides placed the exit (ours: at 6,0; theirs: at 6,4)");
}

TEST_F(Merge, TwoBriefingsAreAConflict) {
    ours.settings.briefing = "Go east";
    theirs.settings.briefing = "Go west";
    expect_conflict(R"(both sides changed the level's briefing (ours: "Go east"; theirs: "Go west"))");
}

TEST_F(Merge, ADeletedColumnThatWasPaintedInIsAConflict) {
    change_line(ours, true, 3, -1);
    theirs.tiles[{3, 0}] = Tile::Moss;
    expect_conflict("one side deleted 1 column that the other painted in (ours: deleted; theirs: kept)");
}

TEST_F(Merge, TheDiffOfAnInsertedColumnIsOneLine) {
    change_line(ours, true, 3, 1);
    const LevelDiff diff = diff_levels(base, ours);
    ASSERT_EQ(diff.changes.size(), 1);
    EXPECT_EQ(diff.changes[0].message, "1 column inserted at 3");
}

Fragment prefab_of(const std::string& rows, int origin_x = 0) {
    Fragment prefab = parse_fragment(R"({"earshot_fragment": 1, "grid": [)" + rows + "]}", "").value();
    prefab.origin.x = origin_x;
    return prefab;
}

TEST(PrefabMerge, JoinsBothSidesCellsInTheFileAndInEachInstance) {
    const Fragment base = prefab_of(R"("100", "000")");
    const Sides<Fragment> sides{prefab_of(R"("120", "000")"), prefab_of(R"("4103", ".000")", 1)};
    const Fragment both = prefab_of(R"("4123", ".000")", 1);
    const MergedPrefab merged = merge_prefabs(base, sides, pack_rules());
    EXPECT_EQ(print_fragment(merged.fragment), print_fragment(both));
    EXPECT_TRUE(merged.conflicts.empty());

    const auto using_it = [](const Fragment& prefab) {
        Level level = sketch({"######", "#@...#", "#....#", "######"});
        level.entities.add(EntityKind::Instance, link_to("post", *make_prefab(prefab), {2, 1}));
        return level;
    };
    std::vector<std::string> messages;
    const Level level =
        merged_with_conflicts(using_it(base), using_it(sides.ours), using_it(sides.theirs), messages);
    EXPECT_THAT(messages, ElementsAre());
    EXPECT_EQ(level.instances().at(0).source, make_prefab(both)->source);
}

TEST(PrefabMerge, KeepsOursInAConflictAndNamesBoth) {
    const MergedPrefab merged =
        merge_prefabs(prefab_of(R"("100")"), {prefab_of(R"("120")"), prefab_of(R"("134")")}, pack_rules());
    EXPECT_EQ(print_fragment(merged.fragment), print_fragment(prefab_of(R"("124")")));
    ASSERT_EQ(merged.conflicts.size(), 1U);
    EXPECT_EQ(merged.conflicts[0].message(),
              "both sides painted this cell (ours: brick wall; theirs: mossy wall)");
}

TEST(PrefabMerge, MarksAConflictInTheFileSoThatEitherSideCanBeKept) {
    const auto text = [](const std::string& rows, std::optional<double> lamp_x) {
        Fragment prefab = prefab_of(rows);
        if (lamp_x) prefab.entities.add(EntityKind::Lamp, {.type = "red_light", .at = {*lamp_x, 1.5}});
        return print_fragment(prefab);
    };
    const TempFolder folder;
    const MergeFiles files{folder.write("base.prefab", text(R"("100", "000")", 0.5)),
                           {folder.write("ours.prefab", text(R"("520", "000")", std::nullopt)),
                            folder.write("theirs.prefab", text(R"("134", "000")", 1.5))}};
    const std::string merged = merge_files(files).value().text;
    EXPECT_THAT(parse_fragment(merged, "").error().cause, testing::HasSubstr("merge conflict markers"));

    const auto without = [](std::string lines, std::string_view first, std::string_view last) {
        const std::size_t from = lines.find(first);
        return lines.erase(from, lines.find(last) + last.size() - from);
    };
    constexpr std::string_view kOurs = "<<<<<<< ours\n";
    constexpr std::string_view kBetween = "=======\n";
    constexpr std::string_view kTheirs = ">>>>>>> theirs\n";
    EXPECT_EQ(without(without(merged, kBetween, kTheirs), kOurs, kOurs),
              text(R"("524", "000")", std::nullopt));
    EXPECT_EQ(without(without(merged, kOurs, kBetween), kTheirs, kTheirs), text(R"("534", "000")", 1.5));
}

}  // namespace
}  // namespace earshot
