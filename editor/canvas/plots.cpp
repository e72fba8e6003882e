#include "editor/canvas/plots.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "editor/canvas/strokes.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr Colour kPlotGrid = rgba(255, 255, 255, 16);
constexpr Colour kPlotBaseline = rgba(255, 255, 255, 64);
constexpr Colour kPlotHighlight = rgba(255, 255, 255, 14);
constexpr int kFaintSeriesAlpha = 105;
constexpr double kPlotGap = 6;
constexpr double kPixelsPerXTick = 64;
constexpr double kPixelsPerYTick = 34;
constexpr int kMostPlotTicks = 40;

/// The smallest of 1, 2 and 5 times a power of ten that is at least `least`.
double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least * (1 - 1e-9)) return factor * power;
    }
    return 10 * power;
}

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
    std::vector<double> ticks() const {
        std::vector<double> values;
        const double first = std::ceil(min / step - 1e-9);
        for (int i = 0; i <= kMostPlotTicks && (first + i) * step <= max + step * 1e-9; ++i)
            values.push_back((first + i) * step);
        return values;
    }
};

PlotScale plot_scale(PlotExtent data, const PlotAxis& axis, double steps, double least_step = 0) {
    if (data.empty()) data = {0, 1};
    PlotScale scale{axis.min.value_or(data.min), axis.max.value_or(data.max)};
    if (scale.max <= scale.min) scale.max = scale.min + std::max(1.0, std::abs(scale.min));
    const double even = (scale.max - scale.min) / std::clamp(steps, 2.0, kMostPlotTicks - 2.0);
    scale.step = round_step(std::max(even, least_step));
    if (!axis.min) scale.min = std::floor(scale.min / scale.step + 1e-9) * scale.step;
    if (!axis.max) scale.max = std::ceil(scale.max / scale.step - 1e-9) * scale.step;
    return scale;
}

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

double plot_line_height(Canvas& canvas) {
    return canvas.text_size("0").y;
}

void plot_text(Canvas& canvas, Vec2 top_left, std::string_view text, Colour colour) {
    canvas.text({std::round(top_left.x), std::round(top_left.y)}, text, colour);
}

std::string shortened_to_fit(Canvas& canvas, std::string_view text, double width) {
    if (canvas.text_size(text).x <= width) return std::string(text);
    std::string kept;
    for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
        if (canvas.text_size(fmt::format("{}{}...", kept, first_character(text))).x > width) break;
        kept += first_character(text);
    }
    return kept + "...";
}

void draw_x_ticks(Canvas& canvas, const PlotFrame& frame, const PlotArea& area) {
    double free_from = frame.box.min.x;
    for (const double tick : area.x.ticks()) {
        const double x = std::round(area.pixel({tick, 0}).x);
        const std::string label = plot_number(tick);
        const double width = canvas.text_size(label).x;
        const double left = std::min(x - width / 2, frame.box.max.x - width);
        canvas.fill({{x, area.box.max.y}, {x + 1, area.box.max.y + 3 * frame.scale}}, kPlotBaseline);
        if (left < free_from) continue;
        plot_text(canvas, {left, area.box.max.y + 4 * frame.scale}, label, colours::kDimInk);
        free_from = left + width + kPlotGap * frame.scale;
    }
}

/// Draws the titles, grid and ticks. Nothing if there is no room for data.
std::optional<PlotArea> draw_axes(Canvas& canvas, const PlotFrame& frame, const PlotAxis& x, PlotExtent xs,
                                  const PlotAxis& y, PlotExtent ys, double least_y_step = 0) {
    const double line = plot_line_height(canvas);
    const double gap = kPlotGap * frame.scale;
    PlotArea area{frame.box};
    area.box.min.y = std::round(area.box.min.y + line / 2 + (y.title.empty() ? 0 : line + gap / 2));
    area.box.max.y = std::round(area.box.max.y - line - gap - (x.title.empty() ? 0 : line));
    ys.include(0);
    area.y = plot_scale(ys, y, area.box.size().y / (kPixelsPerYTick * frame.scale), least_y_step);
    double widest = 0;
    for (const double tick : area.y.ticks()) widest = std::max(widest, canvas.text_size(plot_number(tick)).x);
    area.box.min.x = std::round(area.box.min.x + widest + gap);
    area.box.max.x = std::round(area.box.max.x - gap);
    if (area.box.size().x < line || area.box.size().y < line) return std::nullopt;
    area.x = plot_scale(xs, x, area.box.size().x / (kPixelsPerXTick * frame.scale) + 1);

    plot_text(canvas, frame.box.min, shortened_to_fit(canvas, y.title, frame.box.size().x), colours::kInk);
    const std::string x_title = shortened_to_fit(canvas, x.title, area.box.size().x);
    plot_text(canvas, {area.box.centre().x - canvas.text_size(x_title).x / 2, frame.box.max.y - line},
              x_title, colours::kDimInk);
    for (const double tick : area.y.ticks()) {
        const double level = std::round(area.pixel({0, tick}).y);
        const std::string label = plot_number(tick);
        canvas.fill({{area.box.min.x, level}, {area.box.max.x, level + 1}},
                    tick == 0 ? kPlotBaseline : kPlotGrid);
        plot_text(canvas, {area.box.min.x - gap - canvas.text_size(label).x, level - line / 2}, label,
                  colours::kDimInk);
    }
    draw_x_ticks(canvas, frame, area);
    return area;
}

