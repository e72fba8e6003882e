#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace earshot {

/// One connection of a Link. A number is never used twice.
using Peer = std::uint32_t;

enum class Delivery : std::uint8_t {
    Unreliable,  ///< May be lost, doubled or overtaken.
    Reliable,    ///< Arrives once, and in order with others of its kind.
};

struct LinkEvent {
    enum class Kind : std::uint8_t {
        Opened,
        Message,
        Closed,
        SendFailed,  ///< A message to the peer will never arrive. The connection is still open.
    };

    Kind kind = Kind::Message;
    Peer peer = 0;
    std::string bytes;
    Delivery delivery = Delivery::Reliable;
    std::uint32_t address = 0;  ///< Of the peer's machine, when Opened; 0 for a link that has no addresses.
};

/// Carries whole messages between a server and its clients. A server's end has many peers, and a client's has
/// one. No call waits, and all come from one thread. Destroying a Link closes its connections.
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    /// Tells a link that keeps its own time how much has passed.
    virtual void advance(double /*seconds*/) {}
    virtual std::optional<LinkEvent> receive() = 0;
    /// Does nothing for a peer that has gone. Any other failure comes back as a SendFailed event.
    virtual void send(Peer peer, std::string_view bytes, Delivery delivery) = 0;
    /// Sends off what `send` has gathered.
    virtual void flush() {}
    /// Reliable messages already sent still arrive.
    virtual void close(Peer peer) = 0;
};

}  // namespace earshot
