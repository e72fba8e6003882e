#include "runtime/sim/figure.h"

#include <algorithm>
#include <limits>
#include <string>

#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr double kDeathClipSeconds = 1;
// One cycle of an enemy's walking frames.
constexpr double kHuntCycleSeconds = 1.2;
constexpr double kPatrolCycleSeconds = 1.8;
constexpr double kRetreatCycleSeconds = 1;
constexpr double kPlayerCellsPerWalkFrame = 0.3;
constexpr int kPlayerFlinchTicks = 12;

int frames_in(const Clip* clip) {
    return clip ? static_cast<int>(clip->size()) : 1;
}

/// Each frame has a timer of its own, so what rounding adds to one is not taken from the next.
int ticks_per_frame(double frame_seconds) {
    return std::max(1, ticks_to_reach(frame_seconds));
}

/// How far a clip has got.
struct Playhead {
    FigureClip clip;
    int ticks = 0;
    double clip_seconds = 0;
    double frame_seconds = 0;  ///< For a clip whose length grows with its frames.
    bool loops = true;

    int frame(int frames) const {
        if (frames == 1) return 0;
        const int shown = ticks / ticks_per_frame(frame_seconds + clip_seconds / frames);
        return loops ? shown % frames : std::min(shown, frames - 1);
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
    switch (enemy.state) {
    case EnemyState::Idle:
        return {.clip = FigureClip::Idle,
                .ticks = enemy.state_ticks,
                .frame_seconds = rules.ai.idle_frame_seconds};
    case EnemyState::Attack: return {FigureClip::Attack, enemy.state_ticks, rules.weapon.attack_seconds};
    case EnemyState::Pain: return {FigureClip::Pain, enemy.state_ticks, kEnemyPainSeconds};
    case EnemyState::Death:
        return {.clip = FigureClip::Death,
                .ticks = enemy.living ? enemy.state_ticks : std::numeric_limits<int>::max(),
                .clip_seconds = kDeathClipSeconds,
                .loops = false};
    case EnemyState::Patrol: return {FigureClip::Walk, enemy.step_ticks, kPatrolCycleSeconds};
    case EnemyState::Retreat: return {FigureClip::Walk, enemy.step_ticks, kRetreatCycleSeconds};
    case EnemyState::Walk: break;
    }
    return {FigureClip::Walk, enemy.step_ticks, kHuntCycleSeconds};
}

Playhead playhead_of(const Player& player, int now) {
    const auto once = [](FigureClip clip, int ticks, double seconds) {
        return Playhead{.clip = clip, .ticks = std::max(ticks, 0), .clip_seconds = seconds, .loops = false};
    };
    const double flinch = seconds_of(kPlayerFlinchTicks);
    if (!player.alive()) return once(FigureClip::Death, now - player.died_at, kDeathClipSeconds);
    if (now - player.hurt_at < kPlayerFlinchTicks)
        return once(FigureClip::Pain, now - player.hurt_at, flinch);
    if (player.weapon_phase == WeaponPhase::Firing)
        return once(FigureClip::Attack, player.weapon_ticks, flinch);
    // A player's walking frames go by distance: each stretch counts as a frame of one tick.
    return {FigureClip::Walk, static_cast<int>(player.walked / kPlayerCellsPerWalkFrame)};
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

int death_ticks(const EnemyRules& rules, const FigureClips& clips) {
    const Clip* clip = clips.of(FigureClip::Death, 0);
    const int frames = clip ? frames_in(clip) : default_death_frames(rules.name);
    return (frames - 1) * ticks_per_frame(kDeathClipSeconds / frames) + 1;
}

}  // namespace earshot
