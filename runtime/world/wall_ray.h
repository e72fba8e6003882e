#pragma once

#include <cstdint>

#include "runtime/world/terrain.h"

namespace earshot {

/// How far walls and sprites are drawn, and how far a shot carries.
inline constexpr double kViewDistance = 15;

enum class Surface : std::uint8_t { None, Wall, Door, SlidingSecret };

struct WallHit {
    Surface surface = Surface::None;
    Tile tile = Tile::Floor;
    Cell cell;            ///< For a sliding secret, the cell where it started.
    Cell normal;          ///< Out of the face, towards the ray's start.
    double distance = 0;  ///< In lengths of the ray's direction; the reach if it met nothing.
    double u = 0;  ///< Across the picture, from 0 to 1, growing with x or y. It moves with the surface.
};

/// What drawing and shots meet: walls, a door's thin panel and a secret's moving block. Unlike sight, it
/// passes through the gap of a part-open door. A wall or door in the starting cell is ignored, and there is
/// nothing outside the map. `alpha` places doors
/// and secrets between the previous tick and the latest.
WallHit cast_wall_ray(const Terrain& terrain, Vec2 from, Vec2 direction, double reach, double alpha = 1);

}  // namespace earshot
