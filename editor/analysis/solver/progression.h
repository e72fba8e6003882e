#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "editor/analysis/solver/supplies.h"
#include "runtime/world/terrain.h"

// How a level is played through: what opens when, and what stops it from being finished. Where the solver is
// unsure it favours the player, so what it calls impossible is impossible in play. docs/methods.md has its
// model.

namespace earshot {

enum class Verdict : std::uint8_t {
    Winnable,  ///< In the solver's model. Only `find_proof` shows that it is so in play.
    Unwinnable,
    Undecided,  ///< The model cannot tell, or the solver was stopped.
};

enum class Opener : std::uint8_t { Start, GoldKey, SilverKey, Secret };

/// A part of the map that opens at one time.
struct Stage {
    Opener opener = Opener::Start;
    Vec2 label_at;  ///< The centre of one of its cells, near its middle.
    int cells = 0;
};

enum class StepKind : std::uint8_t { Start, Key, Door, Secret, Kill, Exit };

/// Something done on the route. A Door is a locked one.
struct RouteStep {
    StepKind kind = StepKind::Start;
    Vec2 at;              ///< Of the thing itself.
    double distance = 0;  ///< Walked by then.
    std::optional<EntityId> entity;
    std::optional<KeyColour> key;  ///< For a Key or a Door.
};

/// Totals so far, of the enemies and pickups on and near the route, at normal difficulty.
struct SupplyPoint {
    double distance = 0;
    double enemy_health = 0;
    double damage = 0;  ///< What the weapons and ammunition can deal, as `total_damage` reckons it.
    double healing = 0;
};

/// One way to finish the level, always making for the nearest thing that is needed.
struct WinningRoute {
    std::vector<Vec2> points;  ///< A line from the start to the end.
    std::vector<RouteStep> steps;
    std::vector<SupplyPoint> supplies;  ///< One at the start, one at each change, one at the end.
    double length = 0;
    double seconds = 0;  ///< Walking, and waiting for doors and secrets; not fighting.
};

enum class ObstacleKind : std::uint8_t { Unreachable, Unwinnable, SoftLock };

/// A finding of the solver. The checks list it under the rule of its kind's name.
struct Obstacle {
    ObstacleKind kind = ObstacleKind::Unreachable;
    bool fatal = false;  ///< It is a reason why the level cannot be finished.
    std::string message;
    Vec2 at;
    std::optional<EntityId> entity;
};

inline constexpr int kNoStage = -1;

struct Progression {
    /// An arena has no end, so it is always winnable and has no route.
    Verdict verdict = Verdict::Undecided;
    std::vector<Stage> stages;  ///< In the order in which they open.
    Grid<int> stage_of;         ///< An index in `stages`; kNoStage for walls and for what is never reached.
    std::optional<WinningRoute> route;
    std::vector<Obstacle> obstacles;
};

struct SolveOptions {
    /// Weapons brought from earlier levels, besides the starting ones.
    WeaponSet carried;
    /// Without it there is only a verdict and the obstacles, which is quicker.
    bool with_route = true;
    /// Without it, an enemy is only shot where it stands, and never between two corners. The route is then
    /// one that a bot can follow, but an Unwinnable verdict may be wrong.
    bool trick_shots = true;
    /// For a level in play: the secrets that have been pushed in this Terrain count as pushed.
    const Terrain* in_play = nullptr;
};

/// Takes any level, also one that the game would refuse.
Progression solve_progression(const Level& level, const Rules& rules, const SolveOptions& options = {},
                              const std::stop_token& stop = {});

}  // namespace earshot
