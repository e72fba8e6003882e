#include "runtime/sim/figure.h"

#include <algorithm>
#include <string>

#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr int kDeathClipTicks = kTicksPerSecond;
/// Assumed of a death clip that is not at hand.
constexpr int kUsualDeathFrames = 5;
/// Walking frames go by distance, so that feet keep up with any pace.
constexpr double kCellsPerWalkFrame = 0.15;
constexpr double kPlayerCellsPerWalkFrame = 0.3;
constexpr int kPlayerFlinchTicks = 12;

int frames_in(const Clip* clip) {
    return clip ? static_cast<int>(clip->size()) : 1;
}

/// How far a clip has got: either a share of the whole, played once, or a number of frames, looped.
struct Playhead {
    FigureClip clip;
    double at;

    int frame(int frames) const {
        if (clip == FigureClip::Idle || clip == FigureClip::Walk)
            return static_cast<int>(std::fmod(at, frames));
        return static_cast<int>(std::min(at * frames, frames - 1.0));
    }
};

Figure show(Playhead playhead, const FigureClips& clips, SpriteSize size, Pose pose, Vec2 viewer) {
    Figure figure{.clip = playhead.clip, .size = size};
    if (playhead.clip == FigureClip::Death) {
        const double frontal = dot(heading(pose.theta), unit(viewer - pose.at));
        figure.size.width *= 0.4 + 0.6 * std::abs(frontal);
        figure.mirrored = frontal < 0;
    } else {
        figure.view = view_of(pose, viewer);
    }
    const Clip* clip = clips.of(figure.clip, figure.view);
    figure.frame = playhead.frame(frames_in(clip));
    if (clip) figure.picture = (*clip)[figure.frame].get();
    return figure;
}

Playhead playhead_of(const Enemy& enemy, const EnemyRules& rules) {
    const double seconds = seconds_of(enemy.state_ticks);
    switch (enemy.state) {
    case EnemyState::Idle: return {FigureClip::Idle, seconds / rules.ai.idle_frame_seconds};
    case EnemyState::Attack: return {FigureClip::Attack, seconds / rules.weapon.attack_seconds};
    case EnemyState::Pain: return {FigureClip::Pain, seconds / seconds_of(kPainTicks)};
    case EnemyState::Death:
        return {FigureClip::Death, enemy.living ? seconds / seconds_of(kDeathClipTicks) : 1};
    default: return {FigureClip::Walk, enemy.walked / kCellsPerWalkFrame};
    }
}

Playhead playhead_of(const Player& player, int now) {
    if (!player.alive())
        return {FigureClip::Death, seconds_of(now - player.died_at) / seconds_of(kDeathClipTicks)};
    const double flinch = seconds_of(kPlayerFlinchTicks);
    if (now - player.hurt_at < kPlayerFlinchTicks)
        return {FigureClip::Pain, seconds_of(now - player.hurt_at) / flinch};
    if (player.weapon_phase == WeaponPhase::Firing)
        return {FigureClip::Attack, seconds_of(player.weapon_ticks) / flinch};
    return {FigureClip::Walk, player.walked / kPlayerCellsPerWalkFrame};
}

}  // namespace

FigureClips find_figure_clips(const AssetPack* pack, std::string_view prefix) {
    FigureClips found;
    if (!pack) return found;
    for (int clip = 0; clip < kFigureClipCount; ++clip) {
        const std::string name = std::string(prefix).append(kFigureClipEndings[clip]);
        auto& views = found.clips[clip];
        views.fill(pack->clip(name));
        for (int view = 1; view < kFigureViews; ++view) {
            if (const Clip* side = pack->clip(name + '@' + static_cast<char>('1' + view))) views[view] = side;
        }
    }
    return found;
}

int view_of(Pose pose, Vec2 viewer) {
    const double turned = wrap_angle(pose.theta - bearing(viewer - pose.at));
    return (static_cast<int>(std::lround(turned / (kFullTurn / kFigureViews))) + kFigureViews) % kFigureViews;
}

Figure figure_of(const Enemy& enemy, const EnemyRules& rules, const FigureClips& clips, Pose pose,
                 Vec2 viewer) {
    return show(playhead_of(enemy, rules), clips, rules.size, pose, viewer);
}

Figure figure_of(const Player& player, const PlayerRules& rules, const FigureClips& clips, Pose pose,
                 Vec2 viewer, int now) {
    return show(playhead_of(player, now), clips, rules.figure, pose, viewer);
}

SolidRows solid_rows(const Picture& picture) {
    const std::span<const Colour> pixels = picture.values();
    const auto first = std::ranges::find_if(pixels, is_solid);
    if (first == pixels.end()) return {};
    const auto last = std::ranges::find_if(pixels.rbegin(), pixels.rend(), is_solid);
    const Cell size = picture.size();
    return {static_cast<int>(first - pixels.begin()) / size.x,
            size.y - static_cast<int>(last - pixels.rbegin()) / size.x};
}

int death_ticks(const FigureClips& clips) {
    const Clip* clip = clips.of(FigureClip::Death, 0);
    const int frames = clip ? frames_in(clip) : kUsualDeathFrames;
    return (kDeathClipTicks * (frames - 1) + frames - 1) / frames;
}

}  // namespace earshot
