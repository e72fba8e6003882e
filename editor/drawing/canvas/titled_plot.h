#pragma once

#include <string>
#include <variant>

#include "editor/drawing/canvas/plots.h"

namespace earshot {

struct TitledPlot {
    std::string title;
    std::variant<Histogram, LinePlot, BarChart> chart;
};

/// Without its title.
double plot_height(Canvas& canvas, const TitledPlot& plot, double width, double scale);

/// Gives the x under the pointer, for a line plot.
std::optional<double> draw_titled_plot(Canvas& canvas, const PlotFrame& frame, const TitledPlot& plot);

}  // namespace earshot
