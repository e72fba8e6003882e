#pragma once

#include <functional>
#include <optional>

#include "runtime/sim/world.h"

namespace earshot {

/// One player's tick that may be spread over several frames, since a horde's can take longer than a window
/// may keep still. Between slices the World stands as it did before the tick. The result is that of `tick`.
class SlicedTick {
public:
    /// Forgets an unfinished tick. After this, ticks of that World allocate nothing.
    void reset(const World& world);

    /// The command of the tick that is under way, if one is.
    const std::optional<Command>& unfinished() const { return unfinished_; }

    /// Begins a tick, or goes on with the unfinished one, whose command it must be given again. False if
    /// `stop` cut it short; that is asked after each enemy's turn, and may be empty.
    bool run(World& world, Command command, const std::function<bool()>& stop);

private:
    std::optional<Command> unfinished_;
    int next_enemy_ = 0;
    Snapshot before_;
    Snapshot partial_;
    std::vector<Event> events_;
};

}  // namespace earshot
