#include "editor/analysis/queries/spawns.h"

#include "editor/analysis/queries/routes.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

template <class Wanted>
std::optional<SupplyRoute> run_to_nearest(const AnalysisScene& scene, const NoiseFlood& walking, Vec2 from,
                                          Wanted wanted) {
    const std::vector<Entity>& pickups = scene.level.pickups();
    std::optional<std::pair<int, int>> nearest;
    for (int i = 0; std::cmp_less(i, pickups.size()); ++i) {
        const int type = scene.world.pickups[i].type;
        const std::optional<int> steps = walking.steps_to(pickups[i].cell());
        if (steps && type >= 0 && wanted(scene.rules().pickups[type]) &&
            (!nearest || *steps < nearest->first))
            nearest = {*steps, i};
    }
    if (!nearest) return std::nullopt;

    // A player walks straight wherever the way is clear, so only the corners that break sight are kept.
    SupplyRoute run{.pickup = nearest->second, .way = {from}};
    const std::vector<Cell> cells = walking.route_to(pickups[run.pickup].cell());
    for (std::size_t i = 1; i + 1 < cells.size(); ++i) {
        if (!sees(scene.terrain(), run.way.back(), centre_of(cells[i + 1])))
            run.way.push_back(centre_of(cells[i]));
    }
    run.way.push_back(pickups[run.pickup].at);
    for (std::size_t i = 1; i < run.way.size(); ++i) run.length += distance(run.way[i - 1], run.way[i]);
    run.seconds = run.length / scene.rules().player.speed;
    return run;
}

}  // namespace

bool either_sees(const Terrain& terrain, Vec2 a, Vec2 b) {
    return sees(terrain, a, b) || sees(terrain, b, a);
}

std::vector<std::pair<int, int>> spawns_in_sight(const Terrain& terrain, const Level& level) {
    const std::vector<Entity>& spawns = level.spawns();
    const int count = static_cast<int>(std::min(spawns.size(), SpawnAnalysis::kMaxSpawns));
    std::vector<std::pair<int, int>> pairs;
    for (int i = 0; i < count; ++i) {
        for (int other = i + 1; other < count; ++other) {
            if (either_sees(terrain, spawns[i].at, spawns[other].at)) pairs.emplace_back(i, other);
        }
    }
    return pairs;
}

SpawnAnalysis analyse_spawns(const AnalysisScene& scene, const std::stop_token& stop) {
    const std::vector<Entity>& spawns = scene.level.spawns();
    const int count = static_cast<int>(std::min(spawns.size(), SpawnAnalysis::kMaxSpawns));
    SpawnAnalysis analysis{.in_sight = spawns_in_sight(scene.terrain(), scene.level)};
    for (int i = 0; i < count && !stop.stop_requested(); ++i) {
        const Vec2 at = spawns[i].at;
        const NoiseFlood walking = walking_flood(scene.terrain(), at);
        analysis.supplies.push_back(
            {run_to_nearest(scene, walking, at, [](const PickupRules& type) { return !type.weapon.empty(); }),
             run_to_nearest(scene, walking, at, [](const PickupRules& type) { return type.health > 0; })});
    }
    return analysis;
}

}  // namespace earshot
