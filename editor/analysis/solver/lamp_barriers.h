#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "formats/model/level.h"
#include "formats/model/rules.h"

// A step is pushed out of lamps and only then tested against walls, so a body gets through gaps narrower than
// itself. Lamps therefore count not as discs but by the gaps that they do close.

namespace earshot {

/// How hard the player tries to get past lamps.
enum class LampPassing : std::uint8_t {
    Walking,  ///< Holding forward, along a wall or between two lamps.
    Forcing,  ///< Also scraping along while facing the wall, and forcing a way between lamps.
};

/// A line that the player's centre cannot cross: from a lamp to another, or into a wall.
struct Barrier {
    Vec2 from;
    Vec2 to;
};

/// The mouth of a passage in which a lamp stands. It throws a body that comes from the room onto the walls
/// beside it, but one that comes out of the passage has a wall to hold it, and gets by.
struct LampGate {
    Cell room;
    Cell passage;

    auto operator<=>(const LampGate&) const = default;
};

/// Every gap that the barriers leave beside a wall is at least this wide.
inline constexpr double kMinGap = 0.14;

struct LampBarriers {
    std::vector<Barrier> lines;
    std::vector<LampGate> gates;  ///< Sorted.
};

/// `solid` tells the cells that are wall for good.
LampBarriers lamp_barriers(const Level& level, const Rules& rules, LampPassing lamp_passing,
                           const std::function<bool(Cell)>& solid);

}  // namespace earshot
