#include "editor/document/prefab_damage.h"

#include <map>

#include "formats/prefab/instance.h"

namespace earshot {
namespace {

/// Moving a room may wall up or open this many cells for its doors.
constexpr int kCellsForDoors = 2;

/// How far an instance's walls are from its prefab's. What they are made of does not count.
struct ShapeDamage {
    int walls = 0;
    int lost_walls = 0;
    int open = 0;
    int lost_open = 0;

    int lost() const { return lost_walls + lost_open; }
    bool is_mostly_lost() const { return 2 * lost_walls > walls || 2 * lost_open > open; }
};

ShapeDamage damage_of(const Level& level, const Instance& instance) {
    ShapeDamage damage;
    for (const auto& [cell, tile] : instance.made_from->shape.tiles) {
        const bool wall = is_wall(tile);
        ++(wall ? damage.walls : damage.open);
        if (is_wall(tile_at(level.tiles, instance.place(cell))) != wall)
            ++(wall ? damage.lost_walls : damage.lost_open);
    }
    return damage;
}

}  // namespace

std::vector<const Entity*> broken_instances(const Level& before, const Level& after) {
    std::map<EntityId, int> lost_before;
    for (const Instance& instance : instances_of(before))
        lost_before[instance.link->id] = damage_of(before, instance).lost();
    const bool resized = before.tiles.size() != after.tiles.size();
    std::vector<const Entity*> broken;
    for (const Instance& instance : instances_of(after)) {
        const Entity* was = before.entities.find(instance.link->id);
        if (!was) continue;
        const ShapeDamage damage = damage_of(after, instance);
        const int more = damage.lost() - lost_before[was->id];
        const bool moved = was->at != instance.link->at;
        if (more > 0 && (resized || damage.is_mostly_lost() || (moved && more > kCellsForDoors)))
            broken.push_back(instance.link);
    }
    return broken;
}

}  // namespace earshot
