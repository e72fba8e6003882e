#pragma once

#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <vector>

#include "formats/bundle/bundle.h"
#include "runtime/link/memory_link.h"
#include "runtime/net/code_throttle.h"
#include "runtime/net/command_queue.h"
#include "runtime/net/replicated_state.h"
#include "runtime/net/shot_log.h"

namespace earshot {

inline constexpr std::size_t kMaxArenas = 8;

/// A level made ready for guests.
struct HostedArena {
    Bundle content;
    std::string bytes;
};

/// `pictures` may be null.
Result<HostedArena> prepare_arena(Level level, const Rules& rules, std::shared_ptr<const AssetPack> pictures);

/// Somebody who has had a seat, with the totals of every round.
struct Participant {
    std::string name;
    int frags = 0;
    int deaths = 0;
};

/// Runs a Match for the clients of any number of links. It has no clock or thread of its own.
class Server {
public:
    explicit Server(HostedArena arena, MatchSettings settings = {});
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    /// Tells the clients that the host has ended the match.
    ~Server();

    /// A link for a client in this program, which needs no code.
    std::unique_ptr<Link> connect_in_memory();
    /// Takes clients from this link too, which must give `code` unless it is empty.
    void listen(std::unique_ptr<Link> link, std::string code = {});
    /// Sends away the clients of every link that `listen` was given, and closes those links.
    void stop_listening();

    /// Reads what has come, and runs the ticks that fall due. Time past six ticks is dropped, so a program
    /// that also holds clients should advance them all in turn, by no more than a tick at a time.
    void advance(double seconds);
    /// Clients hear of no tick before then, so a program that only serves may sleep that long.
    int ticks_to_next_snapshot() const;

    /// To be played after the others, in rotation.
    void add_arena(HostedArena arena);
    /// Replaces an arena. If it is in play, everybody gets it and spawns afresh, keeping their scores.
    void push(HostedArena arena, std::size_t index = 0);
    /// From no score, in the same arena.
    void restart(MatchSettings settings);

    const Match& match() const { return match_; }
    const Bundle& arena() const { return arenas_[arena_].content; }
    /// Changes whenever the World is replaced.
    int round() const { return round_; }
    /// Empty for a free slot.
    std::string_view name_in(int slot) const;
    /// Whether that player came by a link that `listen` was given.
    bool is_remote(int slot) const { return seats_[slot] != nullptr && seats_[slot]->link != memory_; }
    /// As the clients report them; 0 until one has.
    const RoundTrips& round_trips_ms() const { return round_trips_; }
    const std::deque<LoggedShot>& recent_shots() const { return shots_.shots(); }
    /// In the order of arrival.
    const std::vector<Participant>& participants() const { return participants_; }

    /// Called after each tick, whose events are in the World. No tick runs while nobody plays.
    std::function<void(const Match&)> after_tick;
    /// Called when somebody joins or goes.
    std::function<void(const Presence&)> on_presence;

private:
    struct Endpoint {
        std::unique_ptr<Link> link;
        std::string code;
    };

    struct Guest {
        Link* link = nullptr;
        Peer peer = 0;
        std::uint32_t address = 0;
        int slot = -1;  ///< -1 until it has been welcomed.
        std::size_t participant = 0;
        double silent_seconds = 0;
        double allowance = 0;  ///< How many more messages it may send.
        CommandQueue commands;
        bool in_round = false;  ///< It has sent input in this round, and so has the level.
        int seen = 0;           ///< The tick of the newest snapshot that it has, or is sure to get.
        std::optional<DisconnectReason> disconnect_reason;
    };

    // server_guests.cpp
    void on_link_event(const Endpoint& endpoint, const LinkEvent& event);
    std::optional<DisconnectReason> handle_message(Guest& guest, const Endpoint& endpoint,
                                                   std::string_view bytes);
    std::optional<DisconnectReason> admit(Guest& guest, const Endpoint& endpoint, const Hello& hello);
    std::optional<DisconnectReason> handle_input(Guest& guest, const Input& input);
    std::string unused_name(const std::string& wish) const;
    void watch_guests(double seconds);
    void remove_disconnected();
    void announce(const Presence& presence);
    void broadcast(const ServerMessage& message);
    static void send_to(const Guest& guest, const ServerMessage& message,
                        Delivery delivery = Delivery::Reliable);

    // server.cpp
    void begin_round(bool with_level);
    void begin_match(std::size_t arena, MatchSettings settings);
    Round round_message(bool with_level) const;
    void run_tick(int ticks_late);
    void note_events();
    void send_update(Guest& guest);

    std::vector<HostedArena> arenas_;
    std::size_t arena_ = 0;

    Match match_;
    int round_ = 0;
    FixedStepClock clock_;
    MemoryLink* memory_ = nullptr;  ///< The first endpoint's.
    std::vector<Endpoint> endpoints_;
    std::list<Guest> guests_;
    CodeThrottle code_throttle_;
    std::array<Guest*, kMaxPlayers> seats_{};
    std::vector<Participant> participants_;
    RoundTrips round_trips_{};
    ReplicatedState replicated_;
    std::deque<NetEvent> net_events_;
    ShotLog shots_;
};

}  // namespace earshot
