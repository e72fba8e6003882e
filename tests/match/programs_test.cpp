#include <csignal>

#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "formats/json/json.h"
#include "formats/native/fragment_text.h"
#include "formats/prefab/instance.h"
#include "formats/project/level_file.h"
#include "runtime/player/enet/enet_link.h"
#include "tests/e2e/driver/process.h"
#include "tests/match/match_fixture.h"
#include "tests/support/places.h"

// `earshot serve` and `earshot bot`, each in a process of its own, on loopback.

namespace earshot {
namespace {

class MatchProgramsTest : public testing::Test {
protected:
    MatchProgramsTest() {
        level.settings.map_file = (folder / "home/planted.txt").string();
        EXPECT_TRUE(write_level(level, file));
    }

    Process start(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), built_program("earshot").string());
        return {std::move(arguments),
                {"HOME=" + (folder / "home").string()},
                folder / (std::to_string(++started) + ".log")};
    }
    Process serve(std::vector<std::string> more = {}) {
        more.insert(more.begin(), {"serve", file, "--port", "0", "--seconds", "300"});
        Process server = start(std::move(more));
        EXPECT_TRUE(says(server, "listening on 127.0.0.1:"));
        const std::string output = server.output();
        const std::size_t at = output.find("127.0.0.1:");
        address = output.substr(at, output.find('\n', at) - at);
        return server;
    }
    Process bot(const std::string& name, std::vector<std::string> more = {}) {
        more.insert(more.begin(), {"bot", "--connect", address, "--name", name, "--seconds", "300"});
        return start(std::move(more));
    }
    static testing::AssertionResult says(const Process& process, const std::string& words) {
        if (eventually([&] { return process.output().contains(words); })) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "no \"" << words << "\" in:\n" << process.output();
    }

    TempFolder folder;
    std::string file = (folder / "pit.earshot").string();
    Level level = room_with({7, 7}, {{{1.5, 1.5}}, {{5.5, 5.5}}, {{1.5, 5.5}}, {{5.5, 1.5}}});
    std::string address;
    int started = 0;
};

TEST_F(MatchProgramsTest, EightBotsFightANinthIsRefusedAndASignalEndsItWithTheScores) {
    Process server = serve({"--code", "tea", "--frags", "1", "--json"});
    Process stranger = bot("Stranger", {"--code", "coffee"});
    EXPECT_EQ(stranger.wait(), 2);
    EXPECT_THAT(stranger.output(), testing::HasSubstr("refused: wrong join code"));

    std::vector<Process> bots;
    bots.reserve(kMaxPlayers);
    for (int i = 0; i < kMaxPlayers; ++i)
        bots.push_back(bot("Бот" + std::to_string(i),
                           {"--code", "tea", "--latency", std::to_string(20 * i), "--loss", "2"}));
    for (int i = 0; i < kMaxPlayers; ++i) ASSERT_TRUE(says(server, "Бот" + std::to_string(i) + " joined"));
    Process ninth = bot("Ninth", {"--code", "tea"});
    EXPECT_EQ(ninth.wait(), 2);
    EXPECT_THAT(ninth.output(), testing::HasSubstr("refused: the match is full"));

    ASSERT_TRUE(
        eventually([&] { return server.output().contains(" wins") || server.output().contains("a draw"); }));
    bots[0].signal(SIGINT);
    EXPECT_EQ(bots[0].wait(), 0);
    EXPECT_TRUE(says(bots[1], "Бот0 left"));
    server.signal(SIGTERM);
    EXPECT_EQ(server.wait(), 0);
    for (Process& one : std::span(bots).subspan(1)) {
        EXPECT_EQ(one.wait(), 0);
        EXPECT_THAT(one.output(), testing::HasSubstr("the host ended the match"));
    }

    const std::string output = server.output();
    const Json report = parse_json(output.substr(output.find('{')), "").value().root;
    int frags = 0;
    int deaths = 0;
    EXPECT_EQ(std::ssize(report.find("players")->items), kMaxPlayers);
    for (const Json& player : report.find("players")->items) {
        frags += static_cast<int>(player.find("frags")->number);
        deaths += static_cast<int>(player.find("deaths")->number);
    }
    EXPECT_GT(frags, 0);
    EXPECT_EQ(frags, deaths);
    EXPECT_FALSE(is_present(folder / "home")) << "no guest writes a file, whatever the level names";
}

