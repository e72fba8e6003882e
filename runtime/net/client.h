#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "formats/bundle/bundle.h"
#include "runtime/link/link.h"
#include "runtime/net/interpolation.h"
#include "runtime/net/prediction.h"

namespace earshot {

struct ClientOptions {
    std::string name;  ///< The server adds a number to one that is taken.
    std::string code;
    /// For drawing. Without them the World has the host's hit masks.
    std::shared_ptr<const AssetPack> pictures;
};

enum class ClientPhase : std::uint8_t { Connecting, Loading, Playing, Ended };

/// Times are on the client's clock: `Client::seconds`.
struct Reading {
    double seconds = 0;
    double value = 0;
};

/// A kill, or somebody's coming or going.
struct FeedLine {
    double seconds = 0;
    std::string text;
    bool is_kill = false;
    bool is_own = false;  ///< This client's player killed or died.
};

/// Decides a tick's command, for a person or a bot.
using CommandSource = std::function<Command(const World& world, int slot)>;

/// One player's end of a match. It has no clock or thread of its own, and touches no file.
class Client {
public:
    Client(std::unique_ptr<Link> link, ClientOptions options);

    /// Reads what has come, and runs the ticks that fall due. With no source the player stands still.
    void advance(double frame_seconds, const CommandSource& command_source = {});

    ClientPhase phase() const { return phase_; }
    /// Once it has ended, why, as a message for the player.
    const Error& ending() const { return ending_; }
    /// Whether it ended only because the host closed the match.
    bool ended_by_host() const { return ended_by_host_; }

    /// Null until the level has come. Its own player is predicted, and the others are interpolated.
    const World* world() const { return arena_ ? &world_ : nullptr; }
    /// Null until the level has come.
    const Bundle* arena() const { return arena_ ? &*arena_ : nullptr; }
    /// Rises whenever the World is replaced.
    int worlds_begun() const { return worlds_begun_; }
    int slot() const { return slot_; }
    /// How far to draw things from their previous place to their latest.
    double alpha() const { return clock_.alpha(); }
    /// Where the newest snapshot has a player.
    std::optional<Pose> reported_pose(int slot) const;
    /// The server's tick at which the others are shown.
    int shown_tick() const { return interpolation_.shown(); }

    const MatchSettings& settings() const { return settings_; }
    const Standings& standings() const { return standings_; }
    /// Of whoever has the slot, or had it last.
    const std::string& name_in(int slot) const { return names_[slot]; }
    int round_trip_ms(int slot) const { return arena_ ? replicated_.public_state(slot).round_trip_ms : 0; }
    /// The last few, oldest first.
    const std::deque<FeedLine>& feed() const { return feed_; }

    /// Since it was made.
    double seconds() const { return now_; }
    /// In milliseconds, one a second. This and the next go back two minutes.
    const std::deque<Reading>& round_trips() const { return round_trips_; }
    /// In cells: each time that a snapshot moved the predicted player.
    const std::deque<Reading>& corrections() const { return corrections_; }
    int correction_count() const { return correction_count_; }

    /// Called after each tick. The World's events are the predicted ones and those that the server told of.
    std::function<void(const World&)> after_tick;
    std::function<void(const Presence&)> on_presence;
    std::function<void(const Error&)> on_ending;

private:
    void on_link_event(const LinkEvent& event);
    void handle(const Disconnect& disconnect);
    void handle(const Welcome& welcome);
    void handle(const Round& round);
    void handle(const Presence& presence);
    void handle(const Pong& pong);
    void handle(const Update& update);
    void run_tick(const CommandSource& command_source);
    void apply_net_events();
    void add_to_feed(FeedLine line);
    void note(std::deque<Reading>& readings, double value) const;
    void send(const ClientMessage& message, Delivery delivery);
    void end(std::string cause, std::string advice = {});
    void end_on_bad_message();
    std::uint32_t stamp_ms() const;

    std::unique_ptr<Link> link_;
    std::optional<Peer> server_;
    ClientOptions options_;
    ClientPhase phase_ = ClientPhase::Connecting;
    Error ending_;
    bool ended_by_host_ = false;
    double now_ = 0;
    double silent_seconds_ = 0;
    double next_ping_ = 0;
    FixedStepClock clock_;

    int slot_ = 0;
    std::array<std::string, kMaxPlayers> names_;
    std::optional<Bundle> arena_;
    int round_ = 0;
    int worlds_begun_ = 0;
    MatchSettings settings_;
    World world_;
    ReplicatedStateCopy replicated_;
    Standings standings_;
    Update newest_;
    bool reconciled_ = true;
    std::vector<NetEvent> net_events_;  ///< Waiting for the next tick.
    Prediction prediction_;
    Interpolation interpolation_;

    std::deque<FeedLine> feed_;
    std::deque<Reading> round_trips_;
    std::deque<Reading> corrections_;
    int correction_count_ = 0;
};

}  // namespace earshot
