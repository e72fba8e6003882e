#include "runtime/render/paint.h"

#include "runtime/render/pixel_loops.h"

namespace earshot {

void paint_rect(Picture& target, CellRect rect, Colour colour) {
    rect = intersection(rect, target.bounds());
    if (!rect.empty() && alpha_of(colour) != 0) cover_pixels(target, rect, colour);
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
            target[pixel] = blend_over(target[pixel], colour);
        }
    });
}

void paint_picture(Picture& target, const Picture& source, ScreenBox box, bool mirrored, Colour tint) {
    const Stretch stretch(&source, box, target.size(), mirrored, tint);
    const CellRect rect = stretch.rect;
    if (rect.empty()) return;
    for (int y = rect.begin.y; y < rect.end.y; y += kBandRows)
        paint_stretch_part(target, {{rect.begin.x, y}, {rect.end.x, std::min(y + kBandRows, rect.end.y)}},
                           stretch);
}

}  // namespace earshot
