#include <gmock/gmock.h>

#include "formats/files/data_folder.h"
#include "formats/native/fragment_text.h"
#include "formats/prefab/instance.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "tests/cli/run_cli.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A repository with the built-in rules, and a level outside it.
class ProjectCommands : public testing::Test {
protected:
    ProjectCommands() {
        work.write("repo/assets/levels/config.json", read_file(rules_path(builtin_pack_folder())).value());
        write_level(sketch({"##########", "#@......eX", "##########"}), level).value();
    }

    TempFolder work;
    Path repo = work / "repo";
    Path level = work / "pit.earshot";
};

TEST_F(ProjectCommands, ExportListsALevelOnlyWhenAsked) {
    ASSERT_EQ(run_cli({"export", level, "--to", "game", "-o", repo}).status, 0);
    EXPECT_THAT(load_rules(repo / "assets")->campaign.levels(), ElementsAre("start.json"));
    ASSERT_EQ(run_cli({"export", level, "--to", "game", "-o", repo, "--register"}).status, 0);
    EXPECT_THAT(load_rules(repo / "assets")->campaign.levels(), ElementsAre("start.json", "pit.json"));
    EXPECT_EQ(run_cli({"export", level, "--to", "game", "-o", work / "bare", "--register"}).status, 2);
    EXPECT_FALSE(is_present(work / "bare"));
}

TEST_F(ProjectCommands, CheckListsTheProjectsOwnProblemsAfterItsLevels) {
    ASSERT_EQ(run_cli({"export", level, "--to", "game", "-o", repo}).status, 0);
    const CliRun part = run_cli({"check", repo, "--json"});
    EXPECT_EQ(part.status, 0);
    const Json levels = *part.json().find("levels");
    ASSERT_EQ(levels.items.size(), 2U);
    EXPECT_EQ(levels.items[1].find("file")->text, rules_path(repo / "assets"));
    EXPECT_EQ(levels.items[1].find("problems")->items.at(0).find("rule")->text, "missing-level");

    work.write("repo/assets/textures.json", R"({"textures": {}, "walls": [], "clips": {}})");
    const CliRun whole = run_cli({"check", work.path()});
    EXPECT_EQ(whole.status, 1);
    EXPECT_THAT(whole.out, HasSubstr("[missing-clip]"));
}

TEST_F(ProjectCommands, TheProjectFlagTakesARepositoryAsItTakesItsAssets) {
    for (const char* command : {"new", "convert"}) {
        std::vector<std::string> written;
        for (const Path& project : {repo, repo / "assets"}) {
            const Path file = work / (std::string(command) + project.filename().string() + ".earshot");
            const CliRun run = std::string_view(command) == "new"
                                   ? run_cli({command, file, "--project", project})
                                   : run_cli({command, level, file, "--project", project});
            ASSERT_EQ(run.status, 0) << run.err;
            written.push_back(read_level(file).value().level.settings.project);
        }
        EXPECT_THAT(written, testing::Each("repo/assets")) << command;
    }
}

TEST_F(ProjectCommands, AProjectIsExportedWholeOrNotAtAll) {
    std::filesystem::copy(level, repo / "assets/levels/start.earshot");
    const CliRun done = run_cli({"export", repo, "--to", "game", "-o", work / "one", "--json"});
    EXPECT_EQ(done.status, 0);
    EXPECT_EQ(done.json().find("files")->items.size(), 3U);
    EXPECT_TRUE(read_level(work / "one/levels/start.json"));

    write_level(sketch({"#####", "#@D.#", "#...#", "#####"}), repo / "assets/levels/bad.earshot").value();
    EXPECT_EQ(run_cli({"export", repo, "--to", "game", "-o", work / "two"}).status, 1);
    EXPECT_FALSE(is_present(work / "two"));
}

TEST_F(ProjectCommands, AProjectExportedOntoItselfFollowsItsPrefabs) {
    const auto prefab = [](const std::string& row) {
        return R"({"earshot_fragment": 1, "grid": [")" + row + "\"]}";
    };
    Level hall = sketch({"##########", "#@......eX", "##########"});
    hall.settings.map_file = "hall.txt";
    work.write("repo/assets/maps/hall.txt", "");
    write_level(hall, repo / "assets/levels/plain.json").value();
    const std::string plain = read_file(repo / "assets/levels/plain.json").value();
    hall.entities.add(EntityKind::Instance,
                      link_to("post", *make_prefab(parse_fragment(prefab("11"), "").value()), {3, 0}));
    write_level(hall, repo / "assets/levels/start.json").value();
    work.write("repo/assets/prefabs/post.prefab", prefab("12"));

    const CliRun run = run_cli({"export", repo, "--to", "game", "-o", repo});
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(sketch_of(read_level(repo / "assets/levels/start.json")->level.tiles)[0], "####2#####");
    // It shared its map with that level, and has no instance.
    EXPECT_EQ(read_file(repo / "assets/levels/plain.json"), plain);
    EXPECT_EQ(read_level(repo / "assets/levels/plain.json")->level.tiles, hall.tiles);
}

}  // namespace
}  // namespace earshot
