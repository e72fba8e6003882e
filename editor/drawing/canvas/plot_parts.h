#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "editor/drawing/canvas/plots.h"

// What the kinds of chart share.

namespace earshot {

inline constexpr Colour kPlotBaseline = rgba(255, 255, 255, 64);
inline constexpr double kPlotGap = 6;

/// The smallest of 1, 2 and 5 times a power of ten that is at least `at_least`.
double round_step(double at_least);

struct PlotExtent {
    double min = std::numeric_limits<double>::infinity();
    double max = -std::numeric_limits<double>::infinity();

    void include(double value) {
        if (!std::isfinite(value)) return;
        min = std::min(min, value);
        max = std::max(max, value);
    }
    bool empty() const { return min > max; }
};

/// An axis's ends, and the distance between its ticks.
struct PlotScale {
    double min = 0;
    double max = 1;
    double step = 1;

    double share(double value) const { return std::clamp((value - min) / (max - min), 0.0, 1.0); }
    std::vector<double> ticks() const;
};

/// Where the data goes.
struct PlotArea {
    Box box;
    PlotScale x;
    PlotScale y;

    Vec2 pixel(Vec2 value) const {
        return {box.min.x + x.share(value.x) * box.size().x, box.max.y - y.share(value.y) * box.size().y};
    }
    std::optional<double> x_under(std::optional<Vec2> pointer) const {
        if (!pointer || !box.contains(*pointer)) return std::nullopt;
        return x.min + (pointer->x - box.min.x) / box.size().x * (x.max - x.min);
    }
};

double plot_line_height(Canvas& canvas);
void plot_text(Canvas& canvas, Vec2 top_left, std::string_view text, Colour colour);
std::string shortened_to_fit(Canvas& canvas, std::string_view text, double width);

/// Draws the titles, grid and ticks. Nothing if there is no room for data.
std::optional<PlotArea> draw_axes(Canvas& canvas, const PlotFrame& frame, const PlotAxis& x, PlotExtent xs,
                                  const PlotAxis& y, PlotExtent ys, double min_y_step = 0);
void draw_plot_marks(Canvas& canvas, const PlotFrame& frame, const PlotArea& area,
                     const std::vector<PlotMark>& marks);

struct ReadoutRow {
    std::string name;
    std::string value;
    Colour colour = 0;  ///< Of its dot; 0 for none.
};

/// Beside the pointer, on whichever side has room.
void draw_readout(Canvas& canvas, const PlotFrame& frame, std::vector<ReadoutRow> rows);

}  // namespace earshot
