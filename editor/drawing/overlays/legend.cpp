#include "editor/drawing/overlays/legend.h"

#include "editor/drawing/canvas/strokes.h"
#include "editor/drawing/overlays/result_drawing.h"

namespace earshot {
namespace {

constexpr double kLegendWidth = 272;
constexpr double kLegendMargin = 10;
constexpr double kLegendPadding = 10;
constexpr double kKeySize = 11;
constexpr double kKeyIndent = 22;
constexpr Colour kLegendPlate = rgba(20, 23, 29, 232);

enum class LegendDetail : std::uint8_t { All, NoNotes, FindingsOnly };

/// Lays a card out line by line. The same calls measure it and draw it.
class LegendCardPainter {
public:
    LegendCardPainter(Canvas& canvas, double scale, Vec2 corner, bool drawing)
        : canvas_(canvas),
          scale_(scale),
          at_(corner + Vec2{1, 0.8} * kLegendPadding * scale),
          drawing_(drawing),
          width_((kLegendWidth - 2 * kLegendPadding) * scale),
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
    void chart(const LegendChart& chart) {
        const double height = 56 * scale_;
        at_.y += 8 * scale_;
        Vec2 max{1, 1};
        for (const LegendChart::Line& line : chart.lines) {
            for (const Vec2 point : line.points) max = {std::max(max.x, point.x), std::max(max.y, point.y)};
        }
        const auto pixel = [&](double x, double y) {
            return at_ + Vec2{x / max.x * width_, (1 - y / max.y) * height};
        };
        if (drawing_) canvas_.fill({at_, at_ + Vec2{width_, height}}, colours::kFloor);
        std::vector<LegendKey> names;
        for (const LegendChart::Line& line : chart.lines) {
            names.push_back({MarkShape::Line, line.colour, line.name});
            for (std::size_t i = 1; drawing_ && i < line.points.size(); ++i) {
                const Vec2 from = line.points[i - 1];
                const Vec2 to = line.points[i];
                canvas_.line(pixel(from.x, from.y), pixel(to.x, from.y), 1.5 * scale_, line.colour);
                if (to.y != from.y)
                    canvas_.line(pixel(to.x, from.y), pixel(to.x, to.y), 1.5 * scale_, line.colour);
            }
        }
        at_.y += height + 2 * scale_;
        ends(chart.left, colours::kDimInk, chart.right, colours::kDimInk);
        keys(names);
    }
    void keys(std::span<const LegendKey> keys) {
        if (keys.empty()) return;
        at_.y += 5 * scale_;
        double x = 0;
        const LegendKey* line_start = keys.data();  // A line holds two keys at most, in columns.
        for (const LegendKey& key : keys) {
            const double width = kKeyIndent * scale_ + canvas_.text_size(key.text).x;
            if (x > 0 && (x + width > width_ || (&key - 1 != line_start))) {
                x = 0;
                line_start = &key;
                at_.y += line_ + scale_;
            }
            const Colour colour =
                key.shape == MarkShape::Swatch ? blend(colours::kFloor, key.colour) : key.colour;
            const Vec2 centre = at_ + Vec2{x + 8 * scale_, line_ / 2};
            if (drawing_) draw_shape(canvas_, key.shape, centre, colour, kKeySize * scale_, scale_);
            text(x + kKeyIndent * scale_, key.text, colours::kDimInk);
            x = std::max(x + width + 12 * scale_, width_ / 2);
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

double card_height(Canvas& canvas, const LegendCard& card, double scale, LegendDetail detail) {
    return LegendCardPainter(canvas, scale, {}, false).write(card, detail);
}

double legend_height(Canvas& canvas, std::span<const LegendCard> cards, double scale, LegendDetail detail) {
    double height = 1.5 * kLegendMargin * scale;
    for (const LegendCard& card : cards)
        height += card_height(canvas, card, scale, detail) + kLegendMargin * scale / 2;
    return height;
}

}  // namespace

Vec2 measure_legend(Canvas& canvas, std::span<const LegendCard> cards, double scale) {
    if (cards.empty()) return {};
    return {(kLegendWidth + 2 * kLegendMargin) * scale,
            legend_height(canvas, cards, scale, LegendDetail::All)};
}

void draw_legend_cards(Canvas& canvas, const MapView& view, std::span<const LegendCard> cards,
                       std::optional<Vec2> pointer, double max_height) {
    LegendDetail detail = LegendDetail::All;
    for (const LegendDetail less : {LegendDetail::NoNotes, LegendDetail::FindingsOnly}) {
        if (legend_height(canvas, cards, view.scale, detail) > max_height) detail = less;
    }
    const double margin = kLegendMargin * view.scale;
    Vec2 corner{view.screen.min.x + margin,
                view.screen.max.y - legend_height(canvas, cards, view.scale, detail) + margin};
    const double width = kLegendWidth * view.scale;
    if (pointer && pointer->x < corner.x + width + margin && pointer->y > corner.y - margin)
        corner.x = view.screen.max.x - margin - width;
    for (const LegendCard& card : cards) {
        const Vec2 size{width, card_height(canvas, card, view.scale, detail)};
        canvas.fill_rounded({corner, corner + size}, 6 * view.scale, kLegendPlate);
        LegendCardPainter(canvas, view.scale, corner, true).write(card, detail);
        corner.y += size.y + margin / 2;
    }
}

void draw_readout_lines(Canvas& canvas, const MapView& view, Vec2 pixel, const TextLines& lines) {
    if (lines.empty()) return;
    const Vec2 padding = Vec2{8, 5} * view.scale;
    const double line_height = canvas.text_size("Ag").y + view.scale;
    Vec2 size{0, line_height * static_cast<double>(lines.size())};
    for (const std::string& line : lines) size.x = std::max(size.x, canvas.text_size(line).x);
    size = size + padding * 2;

    const Vec2 gap = Vec2{18, 20} * view.scale;
    Vec2 corner = pixel + gap;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (corner.*axis + size.*axis > view.screen.max.*axis)
            corner.*axis = std::max(pixel.*axis - gap.*axis - size.*axis, view.screen.min.*axis);
    }
    canvas.fill_rounded({corner, corner + size}, 5 * view.scale, colours::kPlate);
    for (const std::string& line : lines) {
        canvas.text(corner + padding, line, colours::kInk);
        corner.y += line_height;
    }
}

}  // namespace earshot
