#include "runtime/sim/queries.h"

#include <utility>

namespace earshot {

PathResult find_enemy_route(const World& world, PathSearch& search, int enemy, Vec2 to,
                            const RouteOptions& options) {
    return search.find(world.paths, {sub_cell_of(world.enemies[enemy].pose.at), sub_cell_of(to), enemy,
                                     options.weight, options.expansion_limit});
}

PathResult find_route(const World& world, PathSearch& search, Vec2 from, Vec2 to,
                      const RouteOptions& options) {
    return search.find(world.paths,
                       {sub_cell_of(from), sub_cell_of(to), -1, options.weight, options.expansion_limit});
}

std::vector<int> enemies_reached(const World& world, const NoiseFlood& flood) {
    std::vector<int> reached;
    for (int i = 0; std::cmp_less(i, world.enemies.size()); ++i) {
        const Enemy& enemy = world.enemies[i];
        if ((enemy.living || !enemy.known()) && flood.steps_to(cell_of(enemy.pose.at))) reached.push_back(i);
    }
    return reached;
}

}  // namespace earshot
