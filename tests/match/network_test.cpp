#include "editor/analysis/bots/bot.h"
#include "runtime/sim/fighters.h"
#include "tests/match/match_fixture.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

Level maze_arena() {
    // clang-format off
    return sketch({"###############",
                   "#+..m#..a.#..+#",
                   "#....D....D...#",
                   "#.a..#..+.#.m.#",
                   "##D####D####D##",
                   "#+>..#....#..+#",
                   "#....D..m.D...#",
                   "###############"});
    // clang-format on
}

CommandSource bot_command_source(std::uint64_t seed) {
    auto bot = std::make_shared<std::optional<Bot>>();
    return [bot, seed](const World& world, int slot) {
        if (!*bot) bot->emplace(world, slot, BotStyle::Rusher, seed);
        return (*bot)->command(world);
    };
}

void expect_in_step(const MatchFixture& party, const MatchClient& member) {
    const World& truth = party.world();
    const World& world = member.world();
    const Player& own = truth.players[member.client.slot()];
    EXPECT_EQ(member.player().pose, own.pose);
    EXPECT_EQ(member.player().loadout, own.loadout);
    EXPECT_EQ(member.player().keys, own.keys);
    EXPECT_EQ(member.client.standings().scores, party.server->match().standings().scores);
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        ASSERT_EQ(world.players[slot].present, truth.players[slot].present);
        EXPECT_LT(distance(world.players[slot].pose.at, truth.players[slot].pose.at), 1.0 / 256);
        EXPECT_EQ(world.players[slot].health, std::ceil(truth.players[slot].health));
        EXPECT_EQ(world.players[slot].loadout.held, truth.players[slot].loadout.held);
    }
    for_each_cell({{}, truth.terrain.size()},
                  [&](Cell cell) { EXPECT_EQ(world.terrain.blocked(cell), truth.terrain.blocked(cell)); });
    for (std::size_t i = 0; i < truth.pickups.size(); ++i)
        EXPECT_EQ(world.pickups[i].phase, truth.pickups[i].phase);
}

class BadLinkTest : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, BadLinkTest, testing::Values(1, 2, 3));

TEST_P(BadLinkTest, ClientsEndOnTheServersState) {
    MatchFixture party(maze_arena(), rules_starting_with("mp5"));
    *party.conditions = kBadLink;
    party.seed = 100 * GetParam();
    for (int i = 0; i < 4; ++i) party.join();
    int kills_in_feed = 0;
    party.members.front().client.after_tick = [&](const World& world) {
        kills_in_feed +=
            static_cast<int>(std::ranges::count(world.events, EventKind::PlayerDied, &Event::kind));
    };
    for (MatchClient& member : party.members) member.command_source = bot_command_source(party.seed++);
    party.run(15 * kTicksPerSecond);
    for (MatchClient& member : party.members) member.command_source = {};
    // Until no door, respawn or pickup has stirred for longer than news of it takes.
    party.run(5 * kTicksPerSecond);
    party.run_until([&] { return party.world().now() - party.log.back().tick > 60; });

    EXPECT_GT(party.count(EventKind::PlayerDied), 0);
    EXPECT_GT(party.count(EventKind::DoorOpening), 0);
    EXPECT_EQ(kills_in_feed, party.count(EventKind::PlayerDied));
    for (const MatchClient& member : party.members) expect_in_step(party, member);
}

