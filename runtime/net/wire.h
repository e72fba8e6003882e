#pragma once

#include <algorithm>
#include <cmath>

#include "formats/model/bytes.h"
#include "runtime/core/maths.h"
#include "runtime/net/protocol.h"

// The fields that the two directions of the protocol share.

namespace earshot::wire {

/// A type byte is the message's place in its variant; the server's count from here.
inline constexpr int kFirstServerType = 0x80;

inline constexpr int kAngleSteps = 1 << 16;
inline constexpr int kMaxPitchSteps = static_cast<int>(kMaxPitch * kAngleSteps);

/// From minus half a turn to just under a half.
inline int wrapped_steps(int steps) {
    return static_cast<std::int16_t>(steps);
}
inline int steps_of_angle(double theta) {
    return wrapped_steps(static_cast<int>(std::lround(wrap_angle(theta) * (kAngleSteps / kFullTurn))));
}
inline double angle_of_steps(int steps) {
    return wrapped_steps(steps) * (kFullTurn / kAngleSteps);
}
inline int steps_of_pitch(double pitch) {
    const auto steps = static_cast<int>(std::lround(std::clamp(pitch, -kMaxPitch, kMaxPitch) * kAngleSteps));
    return std::clamp(steps, -kMaxPitchSteps, kMaxPitchSteps);
}
inline double pitch_of_steps(int steps) {
    return static_cast<double>(steps) / kAngleSteps;
}

/// `count` bits of `packed`, from bit `first` up.
constexpr int bits_of(int packed, unsigned first, unsigned count = 1) {
    return static_cast<int>(static_cast<unsigned>(packed) >> first & ((1U << count) - 1));
}
constexpr int at_bit(int value, unsigned first) {
    return static_cast<int>(static_cast<unsigned>(value) << first);
}
constexpr int flag_at_bit(bool value, unsigned bit) {
    return at_bit(value ? 1 : 0, bit);
}

inline int read_natural(ByteReader& in, int max = kMaxSequenceNumber) {
    return static_cast<int>(in.varint(static_cast<std::uint64_t>(max)));
}

inline std::string read_player_name(ByteReader& in) {
    const std::string_view name = in.text(4 * kMaxNameCharacters);
    if (name != player_name_from(name)) in.refuse();
    return std::string(name);
}

}  // namespace earshot::wire