TEST_F(MatchProgramsTest, AKilledClientOrServerIsToldToTheOthersAndTheLevelIsUntouched) {
    const std::string before = read_file(file).value();
    // Two matches at once, so that the silence is waited out only once.
    Process doomed_server = serve();
    Process orphan = bot("Orphan");
    Process server = serve();
    Process witness = bot("Witness");
    ASSERT_TRUE(says(witness, "Witness joined"));
    Process doomed = bot("Doomed");
    ASSERT_TRUE(says(witness, "Doomed joined"));
    ASSERT_TRUE(says(orphan, "Orphan joined"));

    doomed.kill();
    doomed_server.kill();
    EXPECT_TRUE(says(witness, "Doomed lost the connection"));
    EXPECT_TRUE(says(server, "Doomed lost the connection"));
    EXPECT_EQ(orphan.wait(), 2);
    EXPECT_THAT(orphan.output(), testing::HasSubstr("lost the connection to the server"));
    EXPECT_TRUE(witness.running());
    EXPECT_EQ(read_file(file).value(), before);
}

TEST_F(MatchProgramsTest, ASavedLevelIsPushedAndABrokenOneIsNot) {
    Process server = serve({"--mode", "gun-race"});
    Client client(connect_to(address).value(), {});
    const auto client_comes_to = [&](const std::function<bool()>& state) {
        return eventually([&] {
            client.advance(kTickSeconds);
            return state();
        });
    };
    ASSERT_TRUE(client_comes_to([&] { return client.world() != nullptr; }));
    EXPECT_EQ(client.settings().mode, MatchMode::GunRace);
    ASSERT_TRUE(replace_file(file, "{"));
    EXPECT_TRUE(
        client_comes_to([&] { return server.output().contains("continues with the previous version"); }));
    level.tiles[{3, 3}] = Tile::Concrete;
    ASSERT_TRUE(write_level(level, file));
    EXPECT_TRUE(client_comes_to([&] { return client.world()->terrain.blocked(Cell{3, 3}); }));
    EXPECT_EQ(client.worlds_begun(), 2);
    server.signal(SIGINT);
    EXPECT_TRUE(client_comes_to([&] { return client.ended_by_host(); }));
    EXPECT_EQ(server.wait(), 0);
}

TEST_F(MatchProgramsTest, AChangedPrefabIsPushed) {
    const auto prefab = [](const std::string& row) {
        return R"({"earshot_fragment": 1, "grid": [")" + row + "\"]}";
    };
    level.entities.add(EntityKind::Instance,
                       link_to("post", *make_prefab(parse_fragment(prefab("00"), "").value()), {2, 3}));
    ASSERT_TRUE(write_level(level, file));
    folder.write("prefabs/post.prefab", prefab("00"));
    const Process server = serve();
    folder.write("prefabs/post.prefab", prefab("02") + '\n');
    EXPECT_TRUE(says(server, "Pushed"));
}

TEST_F(MatchProgramsTest, ItsProjectsDefinitionIsReadAgain) {
    folder.write("game/levels/config.json", read_file(rules_path(builtin_pack_folder())).value());
    folder.write("game/earshot.json", R"({"earshot_project": 1})");
    file = (folder / "game/levels/pit.earshot").string();
    ASSERT_TRUE(write_level(level, file));
    const Process server = serve();
    folder.write("game/earshot.json", "{");
    EXPECT_TRUE(says(server, "earshot.json"));
    EXPECT_TRUE(says(server, "continues with the previous version"));
}

TEST_F(MatchProgramsTest, ServeEndsOnTimeAndRefusesAnOpenAddressWithNoCode) {
    Process brief = start({"serve", file, "--port", "0", "--seconds", "0.05"});
    Process open = start({"serve", file, "--bind", "192.0.2.1", "--port", "0", "--seconds", "0.05"});
    EXPECT_EQ(brief.wait(), 0);
    EXPECT_THAT(brief.output(), testing::HasSubstr("No players joined"));
    EXPECT_EQ(open.wait(), 2);
    EXPECT_THAT(open.output(), testing::HasSubstr("needs a join code"));
}

}  // namespace
}  // namespace earshot
