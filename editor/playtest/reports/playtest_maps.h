#pragma once

#include "editor/drawing/overlays/heatmap.h"
#include "editor/playtest/runs/findings.h"

namespace earshot {

Heatmap playtest_heatmap(const Trial& trial, const PlaytestResults& results, HeatKind kind);

/// Crosses for deaths, squares where runs stuck, rings round pickups never taken, and a dashed edge round
/// rooms never entered.
void draw_sites(Canvas& canvas, const MapView& view, const Trial& trial, const PlaytestFindings& findings,
                SiteKind kind);

Colour colour_of(SiteKind kind);

}  // namespace earshot
