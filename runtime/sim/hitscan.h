#pragma once

#include <optional>

#include "runtime/sim/world.h"
#include "runtime/world/wall_ray.h"

namespace earshot {

/// One pellet's line from the eye.
struct Aim {
    Vec2 from;
    Vec2 direction;  ///< Of length 1.
    double pitch = 0;

    double height_at(double along) const { return kEyeHeight + pitch * along; }
};

struct FigureHit {
    double along = 0;  ///< Where the line crosses the figure's board.
    HitZone zone = HitZone::Body;
};

/// Tests the line against the solid part of a figure that stands at `at` and faces the shooter.
std::optional<FigureHit> hit_figure(const Aim& aim, const Figure& figure, Vec2 at, const HitZones& zones);

struct ShotTrace {
    WallHit wall;
    int enemy =
        -1;  ///< The nearest standing one that is hit and whose centre is nearer than the wall, or -1.
    FigureHit hit;
    double distance = 0;  ///< To that enemy's centre.
};

struct PlayerTrace {
    int slot = -1;  ///< The nearest player whom it hits, or -1.
    FigureHit hit;
    double distance = 0;  ///< To that player's centre.
};

/// Whom a pellet of `shooter`'s would hit, among players nearer than `wall_distance`.
PlayerTrace trace_players(const World& world, const Aim& aim, int shooter, int rewind, double reach,
                          double wall_distance);

/// `clips` are those of the player's figure.
PlayerBoard player_board(const PlayerRules& rules, const FigureClips& clips);

/// What a pellet would hit, among enemies whose centres are within `reach`.
ShotTrace trace_shot(const World& world, const Aim& aim, double reach = kViewDistance);

}  // namespace earshot
