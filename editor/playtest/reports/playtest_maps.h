#pragma once

#include "editor/drawing/overlays/heatmap.h"
#include "editor/playtest/runs/findings.h"

namespace earshot {

Heatmap playtest_heatmap(const PreparedLevel& prepared, const PlaytestResults& results, HeatKind kind);

/// Crosses for deaths, squares where runs stuck, rings round pickups never taken, and a dashed edge round
/// rooms never entered. Where several runs ended in one cell, the mark has their number.
void draw_hotspots(Canvas& canvas, const MapView& view, const PreparedLevel& prepared,
                   const PlaytestFindings& findings, HotspotKind kind);

/// Each has its number in route order, and a line to each of its enemies.
void draw_encounters(Canvas& canvas, const MapView& view, const Level& level, const PacingFindings& pacing);

Colour colour_of(HotspotKind kind);

}  // namespace earshot
