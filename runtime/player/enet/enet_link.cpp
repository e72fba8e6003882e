#include "runtime/player/enet/enet_link.h"

#include <enet/enet.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <random>
#include <set>
#include <span>
#include <system_error>
#include <utility>

#include "formats/model/limits.h"
#include "formats/model/text.h"
#include "formats/platform/platform.h"
#include "runtime/net/presence.h"

namespace earshot {
namespace {

/// More than a server keeps, so that it can tell the rest why not.
constexpr std::size_t kMaxEnetPeers = 32;
/// ENet gathers no longer message from a client. The server drops the sender of far shorter ones.
constexpr std::size_t kMaxGatheredBytes = 1 << 20;
/// The largest level, with room to spare for the rest of its message.
constexpr std::size_t kMaxServerMessageBytes = kMaxFileBytes + kMaxGatheredBytes;
/// How long closing waits for the other ends to hear of it.
constexpr enet_uint32 kLingerMs = 300;
/// Longer than the server and the client wait themselves.
constexpr enet_uint32 kEnetPatienceMs = 15'000;
/// Each of ENet's own pings costs a datagram in answer, and a match notices silence without them.
constexpr enet_uint32 kEnetPingMs = 4000;
/// Between two flushes, so that a flood cannot keep a tick from running.
constexpr int kMaxEventsAtOnce = 4096;

struct DestroyEnetHost {
    void operator()(ENetHost* host) const { enet_host_destroy(host); }
};
using EnetHost = std::unique_ptr<ENetHost, DestroyEnetHost>;

/// A server that listens on all its addresses answers from whichever the system picks, and ENet drops what
/// does not come from the address that it called. So the address whose answer repeats the call's random id is
/// taken for the server's too. The peer's `data` points to where that address is kept.
int ENET_CALLBACK accept_answering_address(ENetHost* host, ENetEvent* /*event*/) {
    const ENetPeer& server = *host->peers;
    std::optional<enet_uint32>& answering = *static_cast<std::optional<enet_uint32>*>(server.data);
    const std::string_view datagram(reinterpret_cast<const char*>(host->receivedData),
                                    host->receivedDataLength);
    const std::string_view id(reinterpret_cast<const char*>(&server.connectID), sizeof server.connectID);
    ENetAddress& from = host->receivedAddress;
    if (server.state == ENET_PEER_STATE_CONNECTING && datagram.contains(id)) answering = from.host;
    if (answering == from.host) from.host = server.address.host;
    return 0;
}

class EnetLink final : public Link {
public:
    explicit EnetLink(EnetHost host) : host_(std::move(host)) {}
    /// A guest's, whose one peer is the server.
    EnetLink(EnetHost host, ENetPeer& server) : host_(std::move(host)) {
        server.data = &answering_address_;
        host_->intercept = accept_answering_address;
    }

    ~EnetLink() override {
        const std::span all(host_->peers, host_->peerCount);
        for (ENetPeer& peer : all) {
            if (peer.state == ENET_PEER_STATE_CONNECTED) enet_peer_disconnect_later(&peer, 0);
        }
        const auto closing = [](const ENetPeer& peer) {
            return peer.state == ENET_PEER_STATE_DISCONNECT_LATER ||
                   peer.state == ENET_PEER_STATE_DISCONNECTING;
        };
        const enet_uint32 began = enet_time_get();
        while (std::ranges::any_of(all, closing) && enet_time_get() - began < kLingerMs) {
            ENetEvent event{};
            if (enet_host_service(host_.get(), &event, 5) > 0) enet_packet_destroy(event.packet);
        }
        enet_host_flush(host_.get());
    }

    std::optional<LinkEvent> receive() override {
        while (!failed_sends_.empty()) {
            const Peer peer = failed_sends_.extract(failed_sends_.begin()).value();
            if (peers_.contains(peer)) return LinkEvent{LinkEvent::Kind::SendFailed, peer};
        }
        ENetEvent event{};
        // An error is one bad datagram, which must not end anybody's match.
        while (events_++ < kMaxEventsAtOnce && enet_host_service(host_.get(), &event, 0) > 0) {
            if (std::optional<LinkEvent> news = translate(event)) return news;
        }
        return std::nullopt;
    }

    void send(Peer peer, std::string_view bytes, Delivery delivery) override {
        const auto found = peers_.find(peer);
        // One that is no longer connected has a Closed event on its way.
        if (found == peers_.end() || found->second->state != ENET_PEER_STATE_CONNECTED) return;
        const enet_uint32 flags =
            delivery == Delivery::Reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
        // ENet has one limit for both directions, and a server takes far less than it sends.
        const std::size_t receive_limit = std::exchange(host_->maximumPacketSize, kMaxServerMessageBytes);
        if (packet == nullptr || enet_peer_send(found->second, 0, packet) < 0) {
            enet_packet_destroy(packet);
            failed_sends_.insert(peer);
        }
        host_->maximumPacketSize = receive_limit;
    }

    void flush() override {
        events_ = 0;
        enet_host_flush(host_.get());
    }

