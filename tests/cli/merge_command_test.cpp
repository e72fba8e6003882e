#include <gmock/gmock.h>

#include "formats/files/data_folder.h"
#include "formats/game/map_stamp.h"
#include "formats/project/project_folder.h"
#include "formats/saving/level_save.h"
#include "tests/cli/git_folder.h"

namespace earshot {
namespace {

using testing::HasSubstr;

class MergeCommand : public GitFolder {
protected:
    void put_both(const std::vector<std::string>& rows) {
        level = sketch(rows);
        level.settings.map_file = "hall.txt";
        for (const char* name : {"levels/hall.json", "-зал 1.earshot"}) put(name);
    }
    /// As the editor does.
    void save_hall(const std::vector<std::string>& rows) {
        level = sketch(rows);
        level.settings.map_file = "hall.txt";
        ASSERT_TRUE(replace_files(plan_level_save(level, folder / "levels/hall.json").value().plan.files));
    }
    /// Leaves `main` checked out, and the other side on the branch `theirs`.
    void branch(const std::vector<std::string>& ours, const std::vector<std::string>& theirs) {
        put_both({"#########", "#@..#...#", "#...D.e.X", "#..2#...#", "#########"});
        commit("earshot setup-git; git add .; git commit -qm drivers; git checkout -qb theirs");
        put_both(theirs);
        commit("git checkout -q main");
        put_both(ours);
        commit();
    }
    void branch_with_a_new_column() {
        branch({"##########", "#@...#...#", "#....D.e.X", "#..22#...#", "##########"},
               {"#########", "#@..#..3#", "#...D.e.X", "#..2#.m.#", "#########"});
    }
    void expect_both_sides() const {
        for (const char* name : {"levels/hall.json", "-зал 1.earshot"}) {
            const Level merged = read_level(folder / name).value().level;
            EXPECT_EQ(sketch_of(merged.tiles)[1], "#....#..3#") << name;
            EXPECT_EQ(merged.enemies().at(0).at, (Vec2{7.5, 2.5})) << name;
            EXPECT_EQ(merged.pickups().at(0).at, (Vec2{7.5, 3.5})) << name;
        }
    }
};

TEST_F(MergeCommand, FollowsAnInsertedColumnThroughAGameLevelsTwoFiles) {
    branch_with_a_new_column();
    for (const char* command :
         {"git merge -q --no-edit theirs", "git cherry-pick theirs", "git rebase -q theirs",
          "git -c 'merge.earshot.driver=earshot merge %O %A %B' merge -q --no-edit theirs"}) {
        const CliRun run = shell(std::string("git tag -f start; ") + command);
        ASSERT_EQ(run.status, 0) << command << run.out << run.err;
        expect_both_sides();
        shell("git reset -q --hard start");
    }
}

TEST_F(MergeCommand, ANewThingFollowsAColumnThatWasInsertedBeyondEveryOther) {
    save_hall({"#########", "#@.e#.2.#", "#...D...X", "#...#.3.#", "#########"});
    EXPECT_THAT(read_file(folder / "levels/hall.json").value(), testing::Not(HasSubstr("earshot")));
    commit("earshot setup-git; git add .; git commit -qm drivers; git checkout -qb theirs");
    save_hall({"#########", "#@.e#.2m#", "#...D...X", "#...#.3.#", "#########"});
    commit("git checkout -q main");
    // The second save finds the map at its new size already.
    for (int i = 0; i < 2; ++i)
        save_hall({"##########", "#@.e#..2.#", "#...D....X", "#...#..3.#", "##########"});
    commit();
    for (const char* command : {"git merge -q --no-edit theirs", "git rebase -q theirs"}) {
        const CliRun run = shell(std::string("git tag -f start; ") + command);
        ASSERT_EQ(run.status, 0) << command << run.out << run.err;
        EXPECT_EQ(read_level(folder / "levels/hall.json")->level.pickups().at(0).at, (Vec2{8.5, 1.5}));
        shell("git reset -q --hard start");
    }
}

TEST_F(MergeCommand, ANewThingFollowsAnInsertedColumnThoughAnotherWasDeleted) {
    // Rows of pillars, with so many columns of floor before them and after.
    const auto hall = [](int before, int after) {
        std::vector<std::string> rows{std::string(32, '#')};
        for (const char* start : {"#@", "#e", "#.", "#."})
            rows.push_back(start + std::string(before, '.') + "23.45.32.54.23.45.32.54.23" +
                           std::string(after, '.') + "#");
        rows.push_back(rows.front());
        return rows;
    };
    const auto with = [](std::vector<std::string> rows, Cell cell, char letter) {
        rows[cell.y][cell.x] = letter;
        return rows;
    };
    const Path file = folder / "levels/hall.json";
    save_hall(hall(1, 2));
    commit("earshot setup-git; git add .; git commit -qm drivers; git checkout -qb theirs");
    save_hall(with(hall(1, 2), {8, 1}, 'm'));
    commit("git checkout -q main");
    const std::string before = read_file(file).value();
    save_hall(with(hall(1, 2), {3, 4}, '.'));
    EXPECT_EQ(read_file(file), before) << "painting a cell changes the map alone";
    save_hall(hall(2, 1));
    commit();
    const std::string stamp = map_stamp_in(read_file(file).value());
    const CliRun run = shell("git merge -q --no-edit theirs");
    ASSERT_EQ(run.status, 0) << run.out << run.err;
    EXPECT_EQ(read_level(file)->level.pickups().at(0).at, (Vec2{9.5, 1.5}));
    EXPECT_EQ(map_stamp_in(read_file(file).value()), stamp) << "a later merge needs it too";
}

TEST_F(MergeCommand, AConflictStopsGitAndFailsTheCheckOfALevelThatStillOpens) {
    branch({"#########", "#@.2#...#", "#...D.e.X", "#..2#...#", "#########"},
           {"#########", "#@.3#...#", "#...D.e.X", "#..2#...#", "#########"});
    EXPECT_EQ(shell("git merge theirs").status, 1);
    for (const char* name : {"levels/hall.json", "-зал 1.earshot"}) {
        const CliRun check = run_cli({"check", folder / name});
        EXPECT_EQ(check.status, 1);
        EXPECT_THAT(check.out, HasSubstr("3.5,1.5: error: both sides painted this cell (ours: brick wall; "
                                         "theirs: mossy wall) [merge-conflict]"));
        EXPECT_EQ(run_cli({"export", folder / name, "--to", "game", "-o", folder / "out"}).status, 1);
    }
}

TEST_F(MergeCommand, ByHandItReportsConflictsAndRefusesABrokenSideWithoutWriting) {
    const std::string base = put("base.earshot");
    level.entities.of(EntityKind::Enemy)[0].at.y = 1.5;
    const std::string ours = put("ours.earshot");
    level.entities.of(EntityKind::Enemy)[0].at.y = 3.5;
    const std::string theirs = put("theirs.earshot");
    const std::string before = read_file(ours).value();

    const CliRun run = run_cli({"merge", base, ours, theirs, "-o", folder / "out.earshot", "--json"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(print_json_line(*run.json().find("conflicts")),
                HasSubstr(R"x(theirs: moved to 6.5,3.5)", "at": [6.5, 1.5])x"));
    folder.write("theirs.earshot", "{");
    const CliRun broken = run_cli({"merge", base, ours, theirs});
    EXPECT_EQ(broken.status, 2);
    EXPECT_THAT(broken.err, HasSubstr("theirs.earshot: line 1"));
    EXPECT_EQ(read_file(ours), before);
}

TEST_F(MergeCommand, AMergedMapDoesNotReplaceAnotherMapUnlessForced) {
    const auto map = [&](const std::string& name, const std::string& row) {
        return folder.write(name, "height 1\nwidth 3\n" + row + "\n");
    };
    const Words merge{"merge", map("base.txt", "101"), map("ours.txt", "201"), map("theirs.txt", "103"),
                      "-o",    map("other.txt", "444")};
    const CliRun run = run_cli(merge);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("other.txt: holds another level"));
    EXPECT_EQ(read_file(folder / "other.txt"), "height 1\nwidth 3\n444\n");
    EXPECT_EQ(run_cli(merge.then({"--force"})).status, 0);
    EXPECT_EQ(read_file(folder / "other.txt"), "height 1\nwidth 3\n203\n");
}

TEST_F(MergeCommand, MergesRulesByValueAndKeepsTheirText) {
    const auto put_rules = [&](const std::string& name, const std::string& values) {
        return folder.write(name, "// Ours to tune\r\n{" + values + "}\r\n");
    };
    const auto base =
        put_rules("a", R"("weapons": [{"name": "pistol", "range": 5.0, "ammo": 8}], "levels": ["a"])");
    const auto ours =
        put_rules("b", R"("weapons": [{"name": "pistol", "range": 7.0, "ammo": 8}], "levels": ["a", "b"])");
    const auto theirs =
        put_rules("c", R"("weapons": [{"name": "pistol", "range": 5.0, "ammo": 9}], "levels": ["c", "a"])");
    EXPECT_EQ(run_cli({"merge", base, ours, theirs}).status, 0);
    EXPECT_EQ(
        read_file(ours),
        read_file(put_rules(
            "d", R"("weapons": [{"name": "pistol", "range": 7.0, "ammo": 9}], "levels": ["c", "a", "b"])")));
}

TEST_F(MergeCommand, AConflictInTheRulesKeepsBothValuesAndFailsTheCheck) {
    const std::string text = read_file(rules_path(builtin_pack_folder())).value();
    const auto with_range = [&](const std::string& name, const std::string& range) {
        Json root = parse_json(text, "").value().root;
        root.find("weapons")->items[0].set("range", Json::verbatim(range));
        return folder.write(name, print_json(root));
    };
    const auto ours = with_range("levels/config.json", "7.0");
    EXPECT_EQ(run_cli({"merge", with_range("a", "5.0"), ours, with_range("b", "9.0")}).status, 1);
    EXPECT_EQ(load_rules(folder.path()).value().weapons[0].range, 7);
    const CliRun check = run_cli({"check", folder.path()});
    EXPECT_EQ(check.status, 1);
    EXPECT_THAT(check.out, HasSubstr(".range (ours: 7.0; theirs: 9.0)"));
}

TEST_F(MergeCommand, SettingUpTwiceAddsEachLineOnceAfterTheTeamsOwn) {
    folder.write(".gitattributes", "*.png filter=lfs");
    EXPECT_THAT(shell("GIT_CEILING_DIRECTORIES=$(dirname $PWD) earshot setup-git").err,
                HasSubstr("is not in a git repository"));
    ASSERT_EQ(shell("git init -q; cd levels; earshot setup-git").status, 0);
    const std::string once = read_file(folder / ".gitattributes").value();
    EXPECT_THAT(once, testing::StartsWith("*.png filter=lfs\n*.earshot"));
    ASSERT_EQ(shell("earshot setup-git").status, 0);
    EXPECT_EQ(read_file(folder / ".gitattributes"), once);
}

}  // namespace
}  // namespace earshot
