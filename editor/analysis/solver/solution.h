#pragma once

#include <algorithm>

#include "editor/analysis/solver/progression.h"
#include "editor/analysis/solver/search.h"

// The parts of `solve_progression`.

namespace earshot {

/// A level with its puzzle and the search that was made on it.
struct Solution {
    const Level& level;
    const Rules& rules;
    const Ground& ground;
    const Puzzle& puzzle;
    const Search& search;

    bool reached(Spot spot) const { return search.reached(puzzle.zone_of[spot]); }
    bool reached_any(const std::vector<Spot>& spots) const {
        return std::ranges::any_of(spots, [this](Spot spot) { return reached(spot); });
    }
};

/// What cannot be reached and, if the search found no plan, why the level cannot be finished.
std::vector<Obstacle> find_obstacles(const Solution& solution, LampPassing lamp_passing);
Obstacle soft_lock_of(const Solution& solution, const Trap& trap);

void find_stages(const Solution& solution, Progression& progression);

/// The search must have a plan. Nothing if it is stopped, or the route is too long to trace.
std::optional<WinningRoute> trace_route(const Solution& solution, const SolveOptions& options,
                                        const std::stop_token& stop);

/// A spot on a route, and how far along.
struct RouteSpot {
    Spot spot = 0;
    double distance = 0;
};

std::vector<SupplyPoint> supplies_along(const Solution& solution, const WinningRoute& route,
                                        const std::vector<RouteSpot>& route_spots, WeaponSet carried);

}  // namespace earshot