    void close(Peer peer) override {
        if (const auto entry = peers_.extract(peer)) enet_peer_disconnect_later(entry.mapped(), 0);
    }

private:
    std::optional<LinkEvent> translate(const ENetEvent& event) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            // Left to itself, ENet throws hasty messages away whenever the round trip wavers.
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            enet_peer_timeout(event.peer, 0, kEnetPatienceMs, kEnetPatienceMs);
            enet_peer_ping_interval(event.peer, kEnetPingMs);
            peers_[++last_peer_] = event.peer;
            return LinkEvent{
                .kind = LinkEvent::Kind::Opened, .peer = last_peer_, .address = event.peer->address.host};
        }
        LinkEvent news{LinkEvent::Kind::Closed};
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const std::span bytes(event.packet->data, event.packet->dataLength);
            const bool reliable = (event.packet->flags & ENET_PACKET_FLAG_RELIABLE) != 0;
            news = {LinkEvent::Kind::Message,
                    0,
                    {bytes.begin(), bytes.end()},
                    reliable ? Delivery::Reliable : Delivery::Unreliable};
            enet_packet_destroy(event.packet);
        }
        const auto found =
            std::ranges::find_if(peers_, [&](const auto& entry) { return entry.second == event.peer; });
        if (found == peers_.end()) return std::nullopt;
        news.peer = found->first;
        if (news.kind == LinkEvent::Kind::Closed) peers_.erase(found);
        return news;
    }

    EnetHost host_;
    std::map<Peer, ENetPeer*> peers_;
    std::set<Peer> failed_sends_;
    std::optional<enet_uint32> answering_address_;
    Peer last_peer_ = 0;
    int events_ = 0;
};

Result<ENetAddress> find_address(const std::string& name, int port) {
    // Every use of the network starts here.
    [[maybe_unused]] static const int started = enet_initialize();
    ENetAddress address{.host = ENET_HOST_ANY, .port = static_cast<enet_uint16>(port)};
    if (name.empty() || enet_address_set_host(&address, name.c_str()) != 0)
        return fail("", one_line(name), "is neither an IPv4 address nor a name that has one");
    return address;
}

bool is_loopback(const ENetAddress& address) {
    constexpr enet_uint32 kLoopbackNetwork = 127;
    return ENET_NET_TO_HOST_32(address.host) >> 24U == kLoopbackNetwork;
}

std::string system_cause() {
    return lower_case(platform::socket_error().message());
}

}  // namespace

Result<Listening> listen_on(const std::string& address, int port, const std::string& code) {
    if (port < 0 || port > UINT16_MAX)
        return fail("", std::to_string(port), "is not a port", "Give 0 to 65535.");
    if (code.size() > kMaxCodeBytes)
        return fail("", "", fmt::format("a join code has at most {} bytes", kMaxCodeBytes));
    const Result<ENetAddress> place = find_address(address, port);
    if (!place) return fail(place);
    if (!is_loopback(*place) && trimmed(code).empty()) {
        return fail("", address, "other machines can reach this address, so the match needs a join code",
                    "Give a code, or listen on 127.0.0.1.");
    }
    EnetHost host(enet_host_create(&*place, kMaxEnetPeers, 1, 0, 0));
    if (!host) {
        return fail("", fmt::format("{}:{}", address, port), "cannot listen there: " + system_cause(),
                    "Choose another port, or an address of this machine.");
    }
    host->maximumPacketSize = host->maximumWaitingData = kMaxGatheredBytes;
    const int taken = host->address.port;
    return Listening{std::make_unique<EnetLink>(std::move(host)), fmt::format("{}:{}", address, taken),
                     taken};
}

Result<std::unique_ptr<Link>> connect_to(const std::string& address) {
    const std::string_view text = trimmed(address);
    const std::size_t colon = text.find(':');
    std::uint16_t port = kDefaultPort;
    if (colon != std::string_view::npos) {
        const std::string_view digits = text.substr(colon + 1);
        const auto parsed = std::from_chars(digits.begin(), digits.end(), port);
        if (parsed.ec != std::errc() || parsed.ptr != digits.end() || port == 0) {
            return fail("", one_line(address), "is not an address and port",
                        fmt::format("Write it as {}:{}.", kLoopback, kDefaultPort));
        }
    }
    const Result<ENetAddress> place = find_address(std::string(text.substr(0, colon)), port);
    if (!place) return fail(place);
    // A guest of this machine opens no port to any other.
    const ENetAddress own{.host = is_loopback(*place) ? ENET_HOST_TO_NET_32(INADDR_LOOPBACK) : ENET_HOST_ANY,
                          .port = 0};
    EnetHost host(enet_host_create(&own, 1, 1, 0, 0));
    ENetPeer* server = host ? enet_host_connect(host.get(), &*place, 1, 0) : nullptr;
    if (server == nullptr) return fail("", address, "cannot open a socket: " + system_cause());
    host->maximumPacketSize = host->maximumWaitingData = kMaxServerMessageBytes;
    return std::make_unique<EnetLink>(std::move(host), *server);
}

std::string make_join_code() {
    constexpr std::string_view kLetters = "ACDEFHJKLMNPRTUVWXY3479";
    std::random_device random;
    std::string code(6, ' ');
    for (char& letter : code) letter = kLetters[random() % kLetters.size()];
    return code;
}

}  // namespace earshot
