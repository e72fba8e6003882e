#include "editor/drawing/canvas/plot_parts.h"
#include "editor/drawing/canvas/strokes.h"

namespace earshot {
namespace {

constexpr int kFaintSeriesAlpha = 105;
constexpr int kBandAlpha = 56;

Colour series_colour(const LinePlot& plot, std::size_t index) {
    const PlotSeries& series = plot.series[index];
    return series.colour == 0 ? plot_colour(index) : series.colour;
}

struct PlotLegendEntry {
    std::string_view name;
    Colour colour = 0;
    double thickness = 0;  ///< Of its swatch, in points.
    bool faint = false;
};

std::vector<PlotLegendEntry> plot_legend_entries(const LinePlot& plot) {
    std::vector<PlotLegendEntry> entries;
    for (std::size_t i = 0; i < plot.series.size(); ++i) {
        const PlotSeries& series = plot.series[i];
        if (!series.name.empty())
            entries.push_back(
                {series.name, with_alpha(series_colour(plot, i), series.faint ? 170 : 255), 4, series.faint});
    }
    for (const PlotBand& band : plot.bands) {
        if (std::ranges::count(entries, band.name, &PlotLegendEntry::name) == 0)
            entries.push_back({band.name, with_alpha(band.colour, 2 * kBandAlpha), 11});
    }
    return entries;
}

/// Along the bottom of the frame, in as many rows as it needs. Gives their height.
double draw_plot_legend(Canvas& canvas, const PlotFrame& frame, const LinePlot& plot) {
    const double line = plot_line_height(canvas);
    const double swatch = 16 * frame.scale;
    std::vector<std::pair<PlotLegendEntry, Vec2>> places;
    Vec2 next;
    for (const PlotLegendEntry& entry : plot_legend_entries(plot)) {
        const double width = swatch + canvas.text_size(entry.name).x;
        if (next.x > 0 && next.x + width > frame.box.size().x) next = {0, next.y + line};
        if (next.y > frame.box.size().y / 3) break;
        places.emplace_back(entry, next);
        next.x += width + 2 * kPlotGap * frame.scale;
    }
    if (places.empty()) return 0;
    const double height = places.back().second.y + line;
    for (const auto& [entry, offset] : places) {
        const Vec2 at = Vec2{frame.box.min.x, frame.box.max.y - height} + offset;
        canvas.fill_rounded(
            box_around(at + Vec2{6 * frame.scale, line / 2}, Vec2{11, entry.thickness} * frame.scale),
            2 * frame.scale, entry.colour);
        plot_text(canvas, at + Vec2{swatch, 0},
                  shortened_to_fit(canvas, entry.name, frame.box.size().x - swatch),
                  entry.faint ? colours::kDimInk : colours::kInk);
    }
    return height + kPlotGap * frame.scale / 2;
}

bool is_plottable(Vec2 point) {
    return std::isfinite(point.x) && std::isfinite(point.y);
}

void draw_series(Canvas& canvas, const PlotArea& area, const PlotSeries& series, double width,
                 Colour colour) {
    const std::vector<Vec2>& points = series.points;
    Vec2 pen;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!is_plottable(points[i])) continue;
        const Vec2 to = area.pixel(points[i]);
        const bool is_last = i + 1 == points.size() || !is_plottable(points[i + 1]);
        if (i == 0 || !is_plottable(points[i - 1])) {
            if (is_last) canvas.disc(to, width * 1.2, colour);
        } else if (std::min(points[i - 1].y, points[i].y) > area.y.max) {
            // It has left the plot at the top.
        } else if (!is_last && distance(pen, to) < 1) {
            continue;
        } else if (series.stepped) {
            canvas.line(pen, {to.x, pen.y}, width, colour);
            canvas.line({to.x, pen.y}, to, width, colour);
        } else {
            canvas.line(pen, to, width, colour);
        }
        pen = to;
    }
}

/// In the line above the data. One that would cover the last moves aside by up to its width, or is left out.
void draw_plot_numbers(Canvas& canvas, const PlotFrame& frame, const PlotArea& area, const LinePlot& plot) {
    const double line = plot_line_height(canvas);
    double free_from = frame.box.min.x;
    for (std::size_t i = 0; i < plot.numbered.size(); ++i) {
        const std::string number = std::to_string(i + 1);
        const double width = std::max(line, canvas.text_size(number).x + kPlotGap * frame.scale);
        const double wanted =
            std::min(area.pixel({plot.numbered[i], 0}).x - width / 2, frame.box.max.x - width);
        const double left = std::max(wanted, free_from);
        if (left - wanted > width || left + width > frame.box.max.x) continue;
        const Box plate{{left, frame.box.min.y}, {left + width, frame.box.min.y + line}};
        canvas.fill_rounded(plate, line / 2, colours::kInk);
        plot_text(canvas, plate.centre() - canvas.text_size(number) / 2, number, colours::kVoid);
        free_from = plate.max.x;
    }
}

