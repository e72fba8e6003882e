#include "runtime/link/memory_link.h"

namespace earshot {

MemoryLink::~MemoryLink() {
    while (!peers_.empty()) close(peers_.begin()->first);
}

std::unique_ptr<Link> MemoryLink::connect() {
    auto client = std::make_unique<MemoryLink>();
    const Peer peer = ++last_peer_;
    peers_[peer] = client->inbox_;
    client->peers_[peer] = inbox_;
    post({LinkEvent::Kind::Opened, peer});
    client->post({LinkEvent::Kind::Opened, peer});
    return client;
}

void MemoryLink::post(LinkEvent event) {
    const auto found = peers_.find(event.peer);
    if (found == peers_.end()) return;
    if (const std::shared_ptr<Inbox> inbox = found->second.lock()) inbox->push_back(std::move(event));
}

std::optional<LinkEvent> MemoryLink::receive() {
    if (inbox_->empty()) return std::nullopt;
    LinkEvent event = std::move(inbox_->front());
    inbox_->pop_front();
    if (event.kind == LinkEvent::Kind::Closed) peers_.erase(event.peer);
    return event;
}

void MemoryLink::send(Peer peer, std::string_view bytes, Delivery delivery) {
    post({LinkEvent::Kind::Message, peer, std::string(bytes), delivery});
}

void MemoryLink::close(Peer peer) {
    post({LinkEvent::Kind::Closed, peer});
    peers_.erase(peer);
}

}  // namespace earshot
