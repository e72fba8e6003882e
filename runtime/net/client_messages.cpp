#include <utility>

#include "runtime/net/wire.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace wire {
namespace {

/// Each command of an Input is written as its difference from the one before.
struct CommandTrack {
    int theta = 0;
    int pitch = 0;
    int shown = 0;
};

void write_sent_command(ByteWriter& out, const SentCommand& sent, CommandTrack& track) {
    const Command& command = sent.command;
    const bool jumps = sent.shown != track.shown;
    const bool more = command.reload || command.weapon >= 0 || command.weapon_step != 0 || jumps;
    out.byte(at_bit(command.forward + 1, 0) + at_bit(command.strafe + 1, 2) + flag_at_bit(command.fire, 4) +
             flag_at_bit(command.use, 5) + flag_at_bit(command.view.has_value(), 6) + flag_at_bit(more, 7));
    if (more) {
        out.byte(flag_at_bit(command.reload, 0) + at_bit(command.weapon_step + 1, 1) +
                 at_bit(command.weapon + 1, 3) + flag_at_bit(jumps, 7));
    }
    if (jumps) out.integer(sent.shown - track.shown);
    track.shown = sent.shown + 1;
    if (!command.view) return;
    const int theta = steps_of_angle(command.view->theta);
    const int pitch = steps_of_pitch(command.view->pitch);
    out.integer(wrapped_steps(theta - std::exchange(track.theta, theta)));
    out.integer(pitch - std::exchange(track.pitch, pitch));
}

SentCommand read_sent_command(ByteReader& in, CommandTrack& track) {
    const int flags = in.byte();
    const int more = bits_of(flags, 7) == 1 ? in.byte() : at_bit(1, 1);
    Command command{.forward = bits_of(flags, 0, 2) - 1,
                    .strafe = bits_of(flags, 2, 2) - 1,
                    .fire = bits_of(flags, 4) == 1,
                    .use = bits_of(flags, 5) == 1,
                    .reload = bits_of(more, 0) == 1,
                    .weapon = bits_of(more, 3, 4) - 1,
                    .weapon_step = bits_of(more, 1, 2) - 1};
    if (bits_of(more, 7) == 1) track.shown += in.integer(-kMaxSequenceNumber, kMaxSequenceNumber);
    if (bits_of(flags, 6) == 1) {
        track.theta = wrapped_steps(track.theta + in.integer(-kAngleSteps / 2, kAngleSteps / 2));
        track.pitch += in.integer(-kAngleSteps, kAngleSteps);
        command.view = {angle_of_steps(track.theta), pitch_of_steps(track.pitch)};
    }
    if (std::max({command.forward, command.strafe, command.weapon_step}) > 1 ||
        command.weapon >= kMaxWeapons || std::abs(track.pitch) > kMaxPitchSteps || track.shown < 0 ||
        track.shown > kMaxSequenceNumber)
        in.refuse();
    return {command, track.shown++};
}

void write_fields(ByteWriter& out, const Hello& hello) {
    out.fixed(static_cast<std::uint16_t>(hello.version));
    out.text(hello.name);
    out.text(hello.code);
}

Hello read_hello(ByteReader& in) {
    Hello hello{.version = in.fixed<std::uint16_t>()};
    if (hello.version == kProtocolVersion) {
        hello.name = read_player_name(in);
        hello.code = in.text(kMaxCodeBytes);
    } else {
        in.raw(in.left());
    }
    return hello;
}

void write_fields(ByteWriter& out, const Input& input) {
    out.byte(input.round);
    out.varint(input.newest);
    out.varint(input.seen);
    out.varint(input.commands.size());
    CommandTrack track{.shown = input.commands.empty() ? 0 : input.commands.front().shown};
    out.integer(track.shown - input.seen);
    for (const SentCommand& sent : input.commands) write_sent_command(out, sent, track);
}

Input read_input(ByteReader& in) {
    Input input{.round = in.byte(), .newest = read_natural(in), .seen = read_natural(in)};
    input.commands.resize(in.count(std::min(kCommandsInAnInput, input.newest)));
    if (input.commands.empty()) in.refuse();
    CommandTrack track{.shown = input.seen + in.integer(-kMaxSequenceNumber, kMaxSequenceNumber)};
    for (SentCommand& sent : input.commands) sent = read_sent_command(in, track);
    return input;
}

void write_fields(ByteWriter& out, const Ping& ping) {
    out.fixed(ping.stamp_ms);
    out.varint(ping.last_round_trip_ms);
}

ClientMessage read_client_message(ByteReader& in) {
    switch (in.byte(std::variant_size_v<ClientMessage> - 1)) {
    case 0: return read_hello(in);
    case 1: return read_input(in);
    default: return Ping{in.fixed<std::uint32_t>(), read_natural(in, kMaxRoundTripMs)};
    }
}

}  // namespace
}  // namespace wire

Command sendable(const Command& command, ViewAngles view) {
    if (command.view && std::isfinite(command.view->theta) && std::isfinite(command.view->pitch))
        view = *command.view;
    view.theta += sign_of(command.turn) * kKeyTurnSpeed * kTickSeconds;
    return {.forward = sign_of(command.forward),
            .strafe = sign_of(command.strafe),
            .view = ViewAngles{wire::angle_of_steps(wire::steps_of_angle(view.theta)),
                               wire::pitch_of_steps(wire::steps_of_pitch(view.pitch))},
            .fire = command.fire,
            .use = command.use,
            .reload = command.reload,
            .weapon = command.weapon >= 0 && command.weapon < kMaxWeapons ? command.weapon : -1,
            .weapon_step = sign_of(command.weapon_step)};
}

std::string encode_client_message(const ClientMessage& message) {
    ByteWriter out;
    out.byte(static_cast<int>(message.index()));
    std::visit([&](const auto& fields) { wire::write_fields(out, fields); }, message);
    return std::move(out.bytes);
}

std::optional<ClientMessage> decode_client_message(std::string_view bytes) {
    ByteReader in(bytes);
    ClientMessage message = wire::read_client_message(in);
    if (!in.finished()) return std::nullopt;
    return message;
}

}  // namespace earshot
