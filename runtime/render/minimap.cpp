#include "runtime/render/minimap.h"

#include "runtime/core/maths.h"
#include "runtime/render/hud_style.h"
#include "runtime/world/grid_walk.h"

namespace earshot {
namespace {

// In dots.
constexpr int kMinimapSide = 68;
constexpr int kMinimapMargin = 6;
constexpr int kMinimapCell = 4;

/// A hidden secret looks like any wall.
Colour map_colour(const Terrain& terrain, Cell cell) {
    const Tile tile = terrain.tile(cell);
    switch (tile) {
    case Tile::Floor: return rgba(70, 78, 90, 170);
    case Tile::Exit: return kHudGreen;
    case Tile::Door: return rgba(80, 170, 200, terrain.blocked(cell) ? 255 : 110);
    case Tile::GoldDoor: return kHudAmber;
    case Tile::SilverDoor: return rgba(250, 252, 255);
    default: return rgba(160, 156, 144);
    }
}

}  // namespace

void Minimap::explore(const Camera& camera, int strip_width, std::span<const WallHit> hits) {
    constexpr std::size_t kEnoughRays = 120;
    for (std::size_t i = 0; i < hits.size(); i += std::max<std::size_t>(1, hits.size() / kEnoughRays)) {
        GridWalk walk(camera.eye.pose.at, camera.ray_through(static_cast<double>(i) * strip_width));
        for (; walk.entered_at() <= hits[i].distance; walk.step()) {
            if (seen_.contains(walk.cell())) seen_[walk.cell()] = 1;
        }
    }
}

void Minimap::paint(Picture& target, const Frame& frame) const {
    const int dot = hud_dot(target.size());
    const Cell corner{target.size().x - (kMinimapMargin + kMinimapSide) * dot, kMinimapMargin * dot};
    const CellRect plate{corner, corner + Cell{kMinimapSide, kMinimapSide} * dot};
    const CellRect inside{plate.begin + Cell{dot, dot}, plate.end - Cell{dot, dot}};
    paint_plate(target, plate, dot);

    const Pose eye = frame.camera.eye.pose;
    const int scale = kMinimapCell * dot;
    const Vec2 middle = corner_of(plate.begin + plate.end) / 2;
    const auto pixel_of = [&](Vec2 at) { return cell_of(middle + (at - eye.at) * scale); };
    constexpr Cell kReach{kMinimapSide / kMinimapCell / 2 + 1, kMinimapSide / kMinimapCell / 2 + 1};
    const CellRect near =
        intersection(spanning(cell_of(eye.at) - kReach, cell_of(eye.at) + kReach), seen_.bounds());
    const Cell first_pixel = pixel_of(corner_of(near.begin));
    for_each_cell(near, [&](Cell cell) {
        if (seen_[cell] == 0) return;
        const Cell at = first_pixel + (cell - near.begin) * scale;
        paint_rect(target, intersection({at, at + Cell{scale, scale}}, inside),
                   map_colour(frame.world.terrain, cell));
    });

    const auto blip = [&](Vec2 at, Colour colour) {
        if (!near.contains(cell_of(at)) || seen_[cell_of(at)] == 0) return;
        paint_rect(target,
                   intersection({pixel_of(at) - Cell{dot, dot}, pixel_of(at) + Cell{dot, dot}}, inside),
                   colour);
    };
    for (const Pickup& pickup : frame.world.pickups) {
        if (pickup.phase != PickupPhase::Lying) continue;
        const auto key = frame.world.rules().pickups[pickup.type].key;
        blip(pickup.at, !key ? kHudGreen : *key == KeyColour::Gold ? kHudAmber : kHudSilver);
    }
    for (const Enemy& enemy : frame.world.enemies) {
        if (enemy.standing() && enemy.sees_player) blip(enemy.pose.at, kHudRed);
    }

    const Vec2 ahead = frame.camera.forward * dot;
    paint_triangle(target, middle + ahead * 4, middle - ahead * 2 + right_of(ahead) * 2.4,
                   middle - ahead * 2 - right_of(ahead) * 2.4, kHudBone);
}

}  // namespace earshot
