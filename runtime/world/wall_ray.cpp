#include "runtime/world/wall_ray.h"

#include <optional>

#include "runtime/core/maths.h"
#include "runtime/world/grid_walk.h"

namespace earshot {
namespace {

struct Ray {
    Vec2 from;
    Vec2 direction;
};

/// Where the ray meets the side, 1 long, that starts at `corner` and lies across `axis`.
std::optional<WallHit> meet_side(const Ray& ray, Vec2 corner, Axis axis) {
    const bool on_x = axis == Axis::X;
    const Vec2 gap = corner - ray.from;
    const double speed = on_x ? ray.direction.x : ray.direction.y;
    if (speed == 0) return std::nullopt;
    const double along = (on_x ? gap.x : gap.y) / speed;
    const double u = on_x ? ray.direction.y * along - gap.y : ray.direction.x * along - gap.x;
    if (along < 0 || u < 0 || u > 1) return std::nullopt;
    const int back = speed > 0 ? -1 : 1;
    return WallHit{.normal = on_x ? Cell{back, 0} : Cell{0, back}, .distance = along, .u = u};
}

std::optional<WallHit> meet_door(const Door& door, const Ray& ray, double alpha) {
    const Vec2 jamb = corner_of(door.cell) + (door.passage == Axis::X ? Vec2{0.5, 0} : Vec2{0, 0.5});
    const double openness = between(door.previous_openness, door.openness, alpha);
    auto hit = meet_side(ray, jamb, door.passage);
    if (!hit || hit->u < openness || openness >= 1) return std::nullopt;
    return WallHit{Surface::Door, door.tile, door.cell, hit->normal, hit->distance, hit->u - openness};
}

/// Where the ray meets the block that slides through `cell`.
std::optional<WallHit> meet_secret(const Terrain& terrain, const Ray& ray, Cell cell, double alpha) {
    std::optional<WallHit> nearest;
    for (const Secret& secret : terrain.secrets()) {
        if (secret.phase != SecretPhase::Sliding) continue;
        if (!spanning(secret.cell, secret.cell + secret.direction * kSecretTravel).contains(cell)) continue;
        const double slide = between(secret.previous_slide, secret.slide, alpha);
        const Vec2 corner = corner_of(secret.cell) + corner_of(secret.direction) * slide;
        for (const auto& hit : {meet_side(ray, corner + Vec2{ray.direction.x < 0 ? 1.0 : 0.0, 0}, Axis::X),
                                meet_side(ray, corner + Vec2{0, ray.direction.y < 0 ? 1.0 : 0.0}, Axis::Y)}) {
            if (hit && (!nearest || hit->distance < nearest->distance))
                nearest = {Surface::SlidingSecret, secret.tile, secret.cell, hit->normal,
                           hit->distance,          hit->u};
        }
    }
    return nearest;
}

WallHit meet_wall(const GridWalk& walk, const Ray& ray, Tile tile) {
    const double along = walk.entered_at();
    const Vec2 inside = ray.from + ray.direction * along - corner_of(walk.cell());
    const double u = std::clamp(walk.last_step().x != 0 ? inside.y : inside.x, 0.0, 1.0);
    return {Surface::Wall, tile, walk.cell(), walk.last_step() * -1, along, u};
}

}  // namespace

WallHit cast_wall_ray(const Terrain& terrain, Vec2 from, Vec2 direction, double reach, double alpha) {
    const Ray ray{from, direction};
    const WallHit nothing{.distance = reach};
    if (direction == Vec2{}) return nothing;
    // Counting grid lines bounds the walk without a division at each step.
    const double max_steps = reach * (std::abs(direction.x) + std::abs(direction.y)) + 2;
    GridWalk walk(from, direction);
    for (int steps = 0; steps <= max_steps; ++steps, walk.step()) {
        const Cell cell = walk.cell();
        if (terrain.empty(cell) || !terrain.contains(cell)) continue;
        const Tile tile = terrain.tile(cell);
        std::optional<WallHit> hit;
        if (tile == Tile::Floor) {
            hit = meet_secret(terrain, ray, cell, alpha);
        } else if (steps > 0) {
            hit = is_door(tile) ? meet_door(terrain.doors()[terrain.door_at(cell)], ray, alpha)
                                : meet_wall(walk, ray, tile);
        }
        if (hit) return hit->distance <= reach ? *hit : nothing;
    }
    return nothing;
}

}  // namespace earshot
