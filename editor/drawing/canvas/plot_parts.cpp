#include "editor/drawing/canvas/plot_parts.h"

#include <fmt/core.h>

#include <array>

#include "editor/drawing/canvas/strokes.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr Colour kPlotGrid = rgba(255, 255, 255, 16);
constexpr double kPixelsPerXTick = 64;
constexpr double kPixelsPerYTick = 34;
constexpr int kMaxPlotTicks = 40;
constexpr double kMinPixelsPerName = 44;

PlotScale plot_scale(PlotExtent data, const PlotAxis& axis, double steps, double min_step = 0) {
    if (data.empty()) data = {0, 1};
    PlotScale scale{axis.min.value_or(data.min), axis.max.value_or(data.max)};
    if (scale.max <= scale.min) scale.max = scale.min + std::max(1.0, std::abs(scale.min));
    const double even = (scale.max - scale.min) / std::clamp(steps, 2.0, kMaxPlotTicks - 2.0);
    scale.step = round_step(std::max(even, min_step));
    if (!axis.min) scale.min = std::floor(scale.min / scale.step + 1e-9) * scale.step;
    if (!axis.max) scale.max = std::ceil(scale.max / scale.step - 1e-9) * scale.step;
    return scale;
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

/// On two lines at most, each within `width`.
std::vector<std::string> name_lines(Canvas& canvas, const std::string& name, double width) {
    std::vector<std::string> lines = wrap_text(canvas, name, width);
    for (std::size_t i = 2; i < lines.size(); ++i) lines[1] += " " + lines[i];
    lines.resize(std::min<std::size_t>(lines.size(), 2));
    for (std::string& line : lines) line = shortened_to_fit(canvas, line, width);
    return lines;
}

/// Where there are too many names for any to be read, they are numbers instead.
void draw_x_names(Canvas& canvas, const PlotFrame& frame, const PlotArea& area,
                  const std::vector<std::string>& names) {
    const double room = area.box.size().x / static_cast<double>(names.size()) - kPlotGap * frame.scale;
    const double top = area.box.max.y + 4 * frame.scale;
    double free_from = frame.box.min.x;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const double middle = area.pixel({static_cast<double>(i), 0}).x;
        if (room >= kMinPixelsPerName * frame.scale) {
            double y = top;
            for (const std::string& line : name_lines(canvas, names[i], room)) {
                plot_text(canvas, {middle - canvas.text_size(line).x / 2, y}, line, colours::kDimInk);
                y += plot_line_height(canvas);
            }
            continue;
        }
        const std::string label = std::to_string(i + 1);
        const double width = canvas.text_size(label).x;
        const double left = middle - width / 2;
        if (left < free_from) continue;
        plot_text(canvas, {left, top}, label, colours::kDimInk);
        free_from = left + width + kPlotGap * frame.scale / 2;
    }
}

}  // namespace

double round_step(double at_least) {
    const double power = std::pow(10.0, std::floor(std::log10(at_least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= at_least * (1 - 1e-9)) return factor * power;
    }
    return 10 * power;
}

std::vector<double> PlotScale::ticks() const {
    std::vector<double> values;
    const double first = std::ceil(min / step - 1e-9);
    for (int i = 0; i <= kMaxPlotTicks && (first + i) * step <= max + step * 1e-9; ++i)
        values.push_back((first + i) * step);
    return values;
}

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

std::optional<PlotArea> draw_axes(Canvas& canvas, const PlotFrame& frame, const PlotAxis& x, PlotExtent xs,
                                  const PlotAxis& y, PlotExtent ys, double min_y_step) {
    const double line = plot_line_height(canvas);
    const double gap = kPlotGap * frame.scale;
    PlotArea area{frame.box};
    area.box.min.y = std::round(area.box.min.y + line / 2 + (y.title.empty() ? 0 : line + gap / 2));
    area.box.max.y =
        std::round(area.box.max.y - line - gap - (x.title.empty() ? 0 : line) - (x.names.empty() ? 0 : line));
    ys.include(0);
    area.y = plot_scale(ys, y, area.box.size().y / (kPixelsPerYTick * frame.scale), min_y_step);
    double widest = 0;
    for (const double tick : area.y.ticks()) widest = std::max(widest, canvas.text_size(plot_number(tick)).x);
    area.box.min.x = std::round(area.box.min.x + widest + gap);
    area.box.max.x = std::round(area.box.max.x - gap);
    if (area.box.size().x < line || area.box.size().y < line) return std::nullopt;
    area.x = plot_scale(xs, x, area.box.size().x / (kPixelsPerXTick * frame.scale) + 1);
    if (!x.names.empty()) area.x = {-0.5, static_cast<double>(x.names.size()) - 0.5};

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
    x.names.empty() ? draw_x_ticks(canvas, frame, area) : draw_x_names(canvas, frame, area, x.names);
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

}  // namespace earshot