void draw_line_readout(Canvas& canvas, const PlotFrame& frame, const PlotArea& area, const LinePlot& plot,
                       double x) {
    const double column = std::round(area.pixel({x, 0}).x);
    canvas.fill({{column, area.box.min.y}, {column + 1, area.box.max.y}}, kPlotBaseline);
    std::vector<ReadoutRow> rows{plot.x.names.empty()
                                     ? ReadoutRow{"At", plot_number(x) + plot.x.unit}
                                     : ReadoutRow{plot.x.names[static_cast<std::size_t>(x)]}};
    for (const bool faint : {false, true}) {
        for (std::size_t i = 0; i < plot.series.size(); ++i) {
            const PlotSeries& series = plot.series[i];
            const std::optional<double> y = value_at(series, x);
            if (!y || series.faint != faint || (faint && series.name.empty())) continue;
            canvas.disc(area.pixel({x, *y}), (faint ? 2.5 : 3.5) * frame.scale, series_colour(plot, i));
            rows.push_back({series.name.empty() ? plot.y.title : series.name, plot_number(*y) + plot.y.unit,
                            series_colour(plot, i)});
        }
    }
    draw_readout(canvas, frame, std::move(rows));
}

}  // namespace

std::optional<double> value_at(const PlotSeries& series, double x) {
    const auto after = std::ranges::upper_bound(series.points, x, {}, &Vec2::x);
    if (after == series.points.begin()) return std::nullopt;
    const Vec2 before = *(after - 1);
    if (!is_plottable(before)) return std::nullopt;
    if (before.x == x) return before.y;
    if (after == series.points.end() || !is_plottable(*after)) return std::nullopt;
    return series.stepped ? before.y : std::lerp(before.y, after->y, (x - before.x) / (after->x - before.x));
}

std::optional<double> draw_line_plot(Canvas& canvas, const PlotFrame& frame, const LinePlot& plot) {
    PlotExtent xs;
    PlotExtent ys;
    for (const PlotSeries& series : plot.series) {
        for (const Vec2 point : series.points) {
            xs.include(point.x);
            ys.include(point.y);
        }
    }
    PlotFrame above_legend = frame;
    above_legend.box.max.y -= draw_plot_legend(canvas, frame, plot);
    if (!plot.numbered.empty()) above_legend.box.min.y += 0.75 * plot_line_height(canvas);
    const std::optional<PlotArea> area = draw_axes(canvas, above_legend, plot.x, xs, plot.y, ys);
    if (!area) return std::nullopt;
    for (const PlotBand& band : plot.bands)
        canvas.fill({{area->pixel({band.from, 0}).x, area->box.min.y},
                     {area->pixel({band.to, 0}).x, area->box.max.y}},
                    with_alpha(band.colour, kBandAlpha));
    for (const bool faint : {true, false}) {
        for (std::size_t i = 0; i < plot.series.size(); ++i) {
            if (plot.series[i].faint != faint) continue;
            const Colour colour = series_colour(plot, i);
            draw_series(canvas, *area, plot.series[i], (faint ? 1.25 : 2.25) * frame.scale,
                        faint ? with_alpha(colour, kFaintSeriesAlpha) : colour);
            // Between named things a line only guides the eye.
            for (const Vec2 point : plot.series[i].points) {
                if (!plot.x.names.empty() && is_plottable(point))
                    canvas.disc(area->pixel(point), 3.5 * frame.scale, colour);
            }
        }
    }
    draw_plot_marks(canvas, frame, *area, plot.marks);
    draw_plot_numbers(canvas, frame, *area, plot);
    std::optional<double> x = area->x_under(frame.pointer);
    if (x && !plot.x.names.empty())
        x = std::clamp(std::round(*x), 0.0, static_cast<double>(plot.x.names.size() - 1));
    if (x) draw_line_readout(canvas, frame, *area, plot, *x);
    return x;
}

}  // namespace earshot