TEST_P(BadLinkTest, AShotAimedAtWhereAMovingTargetWasDrawnHitsIt) {
    Rules rules = pack_rules();
    rules.weapons[0].damage = {0.1, 0.1};
    rules.weapons[0].magazine = 100;
    rules.weapons[0].shot_seconds = 0.1;
    MatchFixture party(room_with({12, 60}, {{{2.5, 30.5}, 0}, {{7.5, 30.5}, kPi}}), rules);
    *party.conditions = kBadLink;
    party.seed = 100 * GetParam();
    MatchClient& shooter = party.join();
    MatchClient& runner = party.join();
    party.run(2 * kShieldTicks);

    runner.command_source = [step = 45](const World&, int) mutable {
        return Command{.strafe = step++ / 90 % 2 == 0 ? 1 : -1};
    };
    // A view takes hold after its tick's shot, so the aim is at the figure as it was drawn a tick earlier.
    shooter.command_source = [step = 0](const World& world, int slot) mutable {
        Command command = shoot_at(world, slot, 1);
        command.fire = ++step % 20 == 0;
        return command;
    };
    party.run(800);
    shooter.command_source = {};
    party.run(60);

    const std::deque<LoggedShot>& shots = party.server->recent_shots();
    EXPECT_GE(shots.size(), 39U);
    int needed_the_rewind = 0;
    for (const LoggedShot& shot : shots) {
        const ShotTarget& target = shot.targets[1].value();
        EXPECT_TRUE(target.hit) << "tick " << shot.tick << ", rewound by " << shot.rewind;
        if (distance(target.rewound, target.actual) > 0.25) ++needed_the_rewind;
    }
    EXPECT_EQ(party.count(EventKind::PlayerHurt), std::ssize(shots));
    EXPECT_GT(needed_the_rewind, 25);
    EXPECT_NEAR(shooter.client.round_trips().back().value, 175, 130);
}

class CleanLinkTest : public testing::TestWithParam<double> {};
INSTANTIATE_TEST_SUITE_P(Latencies, CleanLinkTest, testing::Values(0, 150));

TEST_P(CleanLinkTest, PredictionIsNeverCorrectedThroughDoorsSecretsPickupsAndRespawns) {
    const std::string far(1005, '#');
    Level level =
        sketch({far + "###################", far + "#+.a.D..g.G..>...##", far + "###################"});
    level.entities.of(EntityKind::Spawn)[0].at = {1006.51234, 1.4567};
    level.entities.of(EntityKind::Spawn)[0].theta = 0.01234;
    level.entities.add(EntityKind::Pickup, {.type = "rocket_launcher", .at = {1017.5, 1.5}});
    MatchFixture party(level);
    party.conditions->latency_ms = GetParam();
    MatchClient& member = party.join();
    // It runs at whatever bars the way, and at the end of the corridor blows itself up.
    member.command_source = [](const World& world, int slot) {
        const Player& player = world.players[slot];
        const bool cornered = player.pose.at.x > 1019;
        return Command{.forward = 1,
                       .strafe = world.now() / 17 % 3 - 1,
                       .view = ViewAngles{0.2 * std::sin(world.now() * 0.1), 0.1},
                       .fire = cornered,
                       .use = true,
                       .reload = is_run_dry(player)};
    };
    party.run_until([&] { return party.count(EventKind::PlayerSpawned) == 2; });
    party.run(200);

    EXPECT_GE(party.count(EventKind::DoorOpening), 2);
    EXPECT_EQ(party.count(EventKind::SecretPushed), 1);
    EXPECT_GE(party.count(EventKind::PickedUp), 3);
    EXPECT_EQ(member.client.correction_count(), 0);
    EXPECT_NEAR(member.client.round_trips().back().value, GetParam(), 18);
}

TEST_P(CleanLinkTest, ADoorThatSomebodyElseOpensIsPassedWithNoCorrection) {
    Level level = sketch({"########", "#...#..#", "#.+.D..#", "#...#..#", "#...#..#", "########"});
    level.entities.add(EntityKind::Spawn, {.at = {5.6, 2.9}, .theta = kPi + 0.3});
    MatchFixture party(level);
    party.conditions->latency_ms = GetParam();
    MatchClient& pusher = party.join();
    pusher.command_source = [](const World&, int) { return Command{.forward = 1}; };
    party.run(120);

    MatchClient& porter = party.join();
    porter.command_source = [step = 0](const World&, int) mutable {
        return ++step == 1 ? Command{.use = true} : Command{.strafe = -1};
    };
    party.run(120);
    EXPECT_GT(pusher.player().pose.at.x, 5);
    EXPECT_EQ(pusher.client.correction_count(), 0);
}

