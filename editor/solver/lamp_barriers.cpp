#include "editor/solver/lamp_barriers.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "editor/solver/neighbours.h"
#include "runtime/core/clock.h"

namespace earshot {
namespace {

/// In a heap of lamps only so many pairs are tried for each. A barrier left out favours the player.
constexpr std::size_t kMostPairs = 48;
/// Rules with larger bodies than this are treated as if they had these.
constexpr double kLargestReach = 1;

struct Squeeze {
    double radius = 0;  ///< The player's.
    double reach = 0;   ///< From a lamp's centre to the player's, when they touch.
    double step = 0;

    /// Walking past a lamp's centre at a distance h, with a wall to keep it from being pushed aside, a body
    /// is pushed back by at most reach (1 - (h / reach)^(2/3))^(3/2) a tick. This is the h at which a step
    /// outruns that.
    double passing_distance() const {
        return reach * std::pow(std::max(0.0, 1 - std::pow(step / reach, 2.0 / 3)), 1.5);
    }

    bool closes(Vec2 gap_to_wall, Squeezing squeezing) const {
        // A step away from a lamp is never pushed, and the wall then turns it into a small step forward.
        if (squeezing == Squeezing::Utmost) return std::max(gap_to_wall.x, gap_to_wall.y) < radius - step / 2;
        const Vec2 free{std::max(0.0, gap_to_wall.x - radius), std::max(0.0, gap_to_wall.y - radius)};
        return length(free) < passing_distance();
    }
};

void add_wall_barriers(Vec2 lamp, const Squeeze& squeeze, Squeezing squeezing,
                       const std::function<bool(Cell)>& solid, std::vector<Barrier>& barriers) {
    for_each_cell(cells_within(lamp, squeeze.radius + squeeze.reach), [&](Cell cell) {
        if (cell == cell_of(lamp) || !solid(cell)) return;
        const Vec2 nearest{std::clamp<double>(lamp.x, cell.x, cell.x + 1),
                           std::clamp<double>(lamp.y, cell.y, cell.y + 1)};
        if (squeeze.closes({std::abs(nearest.x - lamp.x), std::abs(nearest.y - lamp.y)}, squeezing))
            barriers.push_back({lamp, nearest + (centre_of(cell) - nearest) * 0.01});
    });
}

/// `lamps` are sorted by cell.
void add_pair_barriers(const std::vector<Vec2>& lamps, double widest, std::vector<Barrier>& barriers) {
    for (auto lamp = lamps.begin(); lamp != lamps.end(); ++lamp) {
        for_each_cell(cells_within(*lamp, widest), [&](Cell cell) {
            auto other = std::ranges::lower_bound(lamp + 1, lamps.end(), cell, {}, cell_of);
            for (std::size_t tried = 0; tried < kMostPairs && other != lamps.end() && cell_of(*other) == cell;
                 ++tried, ++other) {
                if (distance(*lamp, *other) < widest) barriers.push_back({*lamp, *other});
            }
        });
    }
}

}  // namespace

std::vector<Barrier> lamp_barriers(const Level& level, const Rules& rules, Squeezing squeezing,
                                   const std::function<bool(Cell)>& solid) {
    const double radius = rules.player.radius();
    const Squeeze squeeze{radius, std::min(radius + rules.lamp.radius, kLargestReach),
                          std::max(0.0, rules.player.speed * kTickSeconds)};
    std::vector<Barrier> barriers;
    if (radius - squeeze.step / 2 < kNarrowestGap || radius >= squeeze.reach) return barriers;

    std::vector<Vec2> lamps;
    for (const Entity& lamp : level.lamps()) {
        if (level.tiles.contains(lamp.cell())) lamps.push_back(lamp.at);
    }
    std::ranges::sort(lamps, {}, [](Vec2 at) { return std::tuple(cell_of(at), at.x, at.y); });
    lamps.erase(std::ranges::unique(lamps).begin(), lamps.end());

    for (const Vec2 lamp : lamps) add_wall_barriers(lamp, squeeze, squeezing, solid, barriers);
    // Two lamps push back at least as hard as one lamp and a wall.
    add_pair_barriers(lamps, 2 * (squeezing == Squeezing::Utmost ? squeeze.passing_distance() : squeeze.reach),
                      barriers);
    return barriers;
}

}  // namespace earshot
