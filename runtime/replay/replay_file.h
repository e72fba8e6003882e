#pragma once

#include "runtime/replay/replay.h"

namespace earshot {

inline constexpr std::string_view kReplayEnding = ".replay";
inline constexpr int kReplayVersion = 2;

/// Refuses what `decode_replay` would: a replay past one of the limits.
Result<std::string> encode_replay(const Replay& replay);
/// Trusts nothing. The bundles inside are read, and may be refused, only by `bundle_after` and `rerun`.
/// `file` only names the bytes in errors.
Result<Replay> decode_replay(std::string_view bytes, const std::string& file);

/// A tester's tries and levels go in one file. One alone is written as by `encode_replay`.
Result<std::string> encode_replays(std::span<const Replay> replays);
/// Reads either kind of file, and gives at least one.
Result<std::vector<Replay>> decode_replays(std::string_view bytes, const std::string& file);

/// Whether the bytes are a replay file in which nobody has written anything.
bool is_replay_without_notes(std::string_view bytes);

/// A state's hash as it is shown: 16 hexadecimal digits.
std::string hash_digits(std::uint64_t hash);

}  // namespace earshot
