#include "editor/playtest/runs/route_order.h"

#include <cmath>
#include <limits>
#include <set>

#include "editor/analysis/solver/progression.h"
#include "formats/model/flood_fill.h"
#include "runtime/sim/loadout.h"

namespace earshot {
namespace {

constexpr RoutePosition kOffRoute{std::numeric_limits<int>::max(), std::numeric_limits<int>::max() / 2};
/// The route is looked at twice a cell, so that it misses none.
constexpr double kRouteSamplesPerCell = 2;
/// Players take things in another order than the solver, so a place belongs to another leg than its keys say
/// if that comes this many steps nearer.
constexpr int kOtherLegSteps = 8;

/// `along` is an index in these.
std::vector<Cell> cells_along(const WinningRoute& route) {
    std::vector<Cell> cells{cell_of(route.points.front())};
    double walked = 0;
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        const Vec2 from = route.points[i - 1];
        const double stretch = distance(from, route.points[i]);
        const auto into_stretch = [&] {
            return static_cast<double>(cells.size()) / kRouteSamplesPerCell - walked;
        };
        while (stretch > 0 && into_stretch() <= stretch)
            cells.push_back(cell_of(from + (route.points[i] - from) * (into_stretch() / stretch)));
        walked += stretch;
    }
    return cells;
}

/// For the part of the route that runs from `first` to `last`.
Grid<RoutePosition> spread_leg(const Level& level, std::span<const Cell> route, int first, int last,
                               KeySet keys) {
    std::set<Cell> secrets;
    for (const Entity& secret : level.secrets()) secrets.insert(secret.cell());
    Grid<RoutePosition> leg(level.tiles.size(), kOffRoute);
    std::vector<Cell> on_route;
    for (int along = first; along <= last; ++along) {
        if (leg.value_or(route[along], {}) != kOffRoute) continue;
        leg[route[along]] = {along, 0};
        on_route.push_back(route[along]);
    }
    flood_from(std::move(on_route), [&](Cell cell, Cell from) {
        if (leg.value_or(cell, {}) != kOffRoute) return false;
        const std::optional<KeyColour> lock = key_for(level.tiles[cell]);
        if (lock ? (keys & key_set(lock)) == 0 : is_wall(level.tiles[cell]) && !secrets.contains(cell))
            return false;
        leg[cell] = {leg[from].along, leg[from].aside + 1};
        return true;
    });
    return leg;
}

}  // namespace

RouteOrder::RouteOrder(const PreparedLevel& prepared) {
    const Level& level = prepared.level;
    const WeaponSet carried = prepared.start.loadout ? weapons_owned(*prepared.start.loadout) : WeaponSet();
    const WinningRoute route = solve_progression(level, prepared.rules, {.carried = carried})
                                   .route.value_or(WinningRoute{.points = {level.start().at}});
    const std::vector<Cell> cells = cells_along(route);
    const int end = static_cast<int>(cells.size()) - 1;
    int first = 0;
    KeySet held = 0;
    for (const RouteStep& step : route.steps) {
        if (step.kind != StepKind::Key || !step.key || (held & key_set(step.key)) != 0) continue;
        const int last =
            std::clamp(static_cast<int>(std::lround(step.distance * kRouteSamplesPerCell)), first, end);
        legs_.push_back(spread_leg(level, cells, first, last, held));
        keys_.push_back({*step.key, last});
        held |= key_set(step.key);
        first = last;
    }
    // What lies behind a lock that the route does not need must come somewhere too.
    legs_.push_back(spread_leg(level, cells, first, end, kAllKeys));
}

RoutePosition RouteOrder::position_of(CellWithKeys place) const {
    const auto own = std::ranges::count_if(
        keys_, [&](const KeyOnRoute& key) { return (place.keys & key_set(key.colour)) != 0; });
    RoutePosition best = legs_[own].value_or(place.cell, kOffRoute);
    int fewest_steps = best.aside;
    for (const Grid<RoutePosition>& leg : legs_) {
        const RoutePosition other = leg.value_or(place.cell, kOffRoute);
        if (other.aside + kOtherLegSteps >= fewest_steps) continue;
        best = other;
        fewest_steps = other.aside + kOtherLegSteps;
    }
    return best;
}

}  // namespace earshot
