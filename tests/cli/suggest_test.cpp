#include <gmock/gmock.h>

#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::HasSubstr;

class SuggestCommand : public testing::Test {
protected:
    SuggestCommand() { write_level(sketch({"######", "#@ddd#", "#.ddd#", "######"}), level).value(); }

    CliRun suggest(const Words& options) const {
        return run_cli(Words{"suggest", level, "--json", "--bot", "rusher", "--jobs", "1"}.then(options));
    }

    TempFolder folder;
    Path level = folder / "den.earshot";
};

TEST_F(SuggestCommand, WritesTheEditsThatItListsAndReplacesOtherWorkOnlyByForce) {
    const Path out = folder.write("notes.earshot", "mine");
    const CliRun refused = suggest({"--deaths", "0", "-o", out});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("--force"));
    EXPECT_EQ(read_file(out), "mine");

    const Json found = suggest({"--deaths", "0%", "--seconds", "0.6", "-o", out, "--force"}).json();
    EXPECT_GT(found.find("before")->number, found.find("after")->number);
    const std::vector<Json>& edits = found.find("edits")->items;
    ASSERT_FALSE(edits.empty());
    const auto count = [&](std::string_view verb) {
        return std::ranges::count_if(
            edits, [&](const Json& edit) { return edit.find("message")->text.starts_with(verb); });
    };
    const Level edited = read_level(out)->level;
    EXPECT_EQ(std::ssize(edited.enemies()) + std::ssize(edited.pickups()),
              6 + count("add") - count("remove"));
    EXPECT_NE(edited.entities, read_level(level)->level.entities);
}

TEST_F(SuggestCommand, RefusesBadUsageBeforeItPlays) {
    const std::vector<std::pair<Words, std::string>> slips{
        {{}, "--deaths or --rank"},
        {{"--deaths", "101"}, "from 0 to 100"},
        {{"--deaths", "25", "--within", "9,9,12,12"}, "outside the map"},
        {{"--deaths", "25", "-o", folder / "den.csv"}, "cannot hold"},
    };
    for (const auto& [options, cause] : slips) {
        const CliRun run = suggest(options);
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace earshot
