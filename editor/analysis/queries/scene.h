#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runtime/sim/world.h"

namespace earshot {

struct SceneOptions {
    std::string difficulty{kNormalDifficulty};
    std::vector<WhatIfDoor> doors;
    std::optional<Snapshot> live;  ///< The level in play, which then decides the doors.
};

/// One moment of a level, for analyses to ask about. They only read it, so threads can share one. It must not
/// outlive its level.
struct AnalysisScene {
    const Level& level;
    World world;
    bool live = false;
    std::vector<Cell> held_open;  ///< Doors that are open only because an enemy is posted beside them.

    const Terrain& terrain() const { return world.terrain; }
    const Rules& rules() const { return world.rules(); }
    const Pose& player() const { return world.players[0].pose; }
    int enemy_count() const { return static_cast<int>(world.enemies.size()); }
    Vec2 enemy_at(int enemy) const { return world.enemies[enemy].pose.at; }
    /// The enemy must be of a known type.
    const EnemyRules& type_of(int enemy) const { return world.rules_of(world.enemies[enemy]); }
    /// Those that can see, walk and fight: of a known type, and not killed.
    std::vector<int> standing_enemies() const;
};

/// While editing, the level as it is a moment after its start: each enemy at its post, and the doors beside
/// them open.
AnalysisScene make_scene(const Level& level, const Rules& rules, const SceneOptions& options = {});

/// Ignores cells that hold no door.
void apply_what_ifs(Terrain& terrain, std::span<const WhatIfDoor> doors);

/// The place itself if a player can stand there, else the nearest cell centre close by where one can.
std::optional<Vec2> nearest_open_spot(Vec2 at, const std::function<bool(Cell)>& blocked);

/// Its name, or "soldier 3". `enemy` is its index in the level.
std::string enemy_name(const Level& level, int enemy);
/// "2.5,14.5".
std::string place_text(Vec2 at);
std::string cell_text(Cell cell);

}  // namespace earshot
