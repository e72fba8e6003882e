#include "editor/play/match/match_overlay.h"
#include "editor/playtest/arena/arena_batch.h"
#include "editor/playtest/arena/arena_report.h"
#include "runtime/sim/fighters.h"
#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

using testing::HasSubstr;

Level duel_yard() {
    return sketch({"###########",  //
                   "#+...m...+#",  //
                   "#....#....#",  //
                   "#+...a...+#",  //
                   "###########"});
}

/// Two players in a corridor, both facing +x. The first fires at the other's back from `opens_fire` on.
ArenaResults corridor_results(int opens_fire) {
    const Level level = sketch({"########", "#+.m.+.#", "########"});
    Rules rules = load_rules({}).value();
    for (WeaponRules& weapon : rules.weapons) weapon.damage = {60, 60};
    Match match(level, rules, {.frag_limit = 1});
    match.join(0);
    match.join(1);
    MatchLog log(level);
    for (int tick = 0; tick < 2000 && !match.standings().over; ++tick) {
        match.tick(std::array{Command{.fire = tick >= opens_fire}});
        log.observe(match, {"Ann", "Bo"});
    }
    return log.results();
}

TEST(ArenaResults, AKillCountsWhereTheKillerAndTheVictimStood) {
    const ArenaResults results = corridor_results(kShieldTicks);
    EXPECT_EQ(results.heat_of(ArenaHeat::Kills), (CountsBy<Cell>{{{1, 1}, 1}}));
    EXPECT_EQ(results.heat_of(ArenaHeat::Deaths), (CountsBy<Cell>{{{5, 1}, 1}}));
    EXPECT_EQ(results.players.at("Ann"), (PlayerStats{.frags = 1, .wins = 1}));
    EXPECT_EQ(results.players.at("Bo"), (PlayerStats{.deaths = 1}));
    ASSERT_EQ(results.matches.size(), 1);
    EXPECT_EQ(results.matches[0].winner, "Ann");
    EXPECT_FALSE(results.matches[0].timed_out);
}

TEST(ArenaResults, OnlyADeathWithinFiveSecondsCountsAgainstItsSpawn) {
    const ArenaResults soon = corridor_results(kShieldTicks);
    ASSERT_LE(soon.ticks, 300);
    EXPECT_EQ(soon.spawns[0], (SpawnStats{1, {{0, 1}}, 0}));
    EXPECT_EQ(soon.spawns[1], (SpawnStats{1, {{0, 1}}, 1}));
    EXPECT_EQ(corridor_results(301).spawns[1].early_deaths, 0);
}

TEST(ArenaResults, FirstContactIsWhenTheOtherComesIntoSight) {
    const Level level = sketch({"########", "#+...a.#", "######.#", "######+#", "########"});
    const Rules rules = load_rules({}).value();
    Match match(level, rules);
    match.join(0);
    match.join(1);
    MatchLog log(level);
    for (int tick = 0; tick < 200; ++tick) {
        match.tick(std::array{Command{.forward = 1}});
        log.observe(match, {"Ann", "Bo"});
    }
    // The line from 6.5,3.5 past the corner at 6,2 meets the corridor's middle at x = 6 - 1/6.
    const double seconds = (6 - 1.0 / 6 - 1.5) / rules.player.speed;
    for (const SpawnStats& spawn : log.results().spawns)
        EXPECT_NEAR(median_seconds(spawn.first_contacts).value(), seconds, 2 * kTickSeconds);
    EXPECT_EQ(log.results().pickups[0].taken_by, (CountsBy<std::string>{{"Ann", 1}}));
}

TEST(ArenaResults, BotsGiveTheSameWithAnyNumberOfJobsAndTheBooksBalance) {
    Bundle arena{duel_yard(), load_rules({}).value()};
    const BotMatchSettings settings{.match = {.frag_limit = 3, .seconds = 60}, .players = 3};
    const ArenaResults results = play_bot_matches(arena, settings, {.runs = 3, .jobs = 1});
    EXPECT_EQ(results, play_bot_matches(arena, settings, {.runs = 3, .jobs = 3}));

    ArenaBatch total{"1", settings, results};
    ArenaBatch kept = parse_arena_batch(print_json(arena_json(arena, total)), "", arena.rules).value();
    EXPECT_EQ(kept.results, results);
    EXPECT_TRUE(merge_matches(total, kept, "").error().cause.contains("seed 1"));
    ++kept.settings.players;
    EXPECT_TRUE(merge_matches(total, kept, "").error().cause.contains("other settings"));
    const std::string old =
        read_file(source_folder() / "tests/play/fixtures/release-0.1/matches.json").value();
    EXPECT_TRUE(parse_arena_batch(old, "", arena.rules).error().cause.contains("Earshot 0.1"));

    std::int64_t deaths = 0;
    for (const auto& [name, player] : results.players) deaths += player.deaths;
    std::int64_t spawns = 0;
    for (const SpawnStats& spawn : results.spawns) spawns += spawn.chosen;
    EXPECT_GE(deaths, 9);
    EXPECT_EQ(total_of(results.heat_of(ArenaHeat::Deaths)), deaths);
    // Each life ends in a death, or with its match.
    EXPECT_THAT(spawns - deaths, testing::AllOf(testing::Ge(0), testing::Le(9)));

    const std::string page = arena_report("<script>x", "", arena, results).value();
    EXPECT_THAT(page, testing::Not(HasSubstr("<script")));
    EXPECT_THAT(page, HasSubstr("Died within 5 s"));
}

