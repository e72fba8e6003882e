#include "runtime/render/paint.h"

#include <cstdint>

namespace earshot {
namespace {

CellRect pixels_of(ScreenBox box, Cell size) {
    return {{first_pixel_from(box.left, size.x), first_pixel_from(box.top, size.y)},
            {first_pixel_from(box.left + box.width, size.x), first_pixel_from(box.top + box.height, size.y)}};
}

/// Steps through the texels under a run of pixels, in 32.32 fixed point.
class TexelWalk {
public:
    TexelWalk(int texels, double edge, double span, int first_pixel, bool backwards = false)
        : last_(texels - 1) {
        constexpr double kOne = 0x1p32;
        const double start = std::clamp((first_pixel + 0.5 - edge) / span, 0.0, 1.0);
        at_ = static_cast<std::int64_t>((backwards ? 1 - start : start) * texels * kOne);
        step_ = static_cast<std::int64_t>(std::min(1 / span, 1.0) * texels * (backwards ? -kOne : kOne));
    }

    int next() {
        const auto texel = static_cast<int>(at_ >> 32U);
        at_ += step_;
        return std::clamp(texel, 0, last_);
    }

private:
    int last_;
    std::int64_t at_ = 0;
    std::int64_t step_ = 0;
};

}  // namespace

void paint_rect(Picture& target, CellRect rect, Colour colour) {
    rect = intersection(rect, target.bounds());
    if (rect.empty() || alpha_of(colour) == 0) return;
    for (int y = rect.begin.y; y < rect.end.y; ++y) {
        const std::span<Colour> row(&target[{rect.begin.x, y}], rect.size().x);
        if (alpha_of(colour) == 255) {
            std::ranges::fill(row, colour);
        } else {
            for (Colour& pixel : row) pixel = laid_over(pixel, colour);
        }
    }
}

void paint_outline(Picture& target, CellRect rect, int thickness, Colour colour) {
    const Cell inner_begin = rect.begin + Cell{thickness, thickness};
    const Cell inner_end = rect.end - Cell{thickness, thickness};
    paint_rect(target, {rect.begin, {rect.end.x, inner_begin.y}}, colour);
    paint_rect(target, {{rect.begin.x, inner_end.y}, rect.end}, colour);
    paint_rect(target, {{rect.begin.x, inner_begin.y}, {inner_begin.x, inner_end.y}}, colour);
    paint_rect(target, {{inner_end.x, inner_begin.y}, {rect.end.x, inner_end.y}}, colour);
}

void paint_triangle(Picture& target, Vec2 a, Vec2 b, Vec2 c, Colour colour) {
    const Vec2 low{std::min({a.x, b.x, c.x}), std::min({a.y, b.y, c.y})};
    const Vec2 high{std::max({a.x, b.x, c.x}), std::max({a.y, b.y, c.y})};
    for_each_cell(pixels_of({low.x, low.y, high.x - low.x, high.y - low.y}, target.size()), [&](Cell pixel) {
        const Vec2 p = centre_of(pixel);
        const auto left_of = [p](Vec2 from, Vec2 to) {
            return (to.x - from.x) * (p.y - from.y) < (to.y - from.y) * (p.x - from.x);
        };
        if (left_of(a, b) == left_of(b, c) && left_of(b, c) == left_of(c, a)) {
            target[pixel] = laid_over(target[pixel], colour);
        }
    });
}

void paint_picture(Picture& target, const Picture& source, ScreenBox box, bool mirrored, Colour tint) {
    const CellRect rect = pixels_of(box, target.size());
    if (rect.empty()) return;
    TexelWalk rows(source.size().y, box.top, box.height, rect.begin.y);
    const TexelWalk first_columns(source.size().x, box.left, box.width, rect.begin.x, mirrored);
    for (int y = rect.begin.y; y < rect.end.y; ++y) {
        const Colour* texels = &source[{0, rows.next()}];
        TexelWalk columns = first_columns;
        for (Colour& pixel : std::span(&target[{rect.begin.x, y}], rect.size().x)) {
            const Colour texel = texels[columns.next()];
            if (alpha_of(texel) != 0) pixel = laid_over(pixel, tint == kNoTint ? texel : tinted(texel, tint));
        }
    }
}

void paint_column(Picture& target, const Picture& source, int column, ScreenBox box, Colour tint) {
    const CellRect rect = pixels_of(box, target.size());
    if (rect.empty()) return;
    TexelWalk rows(source.size().y, box.top, box.height, rect.begin.y);
    const Colour* texels = &source[{column, 0}];
    const std::ptrdiff_t texel_stride = source.size().x;
    Colour* pixels = &target[rect.begin];
    const std::ptrdiff_t stride = target.size().x;
    const Cell size = rect.size();
    for (int y = 0; y < size.y; ++y) {
        Colour texel = texels[rows.next() * texel_stride];
        if (tint != kNoTint) texel = tinted(texel, tint);
        Colour* row = pixels + y * stride;
        for (int x = 0; x < size.x; ++x) row[x] = laid_over(row[x], texel);
    }
}

}  // namespace earshot
