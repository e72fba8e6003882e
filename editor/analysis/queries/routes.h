#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "editor/analysis/queries/scene.h"
#include "runtime/sim/queries.h"

namespace earshot {

/// What one search found.
struct Route {
    PathResult result;
    std::vector<SubCell> steps;  ///< Start and goal included; empty if there is no route.
    int lamp_cost = 0;           ///< With `crowd_cost`, the part of the cost that is not distance.
    int crowd_cost = 0;

    bool found() const { return result.found(); }
};

/// The search that the enemy would make. It can be inspected in `search` afterwards.
Route route_of_enemy(const World& world, PathSearch& search, int enemy, Vec2 to,
                     const RouteOptions& options = {});

struct GroupRoute {
    int enemy = 0;
    Vec2 goal;
    Route route;
};

/// The first routes of enemies that all begin to hunt in one tick. Each plans in turn, in the level's order,
/// round the routes of those before it. One that stands its ground has none.
std::vector<GroupRoute> plan_group(const AnalysisScene& scene, std::vector<int> enemies, Vec2 player,
                                   const std::stop_token& stop = {});

/// Where a badly hurt enemy would run from the player. Nothing if its type never retreats or finds no cover.
std::optional<Vec2> retreat_spot(const AnalysisScene& scene, int enemy, Vec2 player);

/// Steps from `from` to every cell that a route can reach: through plain doors, and not through locked ones.
NoiseFlood walking_flood(const Terrain& terrain, Vec2 from);
/// The standing enemies that may have a route to the flood's source, nearest first.
std::vector<int> enemies_with_route(const AnalysisScene& scene, const NoiseFlood& walking);

struct NoRoute {
    std::string reason;      ///< Lower case, no full stop.
    std::optional<Cell> at;  ///< The locked door or secret that is in the way.
};

/// For two places with no route between them.
NoRoute explain_no_route(const Terrain& terrain, Vec2 from, Vec2 to, const GameDefinition& game);

}  // namespace earshot
