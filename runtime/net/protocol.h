#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "runtime/match/match.h"
#include "runtime/net/presence.h"

// The messages of a match. Decoding checks every range that does not depend on the level or rules.

namespace earshot {

inline constexpr int kProtocolVersion = 1;
inline constexpr std::size_t kMaxClientMessageBytes = 512;
inline constexpr int kCommandsInAnInput = 4;
inline constexpr int kMaxNetEvents = 40;
inline constexpr int kMaxNetEventAgeTicks = kTicksPerSecond;
inline constexpr int kTicksPerSnapshot = 2;
inline constexpr int kMaxRoundTripMs = 9999;
/// Of a tick's or a command's number. Both start again with each round, and the longest stays well below it.
inline constexpr int kMaxSequenceNumber = 1 << 24;
/// Either end gives up on the other after hearing nothing for this long.
inline constexpr double kSilenceSeconds = 6;

// From a client.

/// Its type and version come first in every version of the protocol. With another, the rest is not read.
struct Hello {
    int version = kProtocolVersion;
    std::string name;
    std::string code;

    bool operator==(const Hello&) const = default;
};

struct SentCommand {
    Command command;  ///< One that `sendable` gave. It has no view if it was made while waiting to spawn.
    int shown = 0;    ///< The server's tick at which the others were on show.

    bool operator==(const SentCommand&) const = default;
};

struct Input {
    int round = 0;
    int newest = 1;  ///< The number of the last of `commands`. They count from 1.
    int seen = 0;    ///< The tick of the newest snapshot taken in.
    std::vector<SentCommand> commands;

    bool operator==(const Input&) const = default;
};

struct Ping {
    std::uint32_t stamp_ms = 0;
    int last_round_trip_ms = 0;

    bool operator==(const Ping&) const = default;
};

using ClientMessage = std::variant<Hello, Input, Ping>;

// From the server.

/// First in every version of the protocol, so that a client of another can read why it was refused.
struct Disconnect {
    DisconnectReason why = DisconnectReason::HostEnded;
    int version = kProtocolVersion;

    bool operator==(const Disconnect&) const = default;
};

struct Welcome {
    int slot = 0;

    bool operator==(const Welcome&) const = default;
};

/// A new World begins.
struct Round {
    int number = 0;  ///< One byte, which wraps.
    MatchSettings settings;
    std::string bundle;  ///< Empty for the same level and rules again.

    bool operator==(const Round&) const = default;
};

struct Pong {
    std::uint32_t stamp_ms = 0;

    bool operator==(const Pong&) const = default;
};

/// An event, as much of it as a client shows.
struct NetEvent {
    enum class Kind : std::uint8_t { Shot, Launch, Hurt, Kill, Pickup, Door };

    Kind kind = Kind::Shot;
    int tick = 0;
    int who = 0;      ///< The slot of the player who did it, or was hurt or killed.
    int subject = 0;  ///< A weapon, or the index of a pickup or door.
    int detail = 0;   ///< The attacker's slot, or a pickup's sound in kFixedSounds.
    Pose from;        ///< Of a Launch.

    bool operator==(const NetEvent&) const = default;
};

struct StateEntry {
    int index = 0;
    int value = 0;

    bool operator==(const StateEntry&) const = default;
};

/// The receiver's own player, to the last bit, since prediction goes on from it.
struct OwnState {
    Pose pose;
    double pitch = 0;
    WeaponPhase weapon_phase = WeaponPhase::Ready;
    int weapon_ticks = 0;

    bool operator==(const OwnState&) const = default;
};

/// A snapshot of the match for one client.
struct Update {
    int round = 0;
    int tick = 0;
    int base = 0;     ///< `changes` and `net_events` are those since this tick.
    int applied = 0;  ///< The number of the receiver's last command that has been run.
    OwnState own;
    std::array<std::optional<Pose>, kMaxPlayers> others;  ///< To 1/256 of a cell and of a turn.
    std::vector<StateEntry> changes;                      ///< By rising index.
    std::vector<NetEvent> net_events;

    bool operator==(const Update&) const = default;
};

using ServerMessage = std::variant<Disconnect, Welcome, Round, Presence, Pong, Update>;

/// The command as the server will read it: an absolute, rounded view with any turn folded into it, and no
/// cheats, place or rewind. `view` is the player's present one.
Command sendable(const Command& command, ViewAngles view);

std::string encode_client_message(const ClientMessage& message);
std::string encode_server_message(const ServerMessage& message);
std::optional<ClientMessage> decode_client_message(std::string_view bytes);
std::optional<ServerMessage> decode_server_message(std::string_view bytes);

}  // namespace earshot
