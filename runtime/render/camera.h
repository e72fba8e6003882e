#pragma once

#include "runtime/render/paint.h"
#include "runtime/sim/world.h"

namespace earshot {

/// The size at which the game draws.
inline constexpr Cell kGameViewSize{1200, 900};
/// Horizontal, in degrees. The narrowest is the game's default.
inline constexpr double kMinFov = 60;
inline constexpr double kMaxFov = 80;

struct Viewpoint {
    Pose pose;
    double pitch = 0;  ///< A slope; up is positive.
    double height = kEyeHeight;
};

/// Where a player looks from, `alpha` of the way from the tick before to the latest, with kick and fall.
Viewpoint viewpoint_of(const World& world, const Player& player, double alpha);

/// What a viewport that is not 4:3 shows.
enum class Fit : std::uint8_t {
    Stretch,  ///< Exactly what the game does, scaled to fill it.
    Extend,   ///< The game's view in its own proportions, and more to the sides or above and below.
};

/// The projection of one frame.
struct Camera {
    Camera() = default;
    Camera(const Viewpoint& from, Cell view_size, double fov_degrees = kMinFov, Fit fit = Fit::Stretch);

    /// The ray through a place on the camera plane, `x` pixels from the left. It advances 1 along `forward`.
    Vec2 ray_through(double x) const;
    /// Perpendicular to the camera plane.
    double depth_of(Vec2 at) const { return dot(at - eye.pose.at, forward); }
    /// The pixel row of something `height` above the floor.
    double row_of(double height, double depth) const {
        return horizon + (eye.height - height) * unit_height / depth;
    }
    /// A billboard whose lower edge is `bottom` above the floor.
    ScreenBox billboard(Vec2 at, double bottom, SpriteSize sprite) const;

    Viewpoint eye;
    Cell size;
    Vec2 forward;
    double unit_width = 1;   ///< How many pixels wide a cell is, one cell away.
    double unit_height = 1;  ///< And how many tall.
    double horizon = 0;
};

}  // namespace earshot