TEST_P(CleanLinkTest, PredictionIsNeverCorrectedAtAnyFrameRate) {
    for (const int rate : {20, 30, 50, 75, 144}) {
        MatchFixture party(duel_room());
        party.conditions->latency_ms = GetParam();
        Client client(std::make_unique<SimulatedLink>(party.server->connect_in_memory(), party.conditions, 1),
                      {});
        const CommandSource circle = [](const World& world, int) {
            return Command{.forward = world.now() > 60 ? 1 : 0, .turn = 1};
        };
        for (int step = 0, frames = 0; step < 300; ++step) {
            for (; frames * kTicksPerSecond < step * rate; ++frames) client.advance(1.0 / rate, circle);
            party.run(1);
        }
        EXPECT_GT(party.world().players[0].walked, 5);
        EXPECT_EQ(client.correction_count(), 0) << rate;
    }
}

TEST_P(CleanLinkTest, AServerThatSleepsUntilEachSnapshotSendsWhatAWakefulOneDoes) {
    const auto reports = [](int first_step, bool sleeps) {
        MatchFixture party(duel_room());
        party.conditions->latency_ms = GetParam();
        party.join();
        party.run(party.server->ticks_to_next_snapshot());
        Client client(std::make_unique<SimulatedLink>(party.server->connect_in_memory(), party.conditions, 1),
                      {});
        party.run_until([&] {
            client.advance(0.001);
            return client.phase() == ClientPhase::Playing;
        });
        party.run(party.server->ticks_to_next_snapshot());
        int step = 0;
        const CommandSource circle = [&](const World&, int) {
            return Command{.forward = step > 60 ? 1 : 0, .turn = 1};
        };
        std::vector<std::optional<Pose>> poses;
        for (int slept = 1; step < 300; ++step, ++slept) {
            if (step >= first_step) client.advance(kTickSeconds, circle);
            poses.push_back(client.reported_pose(client.slot()));
            if (sleeps && slept < party.server->ticks_to_next_snapshot()) continue;
            party.server->advance(seconds_of(std::exchange(slept, 0)));
        }
        EXPECT_GT(party.world().players[client.slot()].walked, 5);
        EXPECT_EQ(client.correction_count(), 0);
        return std::vector(poses.begin() + 60, poses.end());
    };
    for (const int first_step : {0, 1}) EXPECT_EQ(reports(first_step, true), reports(first_step, false));
}

TEST(Prediction, MovesAtOnceAndIsCorrectedWhenCommandsAreLost) {
    MatchFixture party(room_with({40, 5}, {{{2.5, 2.5}, 0}}));
    party.conditions->latency_ms = 150;
    MatchClient& member = party.join();
    member.command_source = [](const World&, int) { return Command{.forward = 1}; };
    party.conditions->loss = 1;
    party.run(20);
    EXPECT_NEAR(member.player().pose.at.x, 2.5 + 20 * pack_rules().player.speed / 60, 1e-9);
    EXPECT_EQ(party.world().players[0].pose.at.x, 2.5);
    member.command_source = {};
    party.run(10);
    party.conditions->loss = 0;
    party.run(60);
    EXPECT_GT(member.client.correction_count(), 0);
    EXPECT_EQ(member.player().pose.at.x, 2.5);
}

TEST(Interpolation, ShowsOthersWhereTheServerHadThemATenthOfASecondBeforeTheNewestSnapshot) {
    MatchFixture party(room_with({40, 9}, {{{2.5, 2.5}, 0}, {{2.5, 6.5}, 0}}));
    const MatchClient& watcher = party.join();
    party.join().command_source = [](const World&, int) { return Command{.forward = 1, .turn = 1}; };
    party.run(20);
    for (int i = 0; i < 30; ++i) {
        party.run(1);
        const int behind = party.world().now() - watcher.client.shown_tick();
        EXPECT_EQ(behind, kInterpolationTicks + 1);
        EXPECT_LT(
            distance(watcher.world().players[1].pose.at, rewound_place(party.world(), 1, behind).value()),
            0.005);
    }
    party.conditions->loss = 1;
    party.run(30);
    EXPECT_EQ(watcher.world().players[1].pose.at, watcher.client.reported_pose(1).value().at) << "it is held";
}

