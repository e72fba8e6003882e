#include "editor/drawing/canvas/colours.h"
#include "editor/drawing/canvas/plot_parts.h"

namespace earshot {
namespace {

constexpr Colour kPlotHighlight = rgba(255, 255, 255, 14);

double bar_row_height(Canvas& canvas, double scale) {
    return plot_line_height(canvas) + kPlotGap * scale;
}

}  // namespace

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