class EditorMatch : public EditorTest {
protected:
    void SetUp() override { open_plain(duel_yard()); }

    /// Another program's player, on loopback.
    static Client guest_of(const LiveMatch& match, const std::string& code = {}) {
        return {connect_to("127.0.0.1:" + std::to_string(match.hosting()->port)).value(),
                {.name = "Guest", .code = code}};
    }
    bool play_until(Client& guest, const std::function<bool()>& done) {
        for (int tick = 0; tick < 3000 && !done(); ++tick) {
            editor.update(now() + kTickSeconds);
            guest.advance(kTickSeconds);
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        return done();
    }
};

TEST_F(EditorMatch, StartsWithBotsAndLeavesTheLevelAloneAndItsResultsBehind) {
    const Level before = level();
    key(Key::M, kControl);
    ASSERT_EQ(workspace.mode(), Mode::Match);
    wait(12);
    EXPECT_EQ(ranking(editor.matches.state()->live.server().match().standings()).size(), 4);
    EXPECT_EQ(editor.matches.state()->second_view_slot(), 1);
    EXPECT_FALSE(editor.matches.state()->live.hosting());

    game_key(Key::Escape);
    EXPECT_EQ(editor.matches.state(), nullptr);
    EXPECT_EQ(level(), before);
    EXPECT_FALSE(document().can_undo());
    ASSERT_NE(tab().arena.arena_run(), nullptr);
    EXPECT_GT(total_of(tab().arena.arena_run()->results.heat_of(ArenaHeat::Deaths)), 0);
}

TEST_F(EditorMatch, LatencyPutsThePredictionAheadOfTheServerByItsTime) {
    editor.matches.options = {.bots = 0, .link = {.latency_ms = 400}};
    run("match.start");
    wait(2);
    game_key(Key::W);
    wait(1);
    const PlayerPositions places = positions_of(editor.matches.state()->live, 0).value();
    EXPECT_NEAR(places.predicted->x - places.server.at.x, 0.2 * tab().rules().player.speed, 0.15);
    EXPECT_NEAR(round_trip_plot(editor.matches.state()->live.session().client()).series[0].points.back().y,
                400, 40);
}

TEST_F(EditorMatch, AGuestTakesABotsSeatAndGetsAPushedEditWithoutReconnecting) {
    editor.matches.options.bots = 7;
    editor.matches.host_settings.port = 0;
    run("match.host");
    LiveMatch& match = editor.matches.state()->live;
    wait(1);
    Client guest = guest_of(match);
    ASSERT_TRUE(play_until(guest, [&] { return guest.phase() == ClientPhase::Playing; }));
    EXPECT_EQ(match.guests(), 1);
    EXPECT_EQ(toast(), "Guest joined");

    click({3, 2});
    EXPECT_TRUE(editor.matches.is_outdated());
    run("match.push");
    EXPECT_TRUE(play_until(guest, [&] { return guest.arena()->level.tiles == level().tiles; }));
    EXPECT_NE(level().tiles, duel_yard().tiles);

    for (const char* id : {"file.quit", "file.close", "match.host"}) {
        run(id);
        EXPECT_EQ(dialogs.prompts().at(0).text, "This disconnects 1 player.") << id;
        choose_default();
    }
    EXPECT_FALSE(editor.has_quit());
    EXPECT_EQ(match.guests(), 1);
    key(Key::Escape);
    choose("Disconnect");
    EXPECT_TRUE(play_until(guest, [&] { return guest.ended_by_host(); }));
}

TEST_F(EditorMatch, AGuestWhoDiesWithoutAWordIsToldOfAndTheLevelIsUntouched) {
    const Level before = level();
    editor.matches.host_settings.port = 0;
    run("match.host");
    Client guest = guest_of(editor.matches.state()->live);
    ASSERT_TRUE(play_until(guest, [&] { return guest.phase() == ClientPhase::Playing; }));
    wait(kSilenceSeconds + 0.5);
    EXPECT_EQ(toast(), "Guest lost the connection");
    EXPECT_EQ(editor.matches.state()->live.guests(), 0);
    EXPECT_EQ(editor.matches.state()->live.session().client().phase(), ClientPhase::Playing);
    EXPECT_EQ(level(), before);
    EXPECT_FALSE(document().can_undo());
}

TEST_F(EditorMatch, APortInUseIsNamedAndTheMatchGoesOn) {
    const Listening other = listen_on("127.0.0.1", 0, "").value();
    editor.matches.host_settings.port = other.port;
    run("match.host");
    EXPECT_FALSE(editor.matches.state()->live.hosting());
    ASSERT_EQ(dialogs.prompts().size(), 1);
    EXPECT_THAT(dialogs.prompts().front().text, HasSubstr(other.address));
}

TEST_F(EditorMatch, EndsWhenItsLevelIsClosed) {
    run("match.start");
    wait(0.5);
    run("file.close");
    wait(0.25);
    EXPECT_EQ(editor.matches.state(), nullptr);
}

}  // namespace
}  // namespace earshot
