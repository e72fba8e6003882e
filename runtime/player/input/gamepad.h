#pragma once

#include <bitset>
#include <cstdint>

#include "formats/model/geometry.h"

namespace earshot {

/// In GLFW's order, named as on an Xbox pad.
// clang-format off
enum class PadButton : std::uint8_t {
    A, B, X, Y, LeftBumper, RightBumper, Back, Start, Guide, LeftStick, RightStick, Up, Right, Down, Left,
};
// clang-format on
inline constexpr std::size_t kPadButtons = 15;

/// A gamepad at one instant. The default is one at rest, or none.
struct Gamepad {
    Vec2 left_stick;  ///< -1 to 1, +x right and +y down.
    Vec2 right_stick;
    double right_trigger = 0;  ///< 0 to 1.
    std::bitset<kPadButtons> buttons;

    bool holds(PadButton button) const { return buttons[static_cast<std::size_t>(button)]; }
};

}  // namespace earshot
