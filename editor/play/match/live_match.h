#pragma once

#include <list>

#include "editor/playtest/arena/match_log.h"
#include "editor/playtest/match_bot/match_bot.h"
#include "runtime/link/simulated_link.h"
#include "runtime/net/server.h"
#include "runtime/player/enet/enet_link.h"
#include "runtime/player/match_session/match_session.h"

namespace earshot {

struct MatchOptions {
    MatchSettings settings;
    int bots = 3;  ///< At most; they give up their seats to guests.
    /// Between the server and each player in this program. Guests have their real networks.
    LinkConditions link;
};

struct HostSettings {
    std::string address{kLoopback};
    int port = kDefaultPort;
    std::string code;
};

/// A server, the designer's client and some bots' in one program. It opens no socket until it hosts.
class LiveMatch {
public:
    /// `mixer` may be null, and must outlive the match.
    LiveMatch(HostedArena arena, const MatchOptions& options, Mixer* mixer = nullptr);

    /// Takes up the options' bots and link at once. Their settings wait for `restart`.
    void advance(double seconds, const MatchOptions& options);
    /// The results begin afresh, since they are of one version of the level.
    void push(HostedArena arena);
    void restart(MatchSettings settings) { server_.restart(settings); }

    Result<> host(const HostSettings& host_settings);
    void stop_hosting();
    /// As it was given, but with the port that was opened.
    const std::optional<HostSettings>& hosting() const { return hosting_; }
    /// The players who are in other programs.
    int guests() const;

    const Server& server() const { return server_; }
    MatchSession& session() { return session_; }
    const MatchSession& session() const { return session_; }
    /// The client that predicts that player; null for a guest or a free slot.
    const Client* client_in(int slot) const;
    const ArenaResults& results() const { return log_.results(); }

    /// What that player sees. A guest's view is drawn from the server's World.
    void draw_view_of(int slot, Picture& target) const;

    /// Called when a guest joins or goes.
    std::function<void(const Presence&)> on_guest;

private:
    std::unique_ptr<Link> connect();
    void set_bot_count(int wanted);

    std::shared_ptr<LinkConditions> conditions_;
    std::uint64_t links_made_ = 0;
    MatchLog log_;
    Server server_;
    MatchSession session_;
    std::list<MatchBot> bots_;
    std::optional<HostSettings> hosting_;
    std::array<bool, kMaxPlayers> guest_in_{};
    // These hold only scratch buffers.
    mutable MatchView bot_view_;
    mutable Renderer guest_view_;
};

}  // namespace earshot
