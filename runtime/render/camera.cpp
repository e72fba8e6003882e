#include "runtime/render/camera.h"

#include "runtime/core/maths.h"
#include "runtime/sim/outcome.h"

namespace earshot {
namespace {

constexpr double kFallenEyeHeight = 0.1;

double half_tangent(double degrees) {
    const Vec2 edge = heading(radians(degrees) / 2);
    return edge.y / edge.x;
}

}  // namespace

Viewpoint viewpoint_of(const World& world, const Player& player, double alpha) {
    const double fall = fall_of(world, player, alpha);
    return {between(player.previous, player.pose, alpha),
            between(player.previous_pitch + player.previous_kick, player.pitch + player.kick, alpha),
            between(kEyeHeight, kFallenEyeHeight, fall * fall)};
}

Camera::Camera(const Viewpoint& from, Cell view_size, double fov_degrees, Fit fit)
    : eye(from), size(view_size), forward(heading(from.pose.theta)) {
    Vec2 game_view = corner_of(size);
    if (fit == Fit::Extend) {
        game_view =
            corner_of(kGameViewSize) * std::min(game_view.x / kGameViewSize.x, game_view.y / kGameViewSize.y);
    }
    const double tangent = half_tangent(std::clamp(fov_degrees, kMinFov, kMaxFov));
    unit_width = game_view.x / (2 * tangent);
    unit_height = game_view.y * half_tangent(kMinFov) / tangent;
    horizon = size.y / 2.0 + eye.pitch * unit_height;
}

Vec2 Camera::ray_through(double x) const {
    return forward + right_of(forward) * ((x - size.x / 2.0) / unit_width);
}

ScreenBox Camera::billboard(Vec2 at, double bottom, SpriteSize sprite) const {
    const double depth = depth_of(at);
    const double left = dot(at - eye.pose.at, right_of(forward)) - sprite.width / 2;
    return {size.x / 2.0 + left * unit_width / depth, row_of(bottom + sprite.height, depth),
            sprite.width * unit_width / depth, sprite.height * unit_height / depth};
}

}  // namespace earshot
