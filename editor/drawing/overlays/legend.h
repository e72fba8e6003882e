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
/// As `MapView::fit`, but it moves the map, and if need be shrinks it, just enough to leave room for that
/// many cards, one of which may have a chart.
void fit_beside_legend(MapView& view, CellRect cells, int cards, bool has_chart);
/// Beside the `level` box. With no room there it lies on a bottom corner, away from the `pointer` pixel.
/// Notes and then keys are left out to fit.
void draw_legend_cards(Canvas& canvas, const MapView& view, std::span<const LegendCard> cards, Box level,
                       std::optional<Vec2> pointer);

}  // namespace earshot
