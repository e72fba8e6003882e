#include <fmt/core.h>

#include "editor/drawing/canvas/plot_parts.h"

namespace earshot {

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

}  // namespace earshot
