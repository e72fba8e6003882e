#include "editor/drawing/overlays/legend.h"

#include "editor/drawing/canvas/plots.h"
#include "editor/drawing/canvas/strokes.h"
#include "editor/drawing/overlays/result_drawing.h"

namespace earshot {
namespace {

// In points.
constexpr double kLegendWidth = 272;
constexpr double kMinLegendWidth = 204;
constexpr double kStripHeight = 104;      ///< Kept for each card, where the legend lies under the map.
constexpr double kChartStripHeight = 48;  ///< Kept there besides, for a chart.
constexpr double kMaxStripWidth = 760;
constexpr double kChartHeight = 30;
constexpr double kLegendMargin = 8;
constexpr double kLegendPadding = 10;
constexpr double kKeySize = 11;
constexpr double kKeyIndent = 22;
constexpr Colour kLegendPlate = rgba(24, 27, 34, 240);
/// The map gives up no more of its size than this to make room for the legend.
constexpr double kMinZoomShare = 0.6;

enum class LegendDetail : std::uint8_t { All, NoNotes, FindingsOnly };

/// Lays a card out line by line. The same calls measure it and draw it.
class LegendCardPainter {
public:
    LegendCardPainter(Canvas& canvas, double scale, Vec2 corner, double width, bool drawing)
        : canvas_(canvas),
          scale_(scale),
          at_(corner + Vec2{1, 0.8} * kLegendPadding * scale),
          drawing_(drawing),
          width_(width - 2 * kLegendPadding * scale),
          line_(canvas.text_size("Ag").y + scale) {}