TEST(Hosting, ALatecomerFindsDoorsSecretsAndPickupsAsTheyAre) {
    Level level = sketch({"#########", "#+aD.>..#", "#+#######", "#########"});
    // So many changes that the first snapshot does not fit a datagram.
    for (int i = 0; i < 600; ++i)
        level.entities.add(EntityKind::Pickup, {.type = "no such thing", .at = {1.5, 2.5}});
    MatchFixture party(level);
    party.join().command_source = [](const World& world, int slot) {
        return Command{.forward = world.players[slot].pose.at.x < 4.1 ? 1 : 0, .use = true};
    };
    party.run(240);
    ASSERT_EQ(party.count(EventKind::SecretPushed), 1);
    *party.conditions = kBadLink;
    const MatchClient& late = party.join();
    party.run(120);
    EXPECT_FALSE(late.world().terrain.blocked(Cell{3, 1}));
    expect_in_step(party, late);
}

TEST(Hosting, APushedLevelAndRulesReachEverybodyWhoKeepsTheirScore) {
    MatchFixture party(duel_room());
    *party.conditions = kBadLink;
    MatchClient& winner = party.join("Ann");
    const MatchClient& loser = party.join("Ann");
    winner.command_source = [](const World& world, int slot) { return shoot_at(world, slot, 1); };
    party.run_until([&] { return loser.client.feed().back().is_kill; });
    EXPECT_EQ(loser.client.feed().back().text, "Ann killed Ann 2 (Pistol)");
    winner.command_source = {};

    party.server->push(prepare_arena(maze_arena(), rules_starting_with("shotgun"), nullptr).value());
    party.run(120);
    for (const MatchClient& member : party.members) {
        EXPECT_EQ(member.client.arena()->level.tiles, maze_arena().tiles);
        EXPECT_EQ(member.player().loadout.held, index_named(pack_rules().weapons, "shotgun"));
        EXPECT_EQ(member.client.standings().scores[0].frags, 1);
        expect_in_step(party, member);
    }
    EXPECT_EQ(party.server->participants().size(), 2U);
}

TEST(Hosting, TheNextArenaFollowsTheResultsAndAnEmptiedMatchStartsOver) {
    MatchFixture party(duel_room(), pack_rules(), {.seconds = 2});
    party.server->add_arena(prepare_arena(maze_arena(), pack_rules(), nullptr).value());
    const MatchClient& member = party.join();
    party.run(130);
    EXPECT_TRUE(member.client.standings().over);
    EXPECT_EQ(member.client.standings().winner, 0);
    party.run(kResultsTicks);
    EXPECT_FALSE(member.client.standings().over);
    EXPECT_EQ(member.client.arena()->level.tiles, maze_arena().tiles);

    party.members.clear();
    party.run(5);
    EXPECT_EQ(party.server->match().standings(), Standings{});
}

TEST(Hosting, OthersSeeARocketFlyAndHearWhoLeft) {
    MatchFixture party(room_with({30, 9}, {{{2.5, 2.5}, 0}, {{2.5, 6.5}, 0}}),
                       rules_starting_with("rocket_launcher"));
    const MatchClient& watcher = party.join();
    party.join("Bo").command_source = [](const World&, int) { return Command{.fire = true}; };
    party.run(15);
    EXPECT_EQ(watcher.world().progress->projectiles.size(), 1);
    party.members.pop_back();
    party.run(15);
    EXPECT_EQ(watcher.client.feed().back().text, "Bo left");
    EXPECT_FALSE(watcher.world().players[1].present);
    party.server.reset();
    party.run(1);
    EXPECT_TRUE(watcher.client.ended_by_host());
}

}  // namespace
}  // namespace earshot
