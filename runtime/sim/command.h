#pragma once

#include <cstdint>
#include <optional>

#include "formats/model/geometry.h"

namespace earshot {

/// Radians a second while a turning key is held.
inline constexpr double kKeyTurnSpeed = 2.5;
/// At the game's default sensitivity.
inline constexpr double kTurnPerMousePixel = 0.005;
inline constexpr double kMaxPitch = 0.4;

struct ViewAngles {
    double theta = 0;
    double pitch = 0;  ///< A slope; up is positive.

    bool operator==(const ViewAngles&) const = default;
};

/// A designer's liberties. They last for the one tick whose Command holds them.
struct Cheats {
    bool god = false;      ///< Takes no damage.
    bool no_clip = false;  ///< Walks through walls and bodies, within the map.
    bool unseen = false;   ///< Enemies still hear.
    /// The reserve of every gun owned is kept full. Reloading takes its usual time.
    bool endless_ammo = false;

    bool operator==(const Cheats&) const = default;
};

/// All that one player asks of one tick. Only the sign of an axis counts.
struct Command {
    int forward = 0;
    int strafe = 0;  ///< Right is positive.
    int turn = 0;    ///< Right is positive. Applied on top of `view`.
    /// Replaces the player's angles at the end of the tick, after its shot and step.
    std::optional<ViewAngles> view;
    bool fire = false;
    bool use = false;
    bool reload = false;
    int weapon = -1;      ///< An index in the rules; -1 asks for no change.
    int weapon_step = 0;  ///< To the next or the previous weapon owned.
    /// In a match, a bullet or blade meets the others where they stood this many ticks before.
    int rewind = 0;
    Cheats cheats;
    std::optional<Vec2> place;  ///< Puts the player there, instead of a step.

    bool operator==(const Command&) const = default;
};

}  // namespace earshot
