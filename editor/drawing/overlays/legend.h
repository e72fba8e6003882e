#pragma once

#include <span>

#include "editor/drawing/canvas/map_view.h"
#include "editor/drawing/overlays/overlay_result.h"

namespace earshot {

/// One overlay's part of the legend.
struct LegendCard {
    std::string title;
    TextLines findings;                     ///< One for each probe.
    const OverlayResult* result = nullptr;  ///< Gives the notes, ramp and keys. Null before the first result.
    bool stale = false;
};

/// With its margins.
Vec2 measure_legend(Canvas& canvas, std::span<const LegendCard> cards, double scale);
/// In the view's bottom left corner, unless that would hide the `pointer` pixel. To keep within
/// `max_height`, notes and then keys are left out.
void draw_legend_cards(Canvas& canvas, const MapView& view, std::span<const LegendCard> cards,
                       std::optional<Vec2> pointer, double max_height);
/// On a plate beside `pixel`, inside the view.
void draw_readout_lines(Canvas& canvas, const MapView& view, Vec2 pixel, const TextLines& lines);

}  // namespace earshot
