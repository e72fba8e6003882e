#pragma once

#include <memory>
#include <optional>

#include "runtime/core/time_slice.h"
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

    /// Goes on with the unfinished tick if the World and the command are still the same, and otherwise begins
    /// one. False if the slice ran out, which is tested after each enemy's turn.
    bool run(World& world, Command command, const TimeSlice& slice);

private:
    std::optional<Command> unfinished_;
    std::shared_ptr<const Setup> setup_;  ///< Of the unfinished tick.
    int next_enemy_ = 0;
    Snapshot before_;
    Snapshot partial_;
    std::vector<Event> events_;
};

}  // namespace earshot
