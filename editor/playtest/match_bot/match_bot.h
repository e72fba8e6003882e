#pragma once

#include "editor/analysis/bots/bot.h"
#include "runtime/net/client.h"

namespace earshot {

/// A bot that joins a match as any player does, and knows only what its client shows.
class MatchBot {
public:
    MatchBot(std::unique_ptr<Link> link, ClientOptions options, std::uint64_t seed);

    void advance(double seconds);

    Client& client() { return client_; }
    const Client& client() const { return client_; }

private:
    Client client_;
    std::uint64_t seed_;
    std::optional<Bot> bot_;
    int worlds_known_ = 0;
};

}  // namespace earshot
