#include "editor/analysis/queries/scene.h"

#include <fmt/core.h>

#include "formats/model/names.h"
#include "formats/model/neighbours.h"
#include "runtime/sim/still_world.h"
#include "runtime/sim/systems.h"

namespace earshot {

std::vector<int> AnalysisScene::standing_enemies() const {
    std::vector<int> standing;
    for (int i = 0; i < enemy_count(); ++i) {
        if (world.enemies[i].standing()) standing.push_back(i);
    }
    return standing;
}

AnalysisScene make_scene(const Level& level, const Rules& rules, const SceneOptions& options) {
    AnalysisScene scene{level, start_still_world(level, rules, {.difficulty = options.difficulty})};
    World& world = scene.world;
    scene.live = options.live && restore(world, *options.live);
    if (scene.live) return scene;

    run_doors(world);
    for (int door = 0; door < count_of(world.doors); ++door) {
        if (world.doors[door].phase != DoorPhase::Opening) continue;
        world.terrain.force_door(door, true);
        scene.held_open.push_back(world.terrain.doors()[door].cell);
    }
    apply_what_ifs(world.terrain, options.doors);
    std::erase_if(scene.held_open, [&](Cell cell) { return world.terrain.blocked(cell); });
    return scene;
}

void apply_what_ifs(Terrain& terrain, std::span<const WhatIfDoor> doors) {
    for (const WhatIfDoor& door : doors) {
        if (const int index = terrain.door_at(door.cell); index >= 0) terrain.force_door(index, door.open);
    }
}

std::optional<Vec2> nearest_open_spot(Vec2 at, const std::function<bool(Cell)>& blocked) {
    if (!blocked(cell_of(at))) return at;
    std::optional<Vec2> best;
    for_each_cell(cells_round(cell_of(at), 2), [&](Cell cell) {
        if (!blocked(cell) && (!best || distance(centre_of(cell), at) < distance(*best, at)))
            best = centre_of(cell);
    });
    return best;
}

std::string enemy_name(const Level& level, int enemy) {
    return thing_name(level.enemies()[enemy], {}, Unnamed::Numbered);
}

std::string place_text(Vec2 at) {
    return fmt::format("{:g},{:g}", std::round(at.x * 100) / 100, std::round(at.y * 100) / 100);
}

std::string cell_text(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

}  // namespace earshot
