#include "runtime/core/maths.h"
#include "runtime/render/frame.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/outcome.h"

namespace earshot {
namespace {

/// A share of the height of the game's view.
constexpr double kWeaponSway = 0.012;
constexpr double kSwayStride = 2 * kStride;

struct WeaponLook {
    const Picture* picture = nullptr;
    double sunk = 0;  ///< The share of it that is below the screen.
};

const Picture* frame_through(const Clip& clip, double progress, std::size_t first = 0) {
    first = std::min(first, clip.size() - 1);
    const auto step = static_cast<std::size_t>(progress * static_cast<double>(clip.size() - first));
    return clip[std::min(first + step, clip.size() - 1)].get();
}

/// The first frame of `loaded` is the weapon at rest. Where a clip is missing, that frame slides instead.
WeaponLook look_of(const WeaponClips& clips, WeaponPhase phase, double progress) {
    const Picture* rest = clips.loaded->front().get();
    const auto played = [&](const Clip* clip, double sunk) {
        return clip ? WeaponLook{frame_through(*clip, progress)} : WeaponLook{rest, sunk};
    };
    switch (phase) {
    case WeaponPhase::Ready: break;
    case WeaponPhase::Firing: return {frame_through(*clips.loaded, progress, 1)};
    case WeaponPhase::Clicking: return played(clips.out_of_ammo, 0);
    case WeaponPhase::Reloading: return played(clips.reload, 2 * progress * (1 - progress));
    case WeaponPhase::Lowering: return played(clips.lower, progress * progress);
    case WeaponPhase::Raising: return played(clips.raise, (1 - progress) * (1 - progress));
    }
    return {rest};
}

}  // namespace

void submit_weapon(DrawQueue& queue, const Frame& frame) {
    const Player& player = frame.player();
    const int held = player.loadout.held;
    if (held < 0 || !frame.level_textures.weapons[held].loaded) return;

    const int ticks = frame.world.setup->weapon_times[held].of(player.weapon_phase);
    const double progress = (player.weapon_ticks + frame.alpha) / (ticks + 1);
    const WeaponLook look =
        look_of(frame.level_textures.weapons[held], player.weapon_phase, std::min(progress, 1.0));

    const Vec2 view = corner_of(frame.camera.size);
    const double unit = std::min(view.y, view.x * kGameViewSize.y / kGameViewSize.x);
    const double texel = unit * frame.level_textures.weapons[held].texel_size;
    const double height = texel * look.picture->size().y;
    const double width = texel * look.picture->size().x;
    const double walked = player.walked - distance(player.previous.at, player.pose.at) * (1 - frame.alpha);
    const double swing = heading(walked / kSwayStride * kFullTurn).y;
    const double sunk = look.sunk + fall_of(frame.world, player, frame.alpha) * 2;
    queue.submit(kScreenDepth,
                 {look.picture,
                  {(view.x - width) / 2 + swing * kWeaponSway * unit,
                   view.y - height * (1 - sunk) + swing * swing * kWeaponSway * unit, width, height}});
}

}  // namespace earshot
