#include <gmock/gmock.h>

#include <sstream>

#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/current_folder.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::HasSubstr;

class Shards : public testing::Test {
protected:
    void write(const std::vector<std::string>& lines) const {
        write_level(sketch(lines), folder / "crypt.earshot").value();
    }
    /// With `earshot` on the path.
    CliRun shell(const std::string& script) const {
        return run_command({"sh", "-ec", R"(cd "$0"; export HOME="$0" PATH="$1:$PATH"; )" + script,
                            folder.path(), Path(built_program("earshot")).parent_path()});
    }
    static CliRun playtest(const Words& options) {
        return run_cli(Words{"playtest", "crypt.earshot"}.then(options));
    }

    /// The manual's first block of code after that heading, for 3 runs in 2 shards.
    static std::string recipe(std::string_view heading) {
        const std::string manual = read_file(source_folder() / "docs/shards.md").value();
        const std::size_t begin = manual.find('\n', manual.find("```", manual.find(heading)));
        std::string code = manual.substr(begin, manual.find("```", begin) - begin);
        for (const auto& [from, to] : std::to_array<std::pair<std::string_view, std::string_view>>(
                 {{"--runs 1000", "--runs 3"},
                  {"/4", "/2"},
                  {" 3 4", ""},
                  {"--report crypt.html", "--json"}})) {
            if (const std::size_t at = code.find(from); at != std::string::npos)
                code.replace(at, from.size(), to);
        }
        return code;
    }

    TempFolder folder;
    CurrentFolder current{folder.path()};
};

TEST_F(Shards, TheRecipesGiveTheWholeBatch) {
    write({"##########", "#@.D..e.g#", "#..#..e..#", "#G########", "#..X######", "##########"});
    const CliRun whole = playtest({"--runs", "3", "--json"});
    ASSERT_EQ(whole.json().find("encounters")->items.size(), 1);

    folder.write("machines.txt", ":\n");
    const CliRun parallel = shell(recipe("## With GNU parallel"));
    EXPECT_EQ(parallel.out, whole.out) << parallel.err;

    std::string steps;
    std::istringstream workflow(recipe("## In a CI matrix"));
    for (std::string line; std::getline(workflow, line);) {
        if (!line.contains("- run: earshot")) continue;
        const std::string command = line.substr(line.find("earshot"));
        steps += line.contains("$SHARD") ? "for SHARD in 1 2; do " + command + "; done\n" : command + "\n";
    }
    const CliRun matrix = shell(steps);
    EXPECT_EQ(matrix.out, whole.out) << matrix.err;
}

TEST_F(Shards, OneThatDoesNotExistIsRefused) {
    write({"####", "#@.X", "####"});
    for (const char* shard : {"0/2", "3/2", "1.5/2"}) {
        const CliRun run = playtest({"--shard", shard});
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr("--shard")) << shard;
    }
}

TEST_F(Shards, AnArenasMergeIntoTheWholeBatchAndAreCompared) {
    write({"#######", "#+.a.+#", "#..#..#", "#+...+#", "#######"});
    const Words batch{"--runs", "2", "--players", "2", "--frags", "2", "--json"};
    // The first of three shards has no match.
    for (const std::string index : {"2", "3"})
        folder.write(index + ".json", playtest(batch.then({"--shard", index + "/3"})).out);
    const CliRun whole = playtest(batch.then({"--compare", "2.json"}));
    const CliRun merged = playtest({"--merge", "3.json", "2.json", "--json", "--compare", "2.json"});
    EXPECT_EQ(merged.out, whole.out);
    EXPECT_THAT(merged.err, HasSubstr("lacks shard 1/3"));
    const Json results = whole.json();
    EXPECT_DOUBLE_EQ(results.find("comparison")->find("seconds")->find("before")->number,
                     results.find("runs")->items.at(0).find("ticks")->number / 60);
}

}  // namespace
}  // namespace earshot
