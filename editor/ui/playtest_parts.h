#pragma once

#include "editor/drawing/overlays/heatmap.h"
#include "editor/playtest/runs/findings.h"
#include "editor/ui/widgets.h"

// What the Playtest panel shows of a campaign level and of an arena alike.

namespace earshot {

/// Gives whether Cancel was pressed.
bool draw_batch_progress(Ui& ui, int done, int total);
void draw_playtest_figure(Ui& ui, const ReportFigure& figure, bool stale);
void draw_heat_key(Ui& ui, const Heatmap& heatmap);

}  // namespace earshot