void draw_plot_marks(Canvas& canvas, const PlotFrame& frame, const PlotArea& area,
                     const std::vector<PlotMark>& marks) {
    double top = area.box.min.y;
    for (const PlotMark& mark : marks) {
        if (!std::isfinite(mark.x) || mark.x < area.x.min || mark.x > area.x.max) continue;
        const double x = area.pixel({mark.x, 0}).x;
        draw_dashed_line(canvas, {x, area.box.min.y}, {x, area.box.max.y}, frame.scale, colours::kInk);
        if (mark.label.empty()) continue;
        const Vec2 size = canvas.text_size(mark.label) + Vec2{12, 6} * frame.scale;
        draw_label(canvas, {.screen = area.box, .scale = frame.scale}, Vec2{x + 2, top} + size / 2,
                   mark.label);
        top += size.y;
    }
}

struct ReadoutRow {
    std::string name;
    std::string value;
    Colour colour = 0;  ///< Of its dot; 0 for none.
};

/// Beside the pointer, on whichever side has room.
void draw_readout(Canvas& canvas, const PlotFrame& frame, std::vector<ReadoutRow> rows) {
    const double line = plot_line_height(canvas);
    const double gap = kPlotGap * frame.scale;
    const auto dot_width = [&](const ReadoutRow& row) { return row.colour == 0 ? 0 : 2 * gap; };
    const double fitting = std::max(1.0, (frame.box.size().y - 2 * gap) / line);
    rows.resize(std::min(rows.size(), static_cast<std::size_t>(fitting)));
    Vec2 size{0, line * static_cast<double>(rows.size()) + 2 * gap};
    for (ReadoutRow& row : rows) {
        const double rest =
            dot_width(row) + canvas.text_size(row.value).x + (row.value.empty() ? 2 : 4) * gap;
        row.name = shortened_to_fit(canvas, row.name, frame.box.size().x - rest);
        size.x = std::max(size.x, rest + canvas.text_size(row.name).x);
    }
    Vec2 at = *frame.pointer + Vec2{2 * gap, -size.y / 2};
    if (at.x + size.x > frame.box.max.x) at.x = std::max(frame.box.min.x, at.x - size.x - 4 * gap);
    at.y = std::max(frame.box.min.y, std::min(at.y, frame.box.max.y - size.y));
    canvas.fill_rounded({at, at + size}, 4 * frame.scale, with_alpha(colours::kPlate, 240));
    at = at + Vec2{gap, gap};
    for (const ReadoutRow& row : rows) {
        if (row.colour != 0) canvas.disc(at + Vec2{gap * 0.6, line / 2}, gap * 0.6, row.colour);
        plot_text(canvas, at + Vec2{dot_width(row), 0}, row.name, colours::kDimInk);
        plot_text(canvas, at + Vec2{size.x - 2 * gap - canvas.text_size(row.value).x, 0}, row.value,
                  colours::kInk);
        at.y += line;
    }
}

Colour series_colour(const LinePlot& plot, std::size_t index) {
    const PlotSeries& series = plot.series[index];
    return series.colour == 0 ? plot_colour(index) : series.colour;
}

