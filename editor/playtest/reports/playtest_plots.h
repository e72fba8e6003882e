#pragma once

#include <vector>

#include "editor/drawing/canvas/titled_plot.h"
#include "editor/playtest/runs/findings.h"

namespace earshot {

/// Those that the runs give something to show in. Lines of an `earlier` version are drawn faintly.
std::vector<TitledPlot> playtest_plots(const PlaytestResults& results,
                                       const PlaytestResults* earlier = nullptr);

/// Intensity along the route, with its spikes, long stretches and keys.
TitledPlot intensity_plot(const IntensityCurve& curve);

}  // namespace earshot
