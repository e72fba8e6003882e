#include <climits>
#include <utility>

#include "formats/model/limits.h"
#include "runtime/net/wire.h"

namespace earshot {
namespace wire {
namespace {

constexpr int kStepsInACell = 256;
/// Past the far side of the largest map.
constexpr int kMaxPlaceCoordinate = 2048;
/// Enough to choose among a figure's eight views.
constexpr int kCoarseAngleStep = kAngleSteps / 256;

void write_place(ByteWriter& out, Vec2 at) {
    for (const double along : {at.x, at.y})
        out.varint(std::lround(std::clamp<double>(along, 0, kMaxPlaceCoordinate) * kStepsInACell));
}

Vec2 read_place(ByteReader& in) {
    const auto along = [&] {
        return static_cast<double>(read_natural(in, kMaxPlaceCoordinate * kStepsInACell));
    };
    return Vec2{along(), along()} / kStepsInACell;
}

void write_angle(ByteWriter& out, double theta) {
    out.fixed(static_cast<std::uint16_t>(steps_of_angle(theta)));
}

double read_angle(ByteReader& in) {
    return angle_of_steps(in.fixed<std::uint16_t>());
}

DisconnectReason read_disconnect_reason(ByteReader& in) {
    return static_cast<DisconnectReason>(in.byte(static_cast<int>(DisconnectReason::TooManyWrongCodes)));
}

void write_own_state(ByteWriter& out, const OwnState& own) {
    // Only the facing that a spawn point gives lies between two steps.
    const bool between_steps = angle_of_steps(steps_of_angle(own.pose.theta)) != own.pose.theta;
    out.varint(flag_at_bit(between_steps, 0) + at_bit(static_cast<int>(own.weapon_phase), 1) +
               at_bit(std::min(own.weapon_ticks, kMaxSequenceNumber), 4));
    out.real(own.pose.at.x);
    out.real(own.pose.at.y);
    if (between_steps) {
        out.real(own.pose.theta);
    } else {
        write_angle(out, own.pose.theta);
    }
    out.integer(steps_of_pitch(own.pitch));
}

OwnState read_own_state(ByteReader& in) {
    const int packed = read_natural(in, at_bit(kMaxSequenceNumber + 1, 4) - 1);
    if (bits_of(packed, 1, 3) > static_cast<int>(WeaponPhase::Raising)) in.refuse();
    OwnState own{.weapon_phase = static_cast<WeaponPhase>(bits_of(packed, 1, 3)),
                 .weapon_ticks = bits_of(packed, 4, 27)};
    own.pose.at = {in.real(-kMaxCoordinate, kMaxCoordinate), in.real(-kMaxCoordinate, kMaxCoordinate)};
    own.pose.theta = bits_of(packed, 0) == 1 ? in.real(-kPi, kPi) : read_angle(in);
    own.pitch = pitch_of_steps(in.integer(-kMaxPitchSteps, kMaxPitchSteps));
    return own;
}

constexpr bool has_detail(NetEvent::Kind kind) {
    return kind == NetEvent::Kind::Hurt || kind == NetEvent::Kind::Kill || kind == NetEvent::Kind::Pickup;
}

void write_net_event(ByteWriter& out, const NetEvent& net_event, int now) {
    out.byte(at_bit(net_event.who, 0) + at_bit(static_cast<int>(net_event.kind), 3));
    out.byte(now - net_event.tick);
    out.varint(net_event.subject);
    if (has_detail(net_event.kind)) out.byte(net_event.detail);
    if (net_event.kind != NetEvent::Kind::Launch) return;
    write_place(out, net_event.from.at);
    write_angle(out, net_event.from.theta);
}

NetEvent read_net_event(ByteReader& in, int now) {
    const int packed = in.byte(at_bit(static_cast<int>(NetEvent::Kind::Door) + 1, 3) - 1);
    NetEvent net_event{.kind = static_cast<NetEvent::Kind>(bits_of(packed, 3, 3)),
                       .tick = now - in.byte(kMaxNetEventAgeTicks),
                       .who = bits_of(packed, 0, 3),
                       .subject = read_natural(in)};
    const int details =
        net_event.kind == NetEvent::Kind::Pickup ? static_cast<int>(kFixedSounds.size()) : kMaxPlayers;
    if (has_detail(net_event.kind)) net_event.detail = in.byte(details - 1);
    if (net_event.kind == NetEvent::Kind::Launch) net_event.from = {read_place(in), read_angle(in)};
    return net_event;
}

void write_fields(ByteWriter& out, const Update& update) {
    out.byte(update.round);
    out.varint(update.tick);
    out.varint(update.tick - update.base);
    out.varint(update.applied);
    write_own_state(out, update.own);
    int present = 0;
    for (unsigned slot = 0; slot < kMaxPlayers; ++slot)
        present += flag_at_bit(update.others[slot].has_value(), slot);
    out.byte(present);
    for (const std::optional<Pose>& other : update.others) {
        if (!other) continue;
        write_place(out, other->at);
        out.byte((steps_of_angle(other->theta) + kAngleSteps + kCoarseAngleStep / 2) / kCoarseAngleStep);
    }
    out.varint(update.changes.size());
    int next = 0;
    for (const StateEntry& change : update.changes) {
        out.varint(change.index - std::exchange(next, change.index + 1));
        out.integer(change.value);
    }
    out.varint(update.net_events.size());
    for (const NetEvent& net_event : update.net_events) write_net_event(out, net_event, update.tick);
}

Update read_update(ByteReader& in) {
    Update update{.round = in.byte(), .tick = read_natural(in)};
    update.base = update.tick - read_natural(in, update.tick);
    update.applied = read_natural(in);
    update.own = read_own_state(in);
    const int present = in.byte();
    for (unsigned slot = 0; slot < kMaxPlayers; ++slot) {
        if (bits_of(present, slot) == 1)
            update.others[slot] = Pose{read_place(in), angle_of_steps(in.byte() * kCoarseAngleStep)};
    }
    update.changes.resize(in.count(kMaxSequenceNumber));
    int next = 0;
    for (StateEntry& change : update.changes) {
        change = {next + read_natural(in), in.integer(INT_MIN / 2, INT_MAX / 2)};
        if (change.index >= kMaxSequenceNumber) in.refuse();
        next = std::min(change.index + 1, kMaxSequenceNumber);
    }
    update.net_events.resize(in.count(kMaxNetEvents));
    for (NetEvent& net_event : update.net_events) net_event = read_net_event(in, update.tick);
    return update;
}

void write_fields(ByteWriter& out, const Disconnect& disconnect) {
    out.byte(static_cast<int>(disconnect.why));
    out.fixed(static_cast<std::uint16_t>(disconnect.version));
}

void write_fields(ByteWriter& out, const Welcome& welcome) {
    out.byte(welcome.slot);
}

void write_fields(ByteWriter& out, const Round& round) {
    out.byte(round.number);
    out.byte(static_cast<int>(round.settings.mode));
    out.varint(round.settings.frag_limit);
    out.varint(round.settings.seconds);
    out.text(round.bundle);
}

Round read_round(ByteReader& in) {
    return {.number = in.byte(),
            .settings = {.mode = static_cast<MatchMode>(in.byte(static_cast<int>(MatchMode::GunRace))),
                         .frag_limit = read_natural(in, kMaxFrags),
                         .seconds = read_natural(in, kMaxMatchMinutes * 60)},
            .bundle = std::string(in.text(kMaxFileBytes))};
}

void write_fields(ByteWriter& out, const Presence& presence) {
    out.byte(static_cast<int>(presence.change));
    out.byte(presence.slot);
    out.text(presence.name);
    out.byte(static_cast<int>(presence.why));
}

Presence read_presence(ByteReader& in) {
    return {static_cast<Presence::Change>(in.byte(static_cast<int>(Presence::Change::Gone))),
            in.byte(kMaxPlayers - 1), read_player_name(in), read_disconnect_reason(in)};
}

void write_fields(ByteWriter& out, const Pong& pong) {
    out.fixed(pong.stamp_ms);
}

ServerMessage read_server_message(ByteReader& in) {
    switch (in.byte() - kFirstServerType) {
    case 0: return Disconnect{read_disconnect_reason(in), in.fixed<std::uint16_t>()};
    case 1: return Welcome{in.byte(kMaxPlayers - 1)};
    case 2: return read_round(in);
    case 3: return read_presence(in);
    case 4: return Pong{in.fixed<std::uint32_t>()};
    case 5: return read_update(in);
    default: in.refuse(); return {};
    }
}

}  // namespace
}  // namespace wire

std::string encode_server_message(const ServerMessage& message) {
    constexpr std::size_t kTypicalBytes = 160;
    ByteWriter out;
    out.bytes.reserve(kTypicalBytes);
    out.byte(wire::kFirstServerType + static_cast<int>(message.index()));
    std::visit([&](const auto& fields) { wire::write_fields(out, fields); }, message);
    return std::move(out.bytes);
}

std::optional<ServerMessage> decode_server_message(std::string_view bytes) {
    ByteReader in(bytes);
    ServerMessage message = wire::read_server_message(in);
    if (!in.finished()) return std::nullopt;
    return message;
}

}  // namespace earshot
