#include "editor/analysis/queries/routes.h"

#include <fmt/core.h>

#include <limits>

#include "runtime/sim/still_world.h"
#include "runtime/sim/systems.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr int kEverywhere = std::numeric_limits<int>::max();

/// The same walls, with every door and hidden secret gone.
Terrain without_barriers(const Terrain& terrain) {
    Level bare;
    bare.tiles = Tiles(terrain.size());
    for_each_cell(bare.tiles.bounds(), [&](Cell cell) {
        if (is_wall(terrain.tile(cell)) && terrain.hidden_secret_at(cell) < 0)
            bare.tiles[cell] = Tile::Concrete;
    });
    return Terrain(bare);
}

/// Where a hunting enemy heads: for the player, or if it sees the player for a spot to fight from. Nothing if
/// it is near enough already.
std::optional<Vec2> hunting_goal(World& world, PathSearch& search, int enemy, Vec2 player) {
    const Enemy& hunter = world.enemies[enemy];
    if (!sees(world.terrain, hunter.pose.at, player)) return player;
    const EnemyAi& ai = world.rules_of(hunter).ai;
    const double gap = distance(hunter.pose.at, player);
    const bool in_doorway = is_door(world.terrain.tile(cell_of(hunter.pose.at)));
    if (gap <= ai.far && (!in_doorway || gap < ai.near)) return std::nullopt;
    const std::optional<Vec2> spot = choose_approach_spot(world, hunter, player);
    return spot && !has_arrived(hunter.pose.at, *spot) &&
                   find_enemy_route(world, search, enemy, *spot).found()
               ? *spot
               : player;
}

}  // namespace

Route route_of_enemy(const World& world, PathSearch& search, int enemy, Vec2 to,
                     const RouteOptions& options) {
    Route route{find_enemy_route(world, search, enemy, to, options)};
    route.steps = search.route();
    for (std::size_t i = 1; i < route.steps.size(); ++i) {
        const PathMarks marks = world.paths.marks_for(enemy, route.steps[i]);
        if ((marks & kLampMark) != 0) route.lamp_cost += kLampCost;
        if ((marks & kCrowdMark) != 0) route.crowd_cost += kCrowdCost;
    }
    return route;
}

std::vector<GroupRoute> plan_group(const AnalysisScene& scene, std::vector<int> enemies, Vec2 player,
                                   const std::stop_token& stop) {
    std::ranges::sort(enemies);
    World world = copy_world(scene.world);
    for (const int enemy : enemies) world.enemies[enemy].state = EnemyState::Walk;
    PathSearch search;
    std::vector<GroupRoute> routes;
    for (const int index : enemies) {
        if (stop.stop_requested()) break;
        const std::optional<Vec2> goal = hunting_goal(world, search, index, player);
        if (!goal) continue;
        routes.push_back({index, *goal, route_of_enemy(world, search, index, *goal)});
        Enemy& enemy = world.enemies[index];
        const RouteHead head = search.route_head();
        if (head.size == 0) continue;
        // It takes its first step before the next one plans, and from a cell's centre that changes sub-cell.
        enemy.route = head;
        target_route(world, enemy);
        take_step(world, enemy, 1);
        track_enemy(world, enemy);
    }
    return routes;
}

std::optional<Vec2> retreat_spot(const AnalysisScene& scene, int enemy, Vec2 player) {
    if (scene.type_of(enemy).ai.retreat_below <= 0) return std::nullopt;
    World world = copy_world(scene.world);
    return choose_cover(world, world.enemies[enemy], player);
}

NoiseFlood walking_flood(const Terrain& terrain, Vec2 from) {
    Terrain walkable = terrain;
    for (int door = 0; door < count_of(terrain.doors()); ++door)
        walkable.force_door(door, terrain.doors()[door].tile == Tile::Door);
    NoiseFlood flood;
    flood.spread(walkable, cell_of(from), kEverywhere);
    return flood;
}

std::vector<int> enemies_with_route(const AnalysisScene& scene, const NoiseFlood& walking) {
    std::vector<std::pair<int, int>> by_steps;
    for (const int enemy : scene.standing_enemies()) {
        if (const auto steps = walking.steps_to(cell_of(scene.enemy_at(enemy))))
            by_steps.emplace_back(*steps, enemy);
    }
    std::ranges::sort(by_steps);
    std::vector<int> enemies;
    enemies.reserve(by_steps.size());
    for (const auto& [steps, enemy] : by_steps) enemies.push_back(enemy);
    return enemies;
}

NoRoute explain_no_route(const Terrain& terrain, Vec2 from, Vec2 to, const GameDefinition& game) {
    if (!terrain.contains(cell_of(from))) return {"the start is outside the map"};
    if (!terrain.contains(cell_of(to))) return {"the goal is outside the map"};
    for (const auto& [end, name] : {std::pair{cell_of(from), "start"}, std::pair{cell_of(to), "goal"}}) {
        if (terrain.tile(end) != Tile::Floor && terrain.tile(end) != Tile::Door)
            return {fmt::format("the {} is inside the {} at {}", name, name_of(terrain.tile(end), game),
                                cell_text(end)),
                    end};
    }
    NoiseFlood unbarred;
    unbarred.spread(without_barriers(terrain), cell_of(from), kEverywhere);
    const std::vector<Cell> way = unbarred.route_to(cell_of(to));
    const NoiseFlood walking = walking_flood(terrain, from);
    // The last barrier that can be walked up to is one that no detour avoids.
    for (std::size_t i = way.size(); i-- > 1;) {
        if (!walking.steps_to(way[i - 1])) continue;
        const Cell cell = way[i];
        if (is_door(terrain.tile(cell))) {
            return {fmt::format("the {} at {} is in the way, and enemies never pass a locked door",
                                name_of(terrain.tile(cell)), cell_text(cell)),
                    cell};
        }
        return {fmt::format("the secret wall at {} is in the way", cell_text(cell)), cell};
    }
    return {"walls separate the two points"};
}

}  // namespace earshot
