#pragma once

#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "editor/analysis/queries/scene.h"

namespace earshot {

/// The walk from a spawn point to its nearest pickup of one sort.
struct SupplyRun {
    int pickup = 0;  ///< An index in the level.
    std::vector<Vec2> way;
    double length = 0;
    double seconds = 0;
};

struct SpawnSupplies {
    std::optional<SupplyRun> weapon;
    std::optional<SupplyRun> health;
};

struct SpawnSurvey {
    /// Pairs grow with the square of this, so spawn points past it are left out.
    static constexpr std::size_t kMostSpawns = 64;

    std::vector<SpawnSupplies> supplies;        ///< In the level's order.
    std::vector<std::pair<int, int>> in_sight;  ///< The lower index first.
};

/// Through a corner, sight can run one way and not the other.
bool either_sees(const Terrain& terrain, Vec2 a, Vec2 b);

SpawnSurvey survey_spawns(const FrozenScene& scene, const std::stop_token& stop = {});

}  // namespace earshot