/// Along the bottom of the frame, in as many rows as it needs. Gives their height.
double draw_plot_legend(Canvas& canvas, const PlotFrame& frame, const LinePlot& plot) {
    const double line = plot_line_height(canvas);
    const double swatch = 16 * frame.scale;
    std::vector<std::pair<std::size_t, Vec2>> places;
    Vec2 next;
    for (std::size_t i = 0; i < plot.series.size(); ++i) {
        if (plot.series[i].name.empty()) continue;
        const double width = swatch + canvas.text_size(plot.series[i].name).x;
        if (next.x > 0 && next.x + width > frame.box.size().x) next = {0, next.y + line};
        if (next.y > frame.box.size().y / 3) break;
        places.emplace_back(i, next);
        next.x += width + 2 * kPlotGap * frame.scale;
    }
    if (places.empty()) return 0;
    const double height = places.back().second.y + line;
    for (const auto& [index, offset] : places) {
        const PlotSeries& series = plot.series[index];
        const Vec2 at = Vec2{frame.box.min.x, frame.box.max.y - height} + offset;
        canvas.fill_rounded(box_around(at + Vec2{6 * frame.scale, line / 2}, Vec2{11, 4} * frame.scale),
                            2 * frame.scale,
                            with_alpha(series_colour(plot, index), series.faint ? 170 : 255));
        plot_text(canvas, at + Vec2{swatch, 0},
                  shortened_to_fit(canvas, series.name, frame.box.size().x - swatch),
                  series.faint ? colours::kDimInk : colours::kInk);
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

void draw_line_readout(Canvas& canvas, const PlotFrame& frame, const PlotArea& area, const LinePlot& plot,
                       double x) {
    const double column = std::round(frame.pointer->x);
    canvas.fill({{column, area.box.min.y}, {column + 1, area.box.max.y}}, kPlotBaseline);
    std::vector<ReadoutRow> rows{{"At", plot_number(x) + plot.x.unit}};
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

double bar_row_height(Canvas& canvas, double scale) {
    return plot_line_height(canvas) + kPlotGap * scale;
}

}  // namespace

Colour plot_colour(std::size_t series) {
    static constexpr std::array kSeries{colours::kAccent,    colours::kSelection, colours::kGood,
                                        rgba(240, 120, 170), rgba(176, 148, 255), rgba(236, 232, 120),
                                        rgba(240, 104, 72),  rgba(200, 208, 220)};
    return kSeries[series % kSeries.size()];
}

std::string plot_number(double value) {
    const double size = std::abs(value);
    if (size < 1e-9) return "0";
    return size >= 99.95 && size < 1e9 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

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
    const std::optional<PlotArea> area = draw_axes(canvas, above_legend, plot.x, xs, plot.y, ys);
    if (!area) return std::nullopt;
    for (const bool faint : {true, false}) {
        for (std::size_t i = 0; i < plot.series.size(); ++i) {
            if (plot.series[i].faint != faint) continue;
            const Colour colour = series_colour(plot, i);
            draw_series(canvas, *area, plot.series[i], (faint ? 1.25 : 2.25) * frame.scale,
                        faint ? with_alpha(colour, kFaintSeriesAlpha) : colour);
        }
    }
    draw_plot_marks(canvas, frame, *area, plot.marks);
    const std::optional<double> x = area->x_under(frame.pointer);
    if (x) draw_line_readout(canvas, frame, *area, plot, *x);
    return x;
}

std::vector<HistogramBin> bins_of(std::span<const double> values) {
    PlotExtent extent;
    for (const double value : values) extent.include(value);
    const double spread = extent.max - extent.min;
    if (!std::isfinite(spread)) return {};
    const double wanted = std::clamp(2 * std::sqrt(static_cast<double>(values.size())), 6.0, 30.0);
    const bool whole = std::ranges::none_of(values, [](double value) { return value > std::floor(value); });
    const double narrowest = std::max(whole || spread == 0 ? 1.0 : 1e-6, std::abs(extent.max) * 1e-6);
    const double width = round_step(std::max(spread / wanted, narrowest));
    // The allowance keeps 0.3, which is a hair under 3 x 0.1, in the bin that starts there.
    const auto number_of = [width](double value) { return std::floor(value / width + 1e-9); };
    const double first = number_of(extent.min);
    std::vector<HistogramBin> bins(static_cast<std::size_t>(number_of(extent.max) - first) + 1);
    for (double number = first; HistogramBin & bin : bins) {
        bin = {number * width, (number + 1) * width};
        ++number;
    }
    for (const double value : values) {
        if (std::isfinite(value)) ++bins[static_cast<std::size_t>(number_of(value) - first)].count;
    }
    return bins;
}

std::optional<HistogramBin> draw_histogram(Canvas& canvas, const PlotFrame& frame,
                                           const Histogram& histogram) {
    const std::vector<HistogramBin> bins = bins_of(histogram.values);
    PlotExtent xs;
    PlotExtent counts;
    for (const HistogramBin& bin : bins) {
        xs.include(2 * bin.from - bin.to);
        xs.include(2 * bin.to - bin.from);
        counts.include(bin.count);
    }
    if (!bins.empty() && bins.front().from >= 0) xs.min = std::max(xs.min, 0.0);
    const auto area = draw_axes(canvas, frame, {histogram.x.title}, xs, {histogram.counted}, counts, 1);
    if (!area) return std::nullopt;
    const std::optional<double> x = area->x_under(frame.pointer);
    const Colour colour = histogram.colour == 0 ? plot_colour(0) : histogram.colour;
    std::optional<HistogramBin> hovered;
    for (const HistogramBin& bin : bins) {
        const bool is_hovered = x && *x >= bin.from && *x < bin.to;
        if (is_hovered) hovered = bin;
        const Vec2 corner = area->pixel({bin.from, static_cast<double>(bin.count)});
        const double left = std::round(corner.x) + 1;
        const double right = std::max(std::round(area->pixel({bin.to, 0}).x), left + 1);
        canvas.fill({{left, std::round(corner.y)}, {right, area->box.max.y}},
                    with_alpha(colour, is_hovered ? 255 : 205));
    }
    draw_plot_marks(canvas, frame, *area, histogram.marks);
    if (hovered) {
        const std::string range =
            fmt::format("{} to {}{}", plot_number(hovered->from), plot_number(hovered->to), histogram.x.unit);
        draw_readout(canvas, frame, {{range}, {histogram.counted, std::to_string(hovered->count), colour}});
    }
    return hovered;
}

double bar_chart_height(Canvas& canvas, const BarChart& chart, double scale) {
    const std::size_t rows = chart.bars.size() + (chart.value.title.empty() ? 0 : 1);
    return bar_row_height(canvas, scale) * static_cast<double>(rows);
}

std::optional<std::size_t> draw_bar_chart(Canvas& canvas, const PlotFrame& frame, const BarChart& chart) {
    const double line = plot_line_height(canvas);
    const double gap = kPlotGap * frame.scale;
    const auto value_text = [&](const PlotBar& bar) {
        return std::isfinite(bar.value) ? plot_number(bar.value) + chart.value.unit : std::string("-");
    };
    Box rows = frame.box;
    if (!chart.value.title.empty()) {
        plot_text(canvas, rows.min, shortened_to_fit(canvas, chart.value.title, rows.size().x),
                  colours::kInk);
        rows.min.y += bar_row_height(canvas, frame.scale);
    }
    PlotExtent values{0, 0};
    double label_width = 0;
    double value_width = 0;
    for (const PlotBar& bar : chart.bars) {
        values.include(bar.value);
        label_width = std::max(label_width, std::min(canvas.text_size(bar.label).x, rows.size().x * 0.4));
        value_width = std::max(value_width, canvas.text_size(value_text(bar)).x);
    }
    const PlotScale scale{0, std::max(chart.value.max.value_or(values.max), 1e-9)};
    const double left = std::round(rows.min.x + label_width + gap);
    const double reach = std::max(0.0, rows.max.x - left - value_width - gap);
    const double height = std::clamp(rows.size().y / std::max(1.0, static_cast<double>(chart.bars.size())),
                                     line, bar_row_height(canvas, frame.scale) * 1.4);
    std::optional<std::size_t> hovered;
    for (std::size_t i = 0; i < chart.bars.size(); ++i) {
        const PlotBar& bar = chart.bars[i];
        const double top = rows.min.y + height * static_cast<double>(i);
        const Box row{{rows.min.x, top}, {rows.max.x, top + height}};
        if (row.max.y > rows.max.y + 0.5) break;
        if (frame.pointer && row.contains(*frame.pointer)) {
            hovered = i;
            canvas.fill_rounded(row, 3 * frame.scale, kPlotHighlight);
        }
        const double text_top = row.centre().y - line / 2;
        const double end = left + (std::isfinite(bar.value) ? scale.share(bar.value) * reach : 0);
        plot_text(canvas, {row.min.x, text_top}, shortened_to_fit(canvas, bar.label, label_width),
                  colours::kDimInk);
        canvas.fill_rounded(
            {{left, text_top + line * 0.15}, {std::max(end, left + 1), text_top + line * 0.85}},
            std::min(2 * frame.scale, (end - left) / 2), bar.colour == 0 ? plot_colour(0) : bar.colour);
        plot_text(canvas, {end + gap, text_top}, value_text(bar), colours::kInk);
    }
    if (hovered && !chart.bars[*hovered].note.empty()) {
        const PlotBar& bar = chart.bars[*hovered];
        draw_readout(canvas, frame, {{bar.label, value_text(bar)}, {bar.note}});
    }
    return hovered;
}

}  // namespace earshot
