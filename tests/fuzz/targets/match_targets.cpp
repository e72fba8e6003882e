#include "formats/model/bytes.h"
#include "formats/project/project_folder.h"
#include "runtime/net/server.h"
#include "runtime/player/match_session/match_view.h"
#include "tests/fuzz/targets/fuzz_target.h"
#include "tests/support/sketch.h"

// One target is the decoder alone, which is quick. For the other two the input is a list of messages, each
// after its length, which go on to a real server or client that ticks between them.

namespace earshot {
namespace {

constexpr int kMaxFuzzedMessages = 48;

const HostedArena& fuzzed_arena() {
    static const HostedArena arena =
        prepare_arena(sketch({"########", "#+.m..+#", "#.####.#", "#aD.>..#", "########"}),
                      load_rules({}).value(), nullptr)
            .value();
    return arena;
}

Command fuzzed_match(const World& world, int slot) {
    return {.forward = 1, .turn = slot, .fire = world.now() % 5 == 0, .use = true};
}

/// Passes one client's messages on, and keeps a copy.
class TappedLink final : public Link {
public:
    TappedLink(std::unique_ptr<Link> inner, ByteWriter& sent, ByteWriter& received)
        : inner_(std::move(inner)), sent_(sent), received_(received) {}

    std::optional<LinkEvent> receive() override {
        std::optional<LinkEvent> event = inner_->receive();
        if (event && event->kind == LinkEvent::Kind::Message) received_.text(event->bytes);
        return event;
    }
    void send(Peer peer, std::string_view bytes, Delivery delivery) override {
        sent_.text(bytes);
        inner_->send(peer, bytes, delivery);
    }
    void close(Peer peer) override { inner_->close(peer); }

private:
    std::unique_ptr<Link> inner_;
    ByteWriter& sent_;
    ByteWriter& received_;
};

/// What a client sends in a short real match, and what it is sent.
std::pair<std::string, std::string> tapped_match() {
    ByteWriter sent;
    ByteWriter received;
    Server server(fuzzed_arena());
    Client tapped(std::make_unique<TappedLink>(server.connect_in_memory(), sent, received), {.name = "Zoë"});
    Client other(server.connect_in_memory(), {});
    for (int step = 0; step < 30; ++step) {
        tapped.advance(kTickSeconds, fuzzed_match);
        other.advance(kTickSeconds, fuzzed_match);
        server.advance(kTickSeconds);
    }
    return {sent.bytes, received.bytes};
}

template <class Decode, class Encode>
bool decodes_steadily(std::string_view message, Decode decode, Encode encode) {
    const auto decoded = decode(message);
    if (decoded) must_hold(decode(encode(*decoded)) == decoded, "a message says the same when sent again");
    return decoded.has_value();
}

bool read_either_way(std::string_view message) {
    return decodes_steadily(message, decode_client_message, encode_client_message) ||
           decodes_steadily(message, decode_server_message, encode_server_message);
}

/// Gives whether every message decoded.
template <class Deliver>
bool feed_messages(std::string_view bytes, Deliver deliver) {
    bool all_taken = true;
    ByteReader in(bytes);
    for (int count = 0; count < kMaxFuzzedMessages && in.left() > 0; ++count) {
        const std::string_view message = in.text();
        all_taken = read_either_way(message) && all_taken;
        deliver(message);
    }
    return all_taken;
}

bool read_as_server(std::string_view bytes) {
    Server server(fuzzed_arena());
    Client bystander(server.connect_in_memory(), {});
    const std::unique_ptr<Link> link = server.connect_in_memory();
    const Peer peer = link->receive()->peer;
    return feed_messages(bytes, [&](std::string_view message) {
        link->send(peer, message, Delivery::Reliable);
        server.advance(kTickSeconds);
        bystander.advance(kTickSeconds);
        must_hold(bystander.phase() != ClientPhase::Ended, "nobody else is dropped");
    });
}

bool read_as_client(std::string_view bytes) {
    MemoryLink host;
    Client client(host.connect(), {});
    const Peer peer = host.receive()->peer;
    const bool taken = feed_messages(bytes, [&](std::string_view message) {
        host.send(peer, message, Delivery::Reliable);
        client.advance(kTickSeconds, fuzzed_match);
    });
    for (const FeedLine& line : client.feed())
        must_hold(sanitised_text(line.text, line.text.size()) == line.text, "the feed is plain text");
    Picture picture({64, 48});
    MatchView().draw(picture, client, {}, true);
    return taken && client.phase() == ClientPhase::Playing;
}

}  // namespace

FuzzTarget fuzz_match_message() {
    const auto seeds = [] {
        const auto [sent, received] = tapped_match();
        const std::string both = sent + received;
        FuzzSeeds messages{encode_server_message(Disconnect{}), encode_server_message(Round{})};
        for (ByteReader in(both); in.left() > 0;) {
            if (const std::string_view message = in.text(); message.size() <= kMaxClientMessageBytes)
                messages.emplace_back(message);
        }
        return messages;
    };
    return {"match-message", read_either_way, seeds};
}

FuzzTarget fuzz_match_server() {
    return {"match-server", read_as_server, [] { return FuzzSeeds{tapped_match().first}; }};
}

FuzzTarget fuzz_match_client() {
    // The level would be nearly all of a seed, and has targets of its own. So the fuzzer may also send a
    // Round with none, which is then given this one.
    const auto read = [](std::string_view bytes) {
        ByteWriter filled;
        for (ByteReader in(bytes); in.left() > 0;) {
            const std::string_view message = in.text();
            std::optional<ServerMessage> decoded = decode_server_message(message);
            Round* round = decoded ? std::get_if<Round>(&*decoded) : nullptr;
            const bool fill = round != nullptr && round->bundle.empty() &&
                              filled.bytes.size() < fuzzed_arena().bytes.size();
            if (fill) round->bundle = fuzzed_arena().bytes;
            filled.text(fill ? encode_server_message(*decoded) : message);
        }
        return read_as_client(filled.bytes);
    };
    const auto seeds = [] {
        const std::string whole = tapped_match().second;
        ByteWriter bare;
        for (ByteReader in(whole); in.left() > 0;) {
            ServerMessage message = decode_server_message(in.text()).value();
            if (Round* round = std::get_if<Round>(&message)) round->bundle.clear();
            bare.text(encode_server_message(message));
        }
        return FuzzSeeds{whole, bare.bytes};
    };
    return {"match-client", read, seeds};
}

}  // namespace earshot
