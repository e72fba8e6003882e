#include "editor/drawing/canvas/titled_plot.h"

#include <algorithm>

namespace earshot {

double plot_height(Canvas& canvas, const TitledPlot& plot, double width, double scale) {
    const auto* bars = std::get_if<BarChart>(&plot.chart);
    return bars ? bar_chart_height(canvas, *bars, scale) : std::clamp(width * 0.55, 140 * scale, 210 * scale);
}

std::optional<double> draw_titled_plot(Canvas& canvas, const PlotFrame& frame, const TitledPlot& plot) {
    if (const auto* histogram = std::get_if<Histogram>(&plot.chart))
        draw_histogram(canvas, frame, *histogram);
    if (const auto* bars = std::get_if<BarChart>(&plot.chart)) draw_bar_chart(canvas, frame, *bars);
    const auto* line = std::get_if<LinePlot>(&plot.chart);
    return line ? draw_line_plot(canvas, frame, *line) : std::nullopt;
}

}  // namespace earshot
