#pragma once

#include <optional>

#include "editor/drawing/canvas/plots.h"
#include "formats/model/rules.h"
#include "runtime/sim/figure.h"
#include "runtime/sim/hitscan.h"

namespace earshot {

/// How a figure is being looked at.
struct FigureView {
    FigureClip clip = FigureClip::Idle;
    double turn = 0;  ///< In radians; 0 faces the viewer.
    int tick = 0;     ///< Into the clip, which starts again after its end.
    bool playing = false;
    bool zones = true;
};

/// As play would show an enemy of that type.
Figure viewed_figure(const EnemyRules& enemy, const AssetPack& pictures, const FigureView& view);
/// What a level shot at that point of the figure's board hits; 0,0 is its top left and 1,1 its bottom right.
std::optional<HitZone> zone_at(const Figure& figure, const HitZones& zones, Vec2 point);
/// The figure's picture with each pixel that stops a shot in its zone's colour, and the rest clear.
Picture zone_mask(const Figure& figure, const HitZones& zones);
Colour zone_colour(HitZone zone);

/// Draws an enemy with its hit mask and zones, the width of its body and the height of the player's eye.
class FigurePainter {
public:
    void draw(Canvas& canvas, const PlotFrame& frame, const EnemyRules& enemy,
              const std::shared_ptr<const AssetPack>& pictures, const FigureView& view);

private:
    std::shared_ptr<const AssetPack> pack_;
    const Picture* source_ = nullptr;
    bool mirrored_ = false;
    HitZones zones_;
    SharedPicture picture_;
    SharedPicture mask_;
};

}  // namespace earshot
