#include <enet/enet.h>
#include <gmock/gmock.h>

#include <array>

#include "runtime/player/enet/enet_link.h"
#include "tests/e2e/driver/process.h"
#include "tests/match/match_fixture.h"

namespace earshot {
namespace {

class LoopbackSocket {
public:
    LoopbackSocket(const char* host, int port) : address{.port = static_cast<enet_uint16>(port)} {
        enet_address_set_host_ip(&address, host);
        EXPECT_EQ(enet_socket_bind(socket_, &address), 0);
        enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    }
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;
    ~LoopbackSocket() { enet_socket_destroy(socket_); }

    /// Sends on all that has arrived here, out of `exit`.
    void forward(const LoopbackSocket& exit, const ENetAddress& to) {
        std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> bytes{};
        for (;;) {
            ENetBuffer buffer{};
            buffer.data = bytes.data();
            buffer.dataLength = bytes.size();
            const int size = enet_socket_receive(socket_, &last_sender, &buffer, 1);
            if (size <= 0) return;
            buffer.dataLength = size;
            enet_socket_send(exit.socket_, &to, &buffer, 1);
        }
    }

    ENetAddress address;
    ENetAddress last_sender{};

private:
    ENetSocket socket_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
};

// A relay stands for a host on 0.0.0.0, so that the test opens no port to other machines.
TEST(Enet, AGuestJoinsAHostThatAnswersFromAnotherAddressAndHearsNoThird) {
    MatchFixture party(duel_room());
    Listening listening = listen_on("127.0.0.1", 0, "").value();
    party.server->listen(std::move(listening.link));
    LoopbackSocket called("127.0.0.2", listening.port);
    LoopbackSocket inner("127.0.0.3", listening.port);
    const LoopbackSocket answering("127.0.0.4", listening.port);
    const LoopbackSocket third("127.0.0.5", listening.port);
    ENetAddress server = called.address;
    enet_address_set_host_ip(&server, "127.0.0.1");

    const MatchClient& guest = party.add(connect_to("127.0.0.2:" + std::to_string(listening.port)).value());
    const auto relay_through = [&](const LoopbackSocket& exit) {
        party.run(1);
        called.forward(inner, server);
        inner.forward(exit, called.last_sender);
    };
    eventually([&] {
        relay_through(answering);
        return guest.client.phase() == ClientPhase::Playing || guest.client.phase() == ClientPhase::Ended;
    });
    ASSERT_EQ(guest.client.phase(), ClientPhase::Playing) << guest.client.ending().cause;

    party.join("Late");
    for (int tick = 0; tick < 30; ++tick) relay_through(third);
    EXPECT_NE(guest.client.name_in(1), "Late");
    EXPECT_TRUE(eventually([&] {
        relay_through(answering);
        return guest.client.name_in(1) == "Late";
    }));
}

}  // namespace
}  // namespace earshot
