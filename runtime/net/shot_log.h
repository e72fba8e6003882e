#pragma once

#include <array>
#include <deque>
#include <optional>
#include <span>

#include "runtime/sim/world.h"

namespace earshot {

struct ShotTarget {
    Vec2 rewound;  ///< Where the shot looked for the player.
    Vec2 actual;   ///< Where the player stood as the tick began.
    bool hit = false;
};

/// One pull of the trigger of a weapon that hits at once.
struct LoggedShot {
    int tick = 0;
    int shooter = 0;
    int weapon = 0;
    Pose from;
    int rewind = 0;                                              ///< In ticks.
    std::array<std::optional<ShotTarget>, kMaxPlayers> targets;  ///< By slot: all who could be hit.
};

/// The server's last shots, for showing lag compensation at work.
class ShotLog {
public:
    static constexpr std::size_t kKept = 64;

    void before_tick(const World& world, std::span<const Command> commands);
    void after_tick(const World& world);
    /// Oldest first.
    const std::deque<LoggedShot>& shots() const { return shots_; }

private:
    std::array<LoggedShot, kMaxPlayers> aimed_{};
    std::deque<LoggedShot> shots_;
};

}  // namespace earshot
