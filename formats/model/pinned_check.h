#pragma once

#include <string>
#include <variant>
#include <vector>

#include "formats/model/entity.h"

namespace earshot {

/// The level's exit, wherever it is.
struct LevelExit {
    bool operator==(const LevelExit&) const = default;
};

/// One end of a pinned check: a fixed place, or an entity wherever it is moved. An id that the level does not
/// have stands for an entity that was deleted. Only a check about stealth can lead to the exit.
using PinnedEnd = std::variant<Vec2, EntityId, LevelExit>;

/// Each costs a search or a flood after every edit.
inline constexpr std::size_t kMaxPinnedChecks = 256;
/// The serial of an entity that was deleted before its level was saved. No entity has it.
inline constexpr std::uint32_t kDeletedSerial = 0;

enum class Promise : std::uint8_t {
    MustNotWake,  ///< A shot at `from` must not wake the enemy `to`.
    MustWake,
    MustNotSee,  ///< Neither of `from` and `to` may see the other.
    MustSee,
    NeedsAtLeast,  ///< The enemy `from` needs at least `seconds` to get to `to`.
    NeedsAtMost,
    CanSneak,  ///< The player can get from `from` to `to` with no enemy noticing.
    CannotSneak,
};

constexpr bool is_about_noise(Promise promise) {
    return promise == Promise::MustNotWake || promise == Promise::MustWake;
}
constexpr bool is_about_time(Promise promise) {
    return promise == Promise::NeedsAtLeast || promise == Promise::NeedsAtMost;
}
constexpr bool is_about_stealth(Promise promise) {
    return promise == Promise::CanSneak || promise == Promise::CannotSneak;
}

/// A door that is taken to be open or shut, whatever it would be in play.
struct WhatIfDoor {
    Cell cell;
    bool open = true;

    bool operator==(const WhatIfDoor&) const = default;
};

/// A condition on how a level plays, saved with it and checked after every edit.
struct PinnedCheck {
    Promise promise = Promise::MustNotWake;
    PinnedEnd from;
    PinnedEnd to;
    std::string weapon;  ///< Its name in the rules, for a pinned check about noise.
    double seconds = 0;  ///< For a pinned check about time.
    std::vector<WhatIfDoor> doors;
    std::string foreign;  ///< A JSON object of unknown keys found beside these.

    bool operator==(const PinnedCheck&) const = default;
};

}  // namespace earshot
