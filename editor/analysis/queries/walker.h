#pragma once

#include "editor/analysis/queries/routes.h"

namespace earshot {

/// A place on the way, and when the walker is there.
struct Waypoint {
    Vec2 at;
    double seconds = 0;
};

struct Walk {
    std::vector<Waypoint> way;  ///< About half a cell apart, from the start to where it arrives or sticks.
    bool arrives = false;

    double seconds() const { return way.back().seconds; }
};

/// Long strides cover several ticks each, for an estimate where there are many to time.
enum class Strides : std::uint8_t { OneTick, Long };

/// Walks enemies along routes with the simulation's own steps, so that the time includes cutting corners,
/// catching on them, rounding lamps and waiting for doors. Each walks alone and never stops to fight.
class Walker {
public:
    explicit Walker(const AnalysisScene& scene);

    /// With no route, it sticks where it stands.
    Walk walk(int enemy, const Route& route, Vec2 to, Strides strides = Strides::OneTick);

private:
    bool rejoin(int enemy, SubCell here, SubCell goal);
    void open_doors_near(Vec2 at, int now);

    World world_;
    PathSearch search_;
    std::vector<SubCell> ahead_;                ///< The rest of the route, next step last.
    std::vector<std::pair<int, int>> opening_;  ///< Doors, and the ticks at which they began to open.
};

/// What happens to an enemy that hears one shot and walks to a player who stands still.
struct HuntResult {
    std::optional<Waypoint> in_range;  ///< Where it first has the player in sight and in range.
    std::optional<Waypoint> gives_up;  ///< Where its alert runs out with the player unseen and far off.
};

HuntResult simulate_hunt(const AnalysisScene& scene, int enemy, std::span<const Waypoint> way, Vec2 player);

}  // namespace earshot
