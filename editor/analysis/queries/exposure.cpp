#include "editor/analysis/queries/exposure.h"

#include "editor/analysis/queries/enemy_loop.h"
#include "editor/analysis/queries/sight_sweep.h"
#include "formats/model/flood_fill.h"
#include "runtime/sim/damage.h"
#include "runtime/world/sight.h"

namespace earshot {

Grid<int> count_watchers(const AnalysisScene& scene, std::span<const int> enemies,
                         const std::stop_token& stop, JobProgress* progress) {
    Grid<int> watchers(scene.terrain().size());
    std::vector<Cell> cells;
    for_each_enemy(enemies, stop, progress, [&](int enemy) {
        find_cells_in_sight(scene.terrain(), scene.enemy_at(enemy), kUnlimitedReach, cells);
        for (const Cell cell : cells) ++watchers[cell];
    });
    return watchers;
}

Grid<double> incoming_damage(const AnalysisScene& scene, std::span<const int> enemies,
                             const std::stop_token& stop, JobProgress* progress) {
    const Difficulty& difficulty = scene.world.setup->difficulty;
    Grid<double> damage(scene.terrain().size());
    // How many would be in Attack, on average, with no limit.
    Grid<double> attackers(scene.terrain().size());
    std::vector<Cell> cells;
    for_each_enemy(enemies, stop, progress, [&](int enemy) {
        const EnemyWeapon& weapon = scene.type_of(enemy).weapon;
        const Vec2 eye = scene.enemy_at(enemy);
        const EnemyTimes& times = scene.world.times_of(scene.world.enemies[enemy]);
        const double attack = seconds_of(times.attack);
        const double cycle = seconds_of(times.attack + times.aim);
        find_cells_in_sight(scene.terrain(), eye, reach_of(weapon.range), cells);
        for (const Cell cell : cells) {
            if (distance(eye, centre_of(cell)) > weapon.range) continue;
            const double ray = sight_ray_length(scene.terrain(), eye, centre_of(cell));
            damage[cell] += linear_damage(weapon.damage, weapon.range, ray) * difficulty.enemy_damage / cycle;
            attackers[cell] += attack / cycle;
        }
    });
    for_each_cell(damage.bounds(), [&](Cell cell) {
        if (attackers[cell] > difficulty.attackers) damage[cell] *= difficulty.attackers / attackers[cell];
    });
    return damage;
}

Grid<int> steps_to_cover(const Terrain& terrain, const Grid<int>& watchers) {
    Grid<int> steps(terrain.size(), kNoCover);
    std::vector<Cell> queue;
    for_each_cell(steps.bounds(), [&](Cell cell) {
        if (terrain.blocked(cell) || watchers[cell] > 0) return;
        steps[cell] = 0;
        queue.push_back(cell);
    });
    flood_from(std::move(queue), [&](Cell cell, Cell from) {
        if (terrain.blocked(cell) || steps[cell] != kNoCover) return false;
        steps[cell] = steps[from] + 1;
        return true;
    });
    return steps;
}

}  // namespace earshot