    /// Returns the card's bottom.
    double write(const LegendCard& card, LegendDetail detail) {
        ends(card.title, colours::kAccent, card.stale ? "updating…" : "", colours::kWarning);
        for (const std::string& finding : card.findings) paragraph(finding, colours::kInk);
        if (card.result && detail == LegendDetail::All) {
            for (const std::string& note : card.result->notes) paragraph(note, colours::kDimInk);
        }
        if (card.result && detail != LegendDetail::FindingsOnly) {
            if (card.result->ramp) ramp(*card.result->ramp);
            keys(card.result->keys);
            if (card.result->chart) chart(*card.result->chart);
        }
        return at_.y + 0.8 * kLegendPadding * scale_;
    }

private:
    void text(double x, std::string_view words, Colour colour) {
        if (drawing_) canvas_.text({at_.x + x, at_.y}, words, colour);
    }
    void ends(std::string_view left, Colour left_colour, std::string_view right, Colour right_colour) {
        text(0, left, left_colour);
        text(width_ - canvas_.text_size(right).x, right, right_colour);
        at_.y += line_;
    }
    void paragraph(std::string_view words, Colour colour) {
        at_.y += 2 * scale_;
        for (const std::string& line : wrap_text(canvas_, words, width_)) ends(line, colour, "", 0);
    }
    void ramp(const LegendRamp& ramp) {
        constexpr int kBands = 42;
        at_.y += 6 * scale_;
        for (int band = 0; drawing_ && band < kBands; ++band) {
            const double share = band / (kBands - 1.0);
            const Colour colour = palette::shade(ramp.gradient, ramp.falls ? 1 - share : share);
            canvas_.fill({{std::round(at_.x + width_ * band / kBands), at_.y},
                          {std::round(at_.x + width_ * (band + 1) / kBands), at_.y + 8 * scale_}},
                         blend(colours::kFloor, colour));
        }
        at_.y += 10 * scale_;
        ends(ramp.left, colours::kDimInk, ramp.right, colours::kDimInk);
    }
    /// Side by side where there is room.
    void chart(const LegendChart& chart) {
        const bool in_row = width_ > 2 * kLegendWidth * scale_;
        const double gap = 16 * scale_;
        const double width = in_row ? (width_ + gap) / static_cast<double>(chart.lines.size()) - gap : width_;
        double x = 0;
        for (const LegendChart::Line& line : chart.lines) {
            if (x == 0) at_.y += 7 * scale_;
            text(x, line.name, line.colour);
            const Vec2 corner = at_ + Vec2{x, line_ + scale_};
            if (drawing_) draw_totals({corner, corner + Vec2{width, kChartHeight * scale_}}, line);
            x = in_row && &line != &chart.lines.back() ? x + width + gap : 0;
            if (x == 0) at_.y += line_ + kChartHeight * scale_;
        }
        if (in_row) return;
        text(0, chart.left, colours::kDimInk);
        text(width_ - axis_width() - canvas_.text_size(chart.right).x, chart.right, colours::kDimInk);
        at_.y += line_;
    }
    double axis_width() { return canvas_.text_size("00000").x + 4 * scale_; }
    void draw_totals(Box box, const LegendChart::Line& line) {
        Vec2 max;
        for (const Vec2 point : line.points) max = {std::max(max.x, point.x), std::max(max.y, point.y)};
        box.max.x -= axis_width();
        canvas_.fill(box, colours::kFloor);
        const double axis = box.max.x + 4 * scale_;
        if (max.y > 0)
            canvas_.text({axis, box.min.y - 2 * scale_}, plot_number(std::round(max.y)), colours::kInk);
        canvas_.text({axis, box.max.y - line_ + 3 * scale_}, "0", colours::kDimInk);
        const auto pixel = [&](Vec2 point) {
            return Vec2{std::round(box.min.x + point.x / std::max(max.x, 1.0) * box.size().x),
                        std::round(box.max.y - point.y / std::max(max.y, 1.0) * box.size().y)};
        };
        for (std::size_t i = 0; i < line.points.size(); ++i) {
            const Vec2 from = pixel(line.points[i]);
            const Vec2 to = i + 1 < line.points.size() ? pixel(line.points[i + 1]) : Vec2{box.max.x, from.y};
            canvas_.fill({from, {to.x, box.max.y}}, with_alpha(line.colour, 56));
            canvas_.line(from, {to.x, from.y}, 1.5 * scale_, line.colour);
            if (to.y != from.y) canvas_.line({to.x, from.y}, to, 1.5 * scale_, line.colour);
        }
    }
    /// In columns.
    void keys(std::span<const LegendKey> keys) {
        if (keys.empty()) return;
        at_.y += 5 * scale_;
        const double column = width_ / std::max(2.0, std::floor(width_ / (110 * scale_)));
        double x = 0;
        for (const LegendKey& key : keys) {
            const double indent = kKeyIndent * scale_;
            if (x > 0 && x + indent + canvas_.text_size(key.text).x > width_) {
                x = 0;
                at_.y += line_ + scale_;
            }
            const Colour colour =
                key.shape == MarkShape::Swatch ? blend(colours::kFloor, key.colour) : key.colour;
            const Vec2 centre = at_ + Vec2{x + 8 * scale_, line_ / 2};
            if (drawing_) draw_shape(canvas_, key.shape, centre, colour, kKeySize * scale_, scale_);
            const std::vector<std::string> lines = wrap_text(canvas_, key.text, width_ - indent);
            for (const std::string& line : lines) {
                if (&line != lines.data()) at_.y += line_;
                text(x + indent, line, colours::kDimInk);
            }
            x = std::ceil((x + indent + canvas_.text_size(key.text).x + 6 * scale_) / column) * column;
        }
        at_.y += line_;
    }

