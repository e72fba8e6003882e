#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/drawing/canvas/canvas.h"

// Charts on any canvas. Each keeps inside its frame's box and draws no background. Values that are not
// finite are left out: in a line they make a gap.

namespace earshot {

struct PlotFrame {
    Box box;
    double scale = 1;             ///< The UI's.
    std::optional<Vec2> pointer;  ///< Over the data, it brings up a readout.
};

struct PlotAxis {
    std::string title;
    std::string unit;  ///< Follows a value in the readout, with its own space: " s", "%".
    /// An end that is not given is the round figure next beyond the data. A y axis reaches 0.
    std::optional<double> min;
    std::optional<double> max;
    /// For the x of a line plot whose points are things in order: the names of those at 0, 1, 2 and so on.
    std::vector<std::string> names;
};

/// A dashed upright line, such as a median or the present moment.
struct PlotMark {
    double x = 0;
    std::string label;
};

/// The colour of the series with that number. They stay apart for the colour-blind, and repeat after 8.
Colour plot_colour(std::size_t series);

struct PlotSeries {
    std::string name;          ///< With none it is not in the legend.
    std::vector<Vec2> points;  ///< In order of x.
    Colour colour = 0;         ///< 0 for the `plot_colour` of its place.
    bool faint = false;        ///< There only to compare with.
    bool stepped = false;      ///< A value holds until the next point.
};

/// A part of the x axis, shaded behind the lines. Each name is in the legend once.
struct PlotBand {
    double from = 0;
    double to = 0;
    std::string name;
    Colour colour = 0;
};

struct LinePlot {
    PlotAxis x;
    PlotAxis y;
    std::vector<PlotSeries> series;
    std::vector<PlotMark> marks;
    std::vector<PlotBand> bands;
    /// Rising places along x, which are numbered from 1 above the data.
    std::vector<double> numbered;
};

/// Gives the x under the pointer, which is a whole number if the axis has names.
std::optional<double> draw_line_plot(Canvas& canvas, const PlotFrame& frame, const LinePlot& plot);
/// Nothing outside the series or in a gap.
std::optional<double> value_at(const PlotSeries& series, double x);

struct Histogram {
    PlotAxis x;           ///< Its ends are not used.
    std::string counted;  ///< What each value is of, in the plural: "runs".
    std::vector<double> values;
    Colour colour = 0;
    std::vector<PlotMark> marks;
};

struct HistogramBin {
    double from = 0;
    double to = 0;  ///< Belongs to the next bin.
    int count = 0;
};

/// Of one round width, and together holding every finite value.
std::vector<HistogramBin> bins_of(std::span<const double> values);
/// Gives the bin under the pointer.
std::optional<HistogramBin> draw_histogram(Canvas& canvas, const PlotFrame& frame,
                                           const Histogram& histogram);

struct PlotBar {
    std::string label;
    double value = 0;
    Colour colour = 0;  ///< 0 for the first `plot_colour`.
    std::string note;   ///< The readout's second line.
};

/// One row a bar, each with its label before it and its value after.
struct BarChart {
    PlotAxis value;  ///< Starts at 0.
    std::vector<PlotBar> bars;
};

/// The height in which the rows are neither cramped nor spread.
double bar_chart_height(Canvas& canvas, const BarChart& chart, double scale);
/// Gives the number of the bar under the pointer.
std::optional<std::size_t> draw_bar_chart(Canvas& canvas, const PlotFrame& frame, const BarChart& chart);

/// Three significant figures or the whole number, with no trailing zeros: "0.35", "12.5", "1204".
std::string plot_number(double value);

}  // namespace earshot
