#include <gmock/gmock.h>

#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

class Query : public testing::Test {
protected:
    Query() {
        EXPECT_TRUE(write_level(sketch({"##########",  //
                                        "#@.D.e.eG.",  //
                                        "#l########",  //
                                        "#.########",  //
                                        "##########"}),
                                folder / "a.earshot"));
    }

    CliRun ask(const std::string& question, std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"query", question, (folder / "a.earshot").string()});
        return run_cli(arguments);
    }
    /// One key of the answer, with no spaces.
    std::string value(const std::string& question, std::vector<std::string> arguments,
                      const std::string& key) const {
        arguments.emplace_back("--json");
        const CliRun run = ask(question, arguments);
        EXPECT_EQ(run.status, 0) << run.err;
        std::string text = print_json_line(*run.json().find(key));
        std::erase(text, ' ');
        return text;
    }

    TempFolder folder;
};

TEST_F(Query, NoiseListsCellsWithStepsAndStopsAtClosedDoors) {
    EXPECT_EQ(value("noise", {"--at", "2.5,1.5", "--range", "2"}, "cells"), "[[2,1,0],[1,1,1],[1,2,2]]");
    EXPECT_EQ(value("noise", {"--at", "2.5,1.5", "--range", "0"}, "cells"), "[]");
    EXPECT_EQ(value("noise", {"--at", "2.5,1.5", "--range", "9"}, "enemies"), "[]");
    EXPECT_EQ(value("noise", {"--at", "2.5,1.5", "--range", "4", "--doors", "open"}, "enemies"), "[0]");
    EXPECT_THAT(ask("noise", {"--at", "4.5,1.5", "--weapon", "pistol"}).out,
                testing::HasSubstr("soldier 1 at 7.5,1.5, at step 3"));
}

TEST_F(Query, SightNamesTheCellThatBlocks) {
    EXPECT_EQ(value("sight", {"--from", "1.5,1.5", "--to", "6.5,1.5"}, "blocked_at"), "[3,1]");
    EXPECT_EQ(value("sight", {"--from", "1.5,1.5", "--to", "6.5,1.5"}, "visible"), "false");
    EXPECT_EQ(value("sight", {"--from", "1.5,1.5", "--to", "6.5,1.5", "--doors", "open"}, "blocked_at"),
              "null");
}

TEST_F(Query, APathCountsLampsAndOtherEnemiesOnlyForAnEnemy) {
    EXPECT_EQ(value("path", {"--from", "1.5,1.5", "--to", "1.5,3.2"}, "cells"), "[[3,3],[3,4],[3,5],[3,6]]");
    EXPECT_EQ(value("path", {"--from", "1.5,1.5", "--to", "1.5,3.2"}, "cost"), "11");
    EXPECT_EQ(value("path", {"--from", "7.5,1.5", "--to", "4.5,1.5"}, "cost"), "6");
    EXPECT_EQ(value("path", {"--enemy", "1", "--to", "4.5,1.5"}, "cost"), "8");
    EXPECT_EQ(value("path", {"--enemy", "1", "--to", "9.7,1.5"}, "found"), "false");
    EXPECT_THAT(ask("path", {"--enemy", "1", "--to", "9.7,1.5"}).out,
                testing::HasSubstr("the gold door at 8,1"));
}

TEST_F(Query, AStealthWayIsRecordedAndAlertsNobody) {
    const std::string file = (folder / "sneak.replay").string();
    const Json way = ask("stealth", {"--to", "2.5,1.5", "--record", file, "--json"}).json();
    EXPECT_EQ(way.find("found")->number, 1);
    EXPECT_EQ(way.find("replay")->text, file);
    const CliRun played = run_cli({"replay", file, "--json"});
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_EQ(played.json().find("alerts")->number, 0);
    EXPECT_EQ(played.json().find("ticks")->number, way.find("ticks")->number);

    const std::string other = (folder / "a.earshot").string();
    EXPECT_THAT(ask("stealth", {"--to", "2.5,1.5", "--record", other}).err, testing::HasSubstr("--force"));
    EXPECT_EQ(value("stealth", {"--to", "4.5,1.5", "--record", other}, "replay"), "null");
    EXPECT_THAT(ask("stealth", {"--to", "4.5,1.5"}).out, testing::HasSubstr("soldier 0 shuts it at 3,1"));
}

TEST_F(Query, BadArgumentsEndWithStatusTwoAndSayWhich) {
    const auto refused = [&](const std::string& question, const std::vector<std::string>& arguments,
                             const std::string& part) {
        const CliRun run = ask(question, arguments);
        EXPECT_EQ(run.status, 2) << part;
        EXPECT_THAT(run.err, testing::HasSubstr(part));
    };
    refused("noise", {"--at", "10,1", "--range", "3"}, "outside the map");
    refused("noise", {"--at", "nan,1", "--range", "3"}, "--at");
    refused("noise", {"--at", "1,1", "--range=-1"}, "--range");
    refused("noise", {"--at", "1,1"}, "--range");
    refused("sight", {"--from", "1,1", "--to", "1,-0.1"}, "--to");
    refused("path", {"--enemy", "2", "--to", "1,1"}, "no enemy 2");
    refused("path", {"--to", "1,1"}, "--from");
    refused("stealth", {"--to", "Exit"}, "no exit");
    refused("stealth", {"--to", "0.5,0.5"}, "inside a wall");
    refused("stealth", {"--to", "door"}, "or exit");
}

}  // namespace
}  // namespace earshot
