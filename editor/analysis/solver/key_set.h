#pragma once

#include <array>
#include <optional>

#include "formats/model/tile.h"

namespace earshot {

/// What the player holds that opens a way: a bit for each KeyColour, and two for kinds of weapon.
using KeySet = unsigned;
inline constexpr KeySet kAllKeys = 3;
inline constexpr KeySet kAnyWeapon = 4;
inline constexpr KeySet kProjectileWeapon = 8;
inline constexpr KeySet kWeaponKeys = kAnyWeapon | kProjectileWeapon;
inline constexpr std::array kKeyColours{KeyColour::Gold, KeyColour::Silver};

constexpr KeySet key_set(std::optional<KeyColour> colour) {
    return colour ? 1U << static_cast<unsigned>(*colour) : 0;
}

}  // namespace earshot
