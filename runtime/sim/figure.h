#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "formats/model/asset_pack.h"
#include "formats/model/hit_mask.h"
#include "runtime/sim/state.h"

// Which picture shows a figure. Drawing and hitscan both ask here, so a shot hits what is on screen.

namespace earshot {

enum class FigureClip : std::uint8_t { Idle, Walk, Attack, Pain, Death };
inline constexpr int kFigureClipCount = 5;
inline constexpr int kFigureViews = 8;

/// The clips of one enemy type or of the player's figure, found once. A missing view is the front, and a
/// missing clip null.
struct FigureClips {
    std::array<std::array<const Clip*, kFigureViews>, kFigureClipCount> clips{};

    const Clip* of(FigureClip clip, int view) const { return clips[static_cast<std::size_t>(clip)][view]; }
};

/// `pack` may be null.
FigureClips find_figure_clips(const AssetPack* pack, std::string_view prefix);

struct Figure {
    FigureClip clip = FigureClip::Idle;
    int view = 0;  ///< 0 front, 1 front-left, 4 back.
    int frame = 0;
    const Picture* picture = nullptr;  ///< Null when the pack lacks the clip.
    SpriteSize size;
    bool mirrored = false;
};

/// Which of the eight sides of a figure at `pose` faces the viewer.
int view_of(Pose pose, Vec2 viewer);

/// `pose` is the enemy's own, or one between two ticks.
Figure figure_of(const Enemy& enemy, const EnemyRules& rules, const FigureClips& clips, Pose pose,
                 Vec2 viewer);
/// A player as others see it at tick `now`.
Figure figure_of(const Player& player, const PlayerRules& rules, const FigureClips& clips, Pose pose,
                 Vec2 viewer, int now);

/// From the first row of a picture that has a solid pixel to just past the last. Both are 0 if none has.
struct SolidRows {
    int top = 0;
    int bottom = 0;
};
SolidRows solid_rows(const Picture& picture);

/// How long Death lasts: until the tick after the last frame of its clip comes up.
int death_ticks(const EnemyRules& rules, const FigureClips& clips);

}  // namespace earshot
