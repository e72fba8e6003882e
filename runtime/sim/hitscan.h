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
    int enemy = -1;  ///< The nearest standing one that is hit before the wall, or -1.
    FigureHit hit;
    double distance = 0;  ///< To that enemy's centre.
};

/// What a pellet would hit, among enemies whose centres are within `reach`.
ShotTrace trace_shot(const World& world, const Aim& aim, double reach = kViewDistance);

}  // namespace earshot
