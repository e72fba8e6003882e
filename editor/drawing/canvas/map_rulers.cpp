#include "editor/drawing/canvas/map_rulers.h"

#include <string>

#include "editor/document/tools/map_lines.h"
#include "editor/drawing/canvas/colours.h"

namespace earshot {
namespace {

// In points.
constexpr double kRulerThickness = 18;
static_assert(kRulerThickness < MapView::kFitMargin, "a ruler must not cover a map that is fitted");
constexpr double kMinRulerLabelGap = 26;
constexpr double kMinSpaceBetweenLabels = 8;

/// The ruler's part beside those cells.
Box ruler_box(const MapView& view, Axis axis, CellRect cells) {
    const Box map = view.box_of(cells);
    const Box& screen = view.screen;
    const Vec2 corner = screen.min + Vec2{1, 1} * std::round(kRulerThickness * view.scale);
    if (axis == Axis::X)
        return {{std::max(map.min.x, corner.x), screen.min.y}, {std::min(map.max.x, screen.max.x), corner.y}};
    return {{screen.min.x, std::max(map.min.y, corner.y)}, {corner.x, std::min(map.max.y, screen.max.y)}};
}

bool has_area(Box box) {
    return box.size().x > 0 && box.size().y > 0;
}

/// 1, 2, 5, 10, 20…
int lines_between_labels(const MapView& view, double label_width) {
    const double gap =
        std::max(kMinRulerLabelGap * view.scale, label_width + kMinSpaceBetweenLabels * view.scale);
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (step * view.zoom >= gap) return step;
        }
    }
}

void draw_map_ruler(Canvas& canvas, const MapView& view, Cell map_size, Axis axis,
                    std::optional<Vec2> pointer) {
    const Box whole = ruler_box(view, axis, {{}, map_size});
    if (!has_area(whole)) return;
    keep_clear(canvas, whole, Importance::Text);
    const bool pointed = pointer && whole.contains(*pointer);
    canvas.fill(whole, pointed ? colours::kFloor : with_alpha(colours::kFloor, 200));
    const auto box_of_line = [&](int index) {
        return ruler_box(view, axis, cells_of_lines(map_size, axis, index, 1));
    };
    if (const int index = pointer ? line_index(cell_of(view.to_map(*pointer)), axis) : -1;
        index >= 0 && index < line_index(map_size, axis) && has_area(box_of_line(index)))
        canvas.fill(box_of_line(index), with_alpha(colours::kAccent, pointed ? 150 : 60));

    const CellRect visible = intersection(view.visible_cells(), {{}, map_size});
    const int step =
        lines_between_labels(view, canvas.text_size(std::to_string(std::max(map_size.x, map_size.y) - 1)).x);
    const int first = (line_index(visible.begin, axis) + step - 1) / step * step;
    for (int index = first; index < line_index(visible.end, axis); index += step) {
        const Box box = box_of_line(index);
        const std::string number = std::to_string(index);
        const Box text = box_around(box.centre(), canvas.text_size(number));
        // A line may be thinner than a pixel.
        if (box.size().x < 0 || box.size().y < 0) continue;
        // A row's number may be wider than its ruler.
        const Vec2 corner{std::max(text.min.x, view.screen.min.x), text.min.y};
        canvas.text(corner_of(cell_of(corner)), number, colours::kDimInk);
    }
}

}  // namespace

std::optional<Axis> map_ruler_at(const MapView& view, Cell map_size, Vec2 pixel) {
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const int index = line_index(cell_of(view.to_map(pixel)), axis);
        if (ruler_box(view, axis, {{}, map_size}).contains(pixel) && index >= 0 &&
            index < line_index(map_size, axis))
            return axis;
    }
    return std::nullopt;
}

void draw_map_rulers(Canvas& canvas, const MapView& view, Cell map_size, std::optional<Vec2> pointer_pixel) {
    for (const Axis axis : {Axis::X, Axis::Y}) draw_map_ruler(canvas, view, map_size, axis, pointer_pixel);
}

}  // namespace earshot
