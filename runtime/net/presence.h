#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Who is in a match, and why somebody no longer is.

namespace earshot {

inline constexpr std::size_t kMaxNameCharacters = 16;
inline constexpr std::size_t kMaxCodeBytes = 64;

/// Why a connection ended.
enum class DisconnectReason : std::uint8_t {
    Left,
    Silent,
    WrongVersion,
    WrongCode,
    Full,
    Malformed,
    Oversized,
    TooFrequent,
    HostEnded,
    SendFailed,
    TooManyWrongCodes,
};

struct Presence {
    enum class Change : std::uint8_t { WasHere, Joined, Gone };

    Change change = Change::Joined;
    int slot = 0;
    std::string name;
    DisconnectReason why = DisconnectReason::Left;  ///< If Gone.

    bool operator==(const Presence&) const = default;
};

/// "Ann joined", "Ann lost the connection".
std::string describe(const Presence& presence);

/// At most so many characters of valid UTF-8, with none that steers a terminal or turns a line round.
std::string sanitised_text(std::string_view text, std::size_t max_characters);
/// The nearest that a match accepts: harmless, trimmed and never empty.
std::string player_name_from(std::string_view wish);

}  // namespace earshot
