#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "runtime/player/enet/enet_link.h"
#include "tests/e2e/driver/process.h"
#include "tests/match/match_fixture.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::HasSubstr;

/// A client that sends whatever it is told to, beside one that behaves.
class GuardTest : public testing::Test {
protected:
    void send_bytes(std::string_view bytes) { link->send(peer, bytes, Delivery::Reliable); }
    void send(const ClientMessage& message) { send_bytes(encode_client_message(message)); }
    void greet() { send(Hello{.name = "Eve"}); }

    /// Why it has been sent away, if it has.
    std::optional<DisconnectReason> disconnect_reason() {
        party.run(2);
        EXPECT_EQ(bystander.client.phase(), ClientPhase::Playing);
        EXPECT_TRUE(party.world().players[0].present);
        while (const std::optional<LinkEvent> event = link->receive()) {
            const std::optional<ServerMessage> message = decode_server_message(event->bytes);
            if (!message || !std::holds_alternative<Disconnect>(*message)) continue;
            EXPECT_EQ(link->receive().value().kind, LinkEvent::Kind::Closed);
            return std::get<Disconnect>(*message).why;
        }
        return std::nullopt;
    }

    MatchFixture party{room_with({60, 9}, {{{2.5, 2.5}, 0}, {{2.5, 6.5}, 0}})};
    MatchClient& bystander = party.join();
    std::unique_ptr<Link> link = party.server->connect_in_memory();
    Peer peer = link->receive()->peer;
};

SentCommand run_ahead() {
    return {sendable({.forward = 1}, {}), 0};
}

TEST_F(GuardTest, AnotherVersionIsRefusedWhateverFollowsIt) {
    send_bytes(encode_client_message(Hello{.version = kProtocolVersion + 1}) + "new fields");
    EXPECT_EQ(disconnect_reason(), DisconnectReason::WrongVersion);
}

TEST_F(GuardTest, AnythingBeforeAHelloIsMalformed) {
    send(Ping{});
    EXPECT_EQ(disconnect_reason(), DisconnectReason::Malformed);
}

TEST_F(GuardTest, ASecondHelloIsMalformed) {
    greet();
    EXPECT_EQ(disconnect_reason(), std::nullopt);
    greet();
    EXPECT_EQ(disconnect_reason(), DisconnectReason::Malformed);
    EXPECT_EQ(bystander.client.feed().back().text, "Eve was dropped for a malformed message");
}

TEST_F(GuardTest, AServersMessageIsMalformed) {
    greet();
    send_bytes(encode_server_message(Update{.own = {.pose = {{30, 5}}}}));
    EXPECT_EQ(disconnect_reason(), DisconnectReason::Malformed);
}

TEST_F(GuardTest, CommandNumbersMayNotLeap) {
    greet();
    send(Input{0, 1'000'000, 0, {run_ahead()}});
    EXPECT_EQ(disconnect_reason(), DisconnectReason::Malformed);
}

TEST_F(GuardTest, ANameThatCouldSteerATerminalIsMalformed) {
    send(Hello{.name = "\x1B[2JEve"});
    EXPECT_EQ(disconnect_reason(), DisconnectReason::Malformed);
}

TEST_F(GuardTest, AnOversizedMessageDropsItsSender) {
    greet();
    send_bytes(std::string(kMaxClientMessageBytes + 1, '\0'));
    EXPECT_EQ(disconnect_reason(), DisconnectReason::Oversized);
}

TEST_F(GuardTest, ABurstIsForgivenButAFloodIsNot) {
    greet();
    for (int i = 0; i < 1900; ++i) send(Ping{});
    EXPECT_EQ(disconnect_reason(), std::nullopt);
    for (int i = 0; i < 200; ++i) send(Ping{});
    EXPECT_EQ(disconnect_reason(), DisconnectReason::TooFrequent);
}

