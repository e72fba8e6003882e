#pragma once

#include <variant>

#include "editor/canvas/plots.h"
#include "editor/playtest/findings.h"

namespace earshot {

struct TitledPlot {
    std::string title;
    std::variant<Histogram, LinePlot, BarChart> chart;
};

/// Those that the runs give something to show in. Lines of an `earlier` version are drawn faintly.
std::vector<TitledPlot> playtest_plots(const PlaytestResults& results,
                                       const PlaytestResults* earlier = nullptr);

/// Without its title.
double plot_height(Canvas& canvas, const TitledPlot& plot, double width, double scale);
void draw_titled_plot(Canvas& canvas, const PlotFrame& frame, const TitledPlot& plot);

}  // namespace earshot
