#pragma once

#include "runtime/sim/world.h"

namespace earshot {

/// The player of simulate mode, whom the pointer drags and aims. It turns that into one Command a tick.
class PlayerMarker {
public:
    /// It goes there at once, over any wall, but never into one. Held against a door, it opens it.
    void drag_to(Vec2 at);

    /// Fires at least once, and on until it is let go. It reloads when it has to.
    void fire_at(Vec2 at);
    void release_buttons() { held_ = firing_ = false; }
    /// Turns to that place and presses use.
    void use_towards(Vec2 at);
    void next_weapon() { weapon_step_ = 1; }

    Command next_command(const World& world);

private:
    void move(const World& world, Command& command);

    std::optional<Vec2> wanted_;
    std::optional<Vec2> aim_;
    bool held_ = false;
    bool firing_ = false;
    bool shot_pending_ = false;
    bool use_pending_ = false;
    int weapon_step_ = 0;
};

}  // namespace earshot