TEST_F(GuardTest, ASilentClientIsDroppedButNotForTheServersOwnStall) {
    greet();
    party.run(1);
    party.server->advance(60);
    EXPECT_EQ(disconnect_reason(), std::nullopt);
    party.run(ticks_of(kSilenceSeconds));
    EXPECT_EQ(disconnect_reason(), DisconnectReason::Silent);
    EXPECT_EQ(bystander.client.feed().back().text, "Eve lost the connection");
}

TEST_F(GuardTest, MoreCommandsDoNotMakeAPlayerFaster) {
    greet();
    constexpr int kTicks = 100;
    for (int i = 1; i <= kTicks; ++i) {
        send(Input{0, 4 * i, 0, std::vector(4, run_ahead())});
        party.run(1);
    }
    const double run = party.world().players[1].pose.at.x - 2.5;
    EXPECT_NEAR(run, (kTicks - 1) * pack_rules().player.speed * kTickSeconds, 1e-9);
}

TEST_F(GuardTest, APlaceCheatsAndALargeAxisNeverReachTheServer) {
    bystander.command_source = [](const World&, int) {
        return Command{.forward = 1000, .cheats = {true, true, true}, .place = Vec2{50, 5}};
    };
    party.run(30);
    bystander.command_source = {};
    party.run(10);
    EXPECT_NEAR(party.world().players[0].pose.at.x, 2.5 + 30 * pack_rules().player.speed * kTickSeconds,
                1e-9);
}

TEST(Refusals, AWrongCodeAndAFullMatchAreGivenAsTheReason) {
    MatchFixture party(duel_room());
    auto owned = std::make_unique<MemoryLink>();
    MemoryLink& door = *owned;
    party.server->listen(std::move(owned), "sesame");
    const Client& wrong = party.add(door.connect(), {.code = "Sesame"}).client;
    const Client& none = party.add(door.connect()).client;
    const Client& right = party.add(door.connect(), {.code = "sesame"}).client;
    for (int i = 1; i < kMaxPlayers; ++i) EXPECT_EQ(party.join().client.phase(), ClientPhase::Playing);
    EXPECT_EQ(party.join().client.ending().cause, "refused: the match is full");
    EXPECT_EQ(wrong.ending().cause, "refused: wrong join code");
    EXPECT_EQ(wrong.world(), nullptr);
    EXPECT_EQ(none.ending().cause, "refused: the match needs a join code");
    EXPECT_EQ(right.phase(), ClientPhase::Playing);

    party.server->stop_listening();
    party.run(2);
    EXPECT_TRUE(right.ended_by_host());
    EXPECT_EQ(ranking(party.server->match().standings()).size(), kMaxPlayers - 1U);
}

/// What a client makes of a server that says just this.
std::string ending_after(const std::vector<ServerMessage>& messages) {
    MemoryLink host;
    Client client(host.connect(), {});
    const Peer peer = host.receive()->peer;
    for (const ServerMessage& message : messages)
        host.send(peer, encode_server_message(message), Delivery::Reliable);
    for (int i = 0; i <= ticks_of(kSilenceSeconds) + 1; ++i) client.advance(kTickSeconds);
    return client.ending().cause;
}

