#pragma once

#include <bitset>

#include "runtime/player/input/gamepad.h"
#include "runtime/player/input/input_event.h"
#include "runtime/sim/command.h"

namespace earshot {

struct LookSettings {
    double sensitivity = 1;  ///< Times the game's default.
    bool invert = false;

    bool operator==(const LookSettings&) const = default;
};

/// Turns a player's keys, mouse and gamepad into one Command a tick.
class Controls {
public:
    void handle(const InputEvent& event);
    void set_gamepad(const Gamepad& pad);
    /// Forgets all that is held or waiting, for when the releases will go elsewhere.
    void release_all() { *this = {}; }

    /// What is held, and what was pressed since the last command even if it has been let go. `view` is the
    /// player's present one.
    Command next_command(ViewAngles view, const LookSettings& look = {});

private:
    /// Keys, then the left mouse button, the right one, and the gamepad's trigger and buttons.
    using Switches = std::bitset<kKeyCodes + 3 + kPadButtons>;

    void set(std::size_t which, bool down);

    Switches held_;
    Switches pressed_;
    Gamepad pad_;
    Vec2 mouse_;        ///< Pixels not yet turned by.
    double wheel_ = 0;  ///< Weapons not yet stepped over.
    int weapon_ = -1;
};

}  // namespace earshot
