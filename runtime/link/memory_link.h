#pragma once

#include <deque>
#include <map>
#include <memory>

#include "runtime/link/link.h"

namespace earshot {

/// A faultless link inside one program. Either end may outlive the other.
class MemoryLink final : public Link {
public:
    MemoryLink() = default;
    ~MemoryLink() override;

    /// A client's end, of which this is the server's.
    std::unique_ptr<Link> connect();

    std::optional<LinkEvent> receive() override;
    void send(Peer peer, std::string_view bytes, Delivery delivery) override;
    void close(Peer peer) override;

private:
    using Inbox = std::deque<LinkEvent>;

    void post(LinkEvent event);

    std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
    std::map<Peer, std::weak_ptr<Inbox>> peers_;
    Peer last_peer_ = 0;
};

}  // namespace earshot
