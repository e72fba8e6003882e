#include "runtime/render/frame.h"
#include "runtime/sim/outcome.h"

namespace earshot {
namespace {

constexpr double kPainSeconds = 0.5;
constexpr double kPickupFlashSeconds = 0.25;

}  // namespace

void submit_flashes(DrawQueue& queue, const Frame& frame) {
    const Player& player = frame.player();
    const Vec2 view = corner_of(frame.camera.size);
    const auto flash = [&](const Picture* picture, Colour colour, double strength) {
        if (strength > 0)
            queue.submit(
                kScreenDepth,
                {.picture = picture, .box = {0, 0, view.x, view.y}, .tint = faded(colour, strength)});
    };
    flash(frame.level_textures.damage, frame.level_textures.damage ? kNoTint : rgba(200, 0, 0, 90),
          1 - frame.seconds_since(player.hurt_at) / kPainSeconds);
    flash(nullptr, rgba(255, 224, 130, 44),
          1 - frame.seconds_since(player.picked_up_at) / kPickupFlashSeconds);
    flash(nullptr, rgba(110, 0, 0, 140), fall_of(frame.world, player, frame.alpha));
}

void paint_fade(Picture& target, const Frame& frame) {
    paint_rect(target, target.bounds(), faded(rgba(0, 0, 0), fade_of(frame.world, frame.alpha)));
}

}  // namespace earshot