TEST(Refusals, AClientTellsWhatWentWrongWithItsServer) {
    const Round round{.bundle = prepare_arena(duel_room(), pack_rules(), nullptr)->bytes};
    EXPECT_EQ(ending_after({}), "the server is not responding");
    EXPECT_THAT(ending_after({Disconnect{DisconnectReason::WrongVersion, 77}}),
                HasSubstr("protocol version 77"));
    EXPECT_EQ(ending_after({Welcome{}, round}), "lost the connection to the server");
    EXPECT_THAT(ending_after({Welcome{}, Round{.bundle = "junk"}}), HasSubstr("level cannot be read"));
    EXPECT_THAT(ending_after({Welcome{}, round, Update{.tick = 2, .changes = {{99'999, 1}}}}),
                HasSubstr("invalid message"));
    EXPECT_THAT(ending_after({Welcome{}, Presence{.name = "\xC2\x9B"
                                                          "2J"}}),
                HasSubstr("invalid message"));
}

TEST(Names, StayTextInAnyScript) {
    for (const std::string name : {"Zoë", "Лена", "山田 太郎", "نور", "🙂"})
        EXPECT_EQ(player_name_from(name), name);
    EXPECT_EQ(player_name_from(" a\x1B[1m\xC2\x9B\xE2\x80\xAE\xFF\xC0\x9B\xED\xA0\x80z\n"), "a[1mz");
    EXPECT_EQ(player_name_from("ääääääääääääääääää"), "ääääääääääääääää");
    EXPECT_EQ(player_name_from("\t"), "Player");
}

RC_GTEST_PROP(Names, AnyWishGivesOneThatTheServerTakes, (const std::string& wish)) {
    RC_ASSERT(
        decode_client_message(encode_client_message(Hello{.name = player_name_from(wish)})).has_value());
}

RC_GTEST_PROP(Protocol, AnInputArrivesExactlyAndNeitherCutShortNorLengthened, ()) {
    const auto number = [](int min, int max) {
        return *rc::gen::resize(100, rc::gen::inRange(min, max + 1));
    };
    Input input{number(0, 255), number(4, kMaxSequenceNumber), number(0, kMaxSequenceNumber), {}};
    for (int left = number(1, kCommandsInAnInput); left > 0; --left) {
        const Command command{.forward = number(-2, 2),
                              .strafe = number(-2, 2),
                              .turn = number(-1, 1),
                              .fire = number(0, 1) == 1,
                              .use = number(0, 1) == 1,
                              .reload = number(0, 1) == 1,
                              .weapon = number(-2, 9),
                              .weapon_step = number(-1, 1)};
        input.commands.push_back(
            {sendable(command, {number(-9000, 9000) / 1e3, number(-600, 600) / 1e3}), number(0, 5000)});
    }
    const std::string bytes = encode_client_message(input);
    RC_ASSERT(decode_client_message(bytes) == std::optional<ClientMessage>(input));
    RC_ASSERT(!decode_client_message(bytes + '\0'));
    RC_ASSERT(!decode_client_message(bytes.substr(0, number(0, static_cast<int>(bytes.size()) - 1))));
}

TEST(Enet, AnAddressThatOthersCanReachNeedsACode) {
    for (const std::string address : {"0.0.0.0", "192.0.2.1", "128.0.0.1"}) {
        const Result<Listening> refused = listen_on(address, 0, "");
        ASSERT_FALSE(refused) << address;
        EXPECT_THAT(refused.error().cause, HasSubstr("needs a join code"));
    }
    const Result<Listening> first = listen_on("127.0.0.2", 0, "");
    ASSERT_TRUE(first);
    EXPECT_THAT(listen_on("127.0.0.2", first->port, "").error().cause, HasSubstr("already in use"));
    for (const std::string address : {"127.0.0.1:", "127.0.0.1:70000", "127.0.0.1:8x", ":80"})
        EXPECT_FALSE(connect_to(address)) << address;
}

TEST(Enet, OneServerTakesClientsInMemoryAndOverUdpAndDropsOnlyTheOffender) {
    MatchFixture party(duel_room());
    Listening listening = listen_on("127.0.0.1", 0, "").value();
    party.server->listen(std::move(listening.link));
    const MatchClient& near = party.join("Near");
    *party.conditions = {40, 10, 0.05, 0, 0};
    const MatchClient& far =
        party.add(std::make_unique<SimulatedLink>(connect_to(listening.address).value(), party.conditions, 1),
                  {.name = "Far"});
    const std::unique_ptr<Link> offender = connect_to(listening.address).value();
    std::optional<ServerMessage> last_heard;
    EXPECT_TRUE(eventually([&] {
        party.run(2);
        while (const std::optional<LinkEvent> event = offender->receive()) {
            if (event->kind == LinkEvent::Kind::Opened)
                offender->send(event->peer, std::string(20'000, 'x'), Delivery::Reliable);
            if (event->kind == LinkEvent::Kind::Message) last_heard = decode_server_message(event->bytes);
        }
        offender->flush();
        return last_heard && far.client.world() != nullptr && far.world().players[0].present &&
               near.world().players[1].present;
    }));
    EXPECT_EQ(last_heard, ServerMessage(Disconnect{DisconnectReason::Oversized}));
    EXPECT_EQ(near.client.name_in(1), "Far");
}

/// Runs a server and its clients, which may be on real sockets, until the client plays or has been sent away.
bool settles(MatchFixture& party, const Client& client) {
    return eventually([&] {
        party.run(1);
        return client.phase() == ClientPhase::Playing || client.phase() == ClientPhase::Ended;
    });
}

TEST(Enet, WrongCodesFromOneAddressAreThrottledHoweverOftenItConnects) {
    MatchFixture party(duel_room());
    Listening listening = listen_on("127.0.0.1", 0, "tea").value();
    party.server->listen(std::move(listening.link), "tea");
    const auto answer_to = [&](std::string code) {
        Client client(connect_to(listening.address).value(), {.code = std::move(code)});
        // No time passes, so that a slow machine earns no tries back.
        EXPECT_TRUE(eventually([&] {
            client.advance(0, {});
            party.server->advance(0);
            return client.phase() == ClientPhase::Playing || client.phase() == ClientPhase::Ended;
        }));
        return client.phase() == ClientPhase::Playing ? "playing" : client.ending().cause;
    };
    for (int i = 0; i < 5; ++i) EXPECT_EQ(answer_to("guess" + std::to_string(i)), "refused: wrong join code");
    EXPECT_THAT(answer_to("tea"), HasSubstr("too many wrong join codes"));
    party.server->advance(5);
    EXPECT_EQ(answer_to("tea"), "playing");
}

TEST(CodeThrottle, EachAddressGetsFiveTriesAndThenOneEveryFiveSeconds) {
    CodeThrottle throttle;
    int tries = 0;
    for (int tick = 0; tick <= 100 * 8; ++tick) {
        for (; throttle.may_try(1); ++tries) throttle.count_wrong_code(1);
        EXPECT_TRUE(throttle.may_try(2));
        throttle.advance(1.0 / 8);
    }
    EXPECT_EQ(tries, 5 + 100 / 5);
}

TEST(CodeThrottle, ManyAddressesCannotGuessWithoutLimit) {
    CodeThrottle throttle;
    for (std::uint32_t address = 0; address < CodeThrottle::kMaxAddresses; ++address)
        throttle.count_wrong_code(address);
    EXPECT_FALSE(throttle.may_try(9999));
    throttle.advance(5);
    EXPECT_TRUE(throttle.may_try(9999));
}

TEST(Enet, AnArenaOfOverAMegabyteArrives) {
    MatchFixture party(room_with({1020, 1020}, {{{2.5, 2.5}, 0}}));
    Listening listening = listen_on("127.0.0.1", 0, "").value();
    party.server->listen(std::move(listening.link));
    const Client& client = party.add(connect_to(listening.address).value()).client;
    ASSERT_TRUE(settles(party, client));
    ASSERT_EQ(client.phase(), ClientPhase::Playing) << client.ending().cause;
    EXPECT_EQ(client.world()->terrain.size(), (Cell{1020, 1020}));
}

TEST(Enet, AMessageThatCannotBeSentEndsTheConnectionWithItsReason) {
    MatchFixture party(duel_room());
    HostedArena arena = prepare_arena(duel_room(), pack_rules(), nullptr).value();
    arena.bytes.resize(std::size_t{66} << 20U);
    party.server->push(std::move(arena));
    std::string news;
    party.server->on_presence = [&](const Presence& presence) { news = describe(presence); };
    Listening listening = listen_on("127.0.0.1", 0, "").value();
    party.server->listen(std::move(listening.link));
    const Client& client = party.add(connect_to(listening.address).value()).client;
    ASSERT_TRUE(settles(party, client));
    EXPECT_THAT(client.ending().cause, HasSubstr("the server could not send"));
    EXPECT_THAT(news, HasSubstr("could not be sent"));
}

}  // namespace
}  // namespace earshot
