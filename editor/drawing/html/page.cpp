#include "editor/drawing/html/page.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "editor/drawing/canvas/colours.h"
#include "editor/drawing/canvas/map_painter.h"
#include "editor/drawing/html/svg_canvas.h"
#include "formats/media/picture_file.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

/// A cell of no more bytes is a figure or a name, and stays on one line.
constexpr std::size_t kMaxShortCell = 18;
// In CSS pixels.
constexpr double kPagePlotWidth = 350;
constexpr double kPageMapWidth = 540;
constexpr double kMaxPageMapHeight = 720;
constexpr double kHeatScaleHeight = 40;
/// Left of the map and above it.
constexpr Vec2 kAxisRoom{34, 22};
/// The map is drawn this much finer than it is shown, for sharp screens.
constexpr double kMapFineness = 2;

constexpr std::string_view kPageStyle = R"(
:root { color-scheme: dark; background: #0e1014; color: #e8ebf0; font: 15px/1.5 Inter, system-ui, sans-serif }
body { max-width: 1160px; margin: 0 auto; padding: 24px 20px 60px; overflow-wrap: anywhere }
h1 { font-size: 28px; margin: 0 }
h2 { font-size: 18px; margin: 32px 0 10px }
p, small, th { color: #929aa8 }
p { margin: 6px 0 }
.grid { display: grid; gap: 12px; margin-top: 14px; grid-template-columns: repeat(auto-fill, minmax(min(var(--least), 100%), 1fr)) }
figure { background: #1a1d23; border-radius: 8px; margin: 0; padding: 12px 14px }
figcaption { font-weight: 600; margin-bottom: 6px }
figure b { display: block; font-size: 28px; line-height: 1.2; color: #ffb03b }
figure svg { display: block; width: 100%; height: auto }
.hard { image-rendering: pixelated }
table { border-collapse: collapse }
th, td { text-align: left; padding: 4px 28px 4px 0; border-bottom: 1px solid #ffffff18 }
th { font-weight: 500 }
td { vertical-align: top }
td:not(.short) { min-width: 9em }
th, .short, figure b { white-space: nowrap }
.scroll { overflow-x: auto }
@media (max-width: 600px) { body { padding-inline: 12px } h1 { font-size: 22px } th, td { padding-right: 12px } }
)";

std::string encode_base64(std::string_view bytes) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < three.size(); ++i)
            bits |= std::uint32_t{static_cast<std::uint8_t>(three[i])} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= three.size() ? kDigits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return text;
}

/// Numbers the columns and rows, by which the tables name cells.
void draw_axes(Canvas& canvas, const MapView& view, Cell cells) {
    constexpr auto kSteps = std::to_array({1, 2, 5, 10, 20, 50, 100, 200});
    const int step =
        *std::ranges::find_if(kSteps, [&](int one) { return one * view.zoom >= 42 || one == kSteps.back(); });
    const Vec2 corner = view.to_screen({});
    for (int line = 0; line < std::max(cells.x, cells.y); line += step) {
        const std::string number = std::to_string(line);
        const Vec2 size = canvas.text_size(number);
        const Vec2 middle = view.to_screen(centre_of({line, line}));
        if (line < cells.x)
            canvas.text({middle.x - size.x / 2, corner.y - size.y - 3}, number, colours::kDimInk);
        if (line < cells.y)
            canvas.text({corner.x - size.x - 5, middle.y - size.y / 2}, number, colours::kDimInk);
    }
}

/// The same picture when it lies on floor, but clear where it is floor, so that heat shows from under it.
SharedPicture with_clear_floor(Picture picture) {
    // A pixel that is this much lighter than floor hides all that is under it.
    constexpr int kSolidContrast = 80;
    const auto channels = [](Colour colour) {
        return std::array{red_of(colour), green_of(colour), blue_of(colour)};
    };
    const std::array floor = channels(colours::kFloor);
    const auto cleared = [&](Colour colour) {
        std::array own = channels(colour);
        int alpha = 1;
        for (std::size_t i = 0; i < own.size(); ++i)
            alpha =
                std::max(alpha, 255 * (own[i] - floor[i]) / (own[i] < floor[i] ? -floor[i] : kSolidContrast));
        alpha = std::min(alpha, 255);
        for (std::size_t i = 0; i < own.size(); ++i)
            own[i] = std::clamp(floor[i] + (own[i] - floor[i]) * 255 / alpha, 0, 255);
        return rgba(own[0], own[1], own[2], alpha);
    };
    // Most pixels repeat the one before.
    Colour last = colours::kFloor;
    Colour last_cleared = cleared(last);
    for_each_cell(picture.bounds(), [&](Cell pixel) {
        Colour& colour = picture[pixel];
        if (std::exchange(last, colour) != colour) last_cleared = cleared(colour);
        colour = last_cleared;
    });
    return std::make_shared<const Picture>(std::move(picture));
}

std::string grid_start(int min_width) {
    return fmt::format("<div class=\"grid\" style=\"--least: {}px\">\n", min_width);
}

}  // namespace

ReportPage::ReportPage(std::string_view title, std::string font)
    : title_(escaped_html(title)),
      font_(std::move(font)),
      ruler_(std::make_unique<PictureCanvas>(Cell{1, 1}, 0, font_)) {}

void ReportPage::heading(std::string_view text) {
    body_ += fmt::format("<h2>{}</h2>\n", escaped_html(text));
}

void ReportPage::paragraph(std::string_view text) {
    if (!text.empty()) body_ += fmt::format("<p>{}</p>\n", escaped_html(text));
}

void ReportPage::figures(std::span<const ReportFigure> figures) {
    body_ += grid_start(200);
    for (const ReportFigure& figure : figures) {
        body_ +=
            fmt::format("<figure><figcaption>{}</figcaption><b>{}</b><small>{}</small></figure>\n",
                        escaped_html(figure.title), escaped_html(figure.value), escaped_html(figure.detail));
    }
    body_ += "</div>\n";
}

void ReportPage::table(const std::vector<std::string>& headings,
                       const std::vector<std::vector<std::string>>& rows, std::size_t max_rows) {
    const auto add_row = [this](const std::vector<std::string>& cells, std::string_view tag) {
        body_ += "<tr>";
        for (const std::string& cell : cells)
            body_ += fmt::format("<{0}{2}>{1}</{0}>", tag, escaped_html(cell),
                                 cell.size() <= kMaxShortCell ? R"( class="short")" : "");
        body_ += "</tr>\n";
    };
    body_ += "<div class=\"scroll\"><table>\n";
    add_row(headings, "th");
    for (std::size_t i = 0; i < std::min(rows.size(), max_rows); ++i) add_row(rows[i], "td");
    body_ += "</table></div>\n";
    if (rows.size() > max_rows) paragraph(fmt::format("And {} more.", rows.size() - max_rows));
}

void ReportPage::drawing(std::string_view title, Vec2 size, const std::function<void(Canvas&)>& draw) {
    SvgCanvas canvas(*ruler_, pictures_);
    draw(canvas);
    body_ += fmt::format(
        R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 {1:.0f} {2:.0f}" font-size="{3}" role="img" aria-label="{0}">{4}</svg></figure>)"
        "\n",
        escaped_html(title), size.x, size.y, kSvgFontSize, canvas.elements());
}

void ReportPage::plot_figure(const TitledPlot& plot, double width) {
    const Vec2 size{width, plot_height(*ruler_, plot, width, 1)};
    drawing(plot.title, size, [&](Canvas& canvas) { draw_titled_plot(canvas, {.box = {{}, size}}, plot); });
}

void ReportPage::plots(std::span<const TitledPlot> plots) {
    body_ += grid_start(320);
    for (const TitledPlot& plot : plots) plot_figure(plot, kPagePlotWidth);
    body_ += "</div>\n";
}

void ReportPage::wide_plot(const TitledPlot& plot) {
    plot_figure(plot, 3 * kPagePlotWidth);
}

void ReportPage::maps(const Level& level, const MapArt& art, std::span<const Map> maps) {
    const Vec2 cells = corner_of(level.tiles.size());
    const double zoom = std::min((kPageMapWidth - kAxisRoom.x) / cells.x, kMaxPageMapHeight / cells.y);
    const MapView view{{kAxisRoom, {kPageMapWidth, kAxisRoom.y + cells.y * zoom}}, cells / 2, zoom};

    const MapView fine{{{}, cells * zoom * kMapFineness}, cells / 2, zoom * kMapFineness, kMapFineness};
    PictureCanvas painter(cell_of(fine.screen.max + Vec2{0.99, 0.99}), colours::kVoid, font_);
    TilePainter().draw(painter, fine, level.tiles, art, {WallStyle::Quiet});
    draw_entities(painter, fine, level, art);
    const SharedPicture walls_and_things = with_clear_floor(painter.pixels());

    body_ += grid_start(440);
    for (const Map& map : maps) {
        const double bottom = view.screen.max.y;
        drawing(map.title, {kPageMapWidth, bottom + (map.heat ? kHeatScaleHeight : 0)}, [&](Canvas& canvas) {
            canvas.fill(view.box_of(level.tiles.bounds()), colours::kFloor);
            if (map.heat) draw_heatmap(canvas, view, *map.heat);
            canvas.picture(walls_and_things, view.box_of(level.tiles.bounds()), kUntinted);
            draw_axes(canvas, view, level.tiles.size());
            for (const KeptClear& thing : painter.pending.kept_clear)
                keep_clear(
                    canvas,
                    {view.to_screen(fine.to_map(thing.box.min)), view.to_screen(fine.to_map(thing.box.max))},
                    thing.importance);
            if (map.heat) {
                draw_heat_scale(canvas, {{0, bottom + 6}, {kPageMapWidth, bottom + kHeatScaleHeight}},
                                *map.heat);
            }
            if (map.draw_over) map.draw_over(canvas, view);
            draw_labels(canvas, view);
        });
    }
    body_ += "</div>\n";
}

std::string ReportPage::html() const {
    std::string pictures;
    for (std::size_t i = 0; i < pictures_.size(); ++i) {
        pictures += fmt::format(
            R"(<image id="picture{}" width="1" height="1" preserveAspectRatio="none" href="data:image/png;base64,{}"/>)"
            "\n",
            i, encode_base64(encode_png(*pictures_[i])));
    }
    return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
{2}<svg width="0" height="0" aria-hidden="true"><defs>
{3}</defs></svg>
</body>
</html>
)",
                       title_, kPageStyle, body_, pictures);
}

bool is_report_page(std::string_view bytes) {
    // The first rule of the style sheet, which the reports of every release have.
    return bytes.contains(kPageStyle.substr(0, kPageStyle.find('}')));
}

}  // namespace earshot