    Canvas& canvas_;
    double scale_;
    Vec2 at_;
    bool drawing_;
    double width_;
    double line_;
};

/// Draws the cards one under another from `corner`, or only measures them. Returns their height.
double write_cards(Canvas& canvas, std::span<const LegendCard> cards, double scale, LegendDetail detail,
                   double width, std::optional<Vec2> corner = {}) {
    const double gap = kLegendMargin * scale / 2;
    double top = 0;
    for (const LegendCard& card : cards) {
        const double height = LegendCardPainter(canvas, scale, {}, width, false).write(card, detail);
        if (corner) {
            const Box box{*corner + Vec2{0, top}, *corner + Vec2{width, top + height}};
            canvas.fill_rounded(box, 6 * scale, kLegendPlate);
            keep_clear(canvas, box, Importance::Text);
            LegendCardPainter(canvas, scale, box.min, width, true).write(card, detail);
        }
        top += height + gap;
    }
    return top - gap;
}

/// The view without the rulers along its top and its left, which lie in a fit's margin.
Box screen_for_legend(const MapView& view) {
    return {view.screen.min + Vec2{1, 1} * (MapView::kFitMargin - kLegendMargin) * view.scale,
            view.screen.max};
}

/// A part of the view beside the level that has room for the legend, without its margins.
std::optional<Box> room_beside(const MapView& view, Box level) {
    const double margin = kLegendMargin * view.scale;
    const Box screen = screen_for_legend(view);
    const Box seen{screen.nearest(level.min), screen.nearest(level.max)};
    const auto wide_enough = [&](Box box) { return box.size().x + 1 >= kMinLegendWidth * view.scale; };
    if (const Box left = Box{screen.min, {seen.min.x, screen.max.y}}.grown(-margin); wide_enough(left))
        return Box{left.min, left.nearest({left.min.x + kLegendWidth * view.scale, left.max.y})};
    if (const Box right = Box{{seen.max.x, screen.min.y}, screen.max}.grown(-margin); wide_enough(right))
        return Box{right.nearest({right.max.x - kLegendWidth * view.scale, right.min.y}), right.max};
    for (const Box strip :
         {Box{{screen.min.x, seen.max.y}, screen.max}, Box{screen.min, {screen.max.x, seen.min.y}}}) {
        const Box inner = strip.grown(-margin);
        if (inner.size().y + 1 >= kStripHeight * view.scale)
            return Box{inner.min, inner.nearest({inner.min.x + kMaxStripWidth * view.scale, inner.max.y})};
    }
    return std::nullopt;
}

}  // namespace

Vec2 measure_legend(Canvas& canvas, std::span<const LegendCard> cards, double scale) {
    if (cards.empty()) return {};
    const double width = kLegendWidth * scale;
    return Vec2{width, write_cards(canvas, cards, scale, LegendDetail::All, width)} +
           Vec2{2, 2} * kLegendMargin * scale;
}

void fit_beside_legend(MapView& view, CellRect cells, int cards, bool has_chart) {
    view.fit(cells);
    if (cards == 0) return;
    const double column = (MapView::kFitMargin + kMinLegendWidth + kLegendMargin) * view.scale;
    const double strip =
        (kStripHeight * cards + (has_chart ? kChartStripHeight : 0) + 2 * kLegendMargin) * view.scale;
    // A fit leaves a margin of its own, which may lie under the legend's.
    const double shared = MapView::kFitMargin * view.scale;
    MapView beside = view;
    beside.screen.min.x += column - shared;
    beside.fit(cells);
    MapView above = view;
    above.screen.max.y -= strip - shared;
    above.fit(cells);
    const double zoom = std::max(beside.zoom, above.zoom);
    if (zoom < view.zoom * kMinZoomShare) return;

    view.zoom = zoom;
    const Box level = view.box_of(cells);
    view.pan(beside.zoom >= above.zoom ? Vec2{std::max(0.0, view.screen.min.x + column - level.min.x), 0}
                                       : Vec2{0, std::min(0.0, view.screen.max.y - strip - level.max.y)});
}

void draw_legend_cards(Canvas& canvas, const MapView& view, std::span<const LegendCard> cards, Box level,
                       std::optional<Vec2> pointer) {
    if (cards.empty()) return;
    const std::optional<Box> beside = room_beside(view, level);
    const Box screen = screen_for_legend(view).grown(-kLegendMargin * view.scale);
    const Box room =
        beside.value_or(Box{{screen.min.x, screen.centre().y},
                            screen.nearest({screen.min.x + kLegendWidth * view.scale, screen.max.y})});
    const double width = room.size().x;
    LegendDetail detail = LegendDetail::All;
    for (const LegendDetail less : {LegendDetail::NoNotes, LegendDetail::FindingsOnly}) {
        if (write_cards(canvas, cards, view.scale, detail, width) > room.size().y) detail = less;
    }
    const double height = write_cards(canvas, cards, view.scale, detail, width);
    Vec2 corner{room.min.x, std::max(screen.min.y, room.max.y - height)};
    if (!beside && pointer && Box{corner, room.max}.grown(2 * kLegendMargin * view.scale).contains(*pointer))
        corner.x = screen.max.x - width;
    write_cards(canvas, cards, view.scale, detail, width, corner);
}

}  // namespace earshot
