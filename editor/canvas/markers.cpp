#include "editor/canvas/markers.h"

#include "editor/canvas/strokes.h"
#include "editor/tools/picking.h"
#include "runtime/core/maths.h"
#include "runtime/world/terrain.h"

namespace earshot {
namespace {

/// Below this many points a cell, a marker is a dot.
constexpr double kLeastMarkerZoom = 9;
constexpr double kNoteWidth = 5.6;
constexpr std::size_t kMostNoteBytes = 600;

/// A marker's place and size in pixels, and its colours at its alpha.
struct Pen {
    Canvas& canvas;
    Vec2 centre;
    double cell;
    int alpha;

    Colour faded(Colour colour, int share = 255) const { return with_alpha(colour, alpha * share / 255); }
    double radius() const { return cell * kMarkerRadius; }
    double stroke() const { return std::max(1.3, cell / 18); }
};

void draw_nose(const Pen& pen, double theta, Colour colour) {
    const Vec2 ahead = heading(theta) * pen.radius();
    const Vec2 side = right_of(ahead) * 0.56;
    pen.canvas.triangle(pen.centre + ahead * 1.56, pen.centre + ahead * 0.8 + side,
                        pen.centre + ahead * 0.8 - side, pen.faded(colour));
}

void draw_sprite(const Pen& pen, const SharedPicture& picture, Vec2 size) {
    if (picture) {
        draw_fitted(pen.canvas, picture, box_around(pen.centre, size * pen.cell), pen.faded(kUntinted));
    } else {
        pen.canvas.text(pen.centre - pen.canvas.text_size("?") / 2, "?", pen.faded(colours::kError));
    }
}

void draw_start(const Pen& pen, const Marker& marker, Colour colour) {
    const bool solid = marker.kind == EntityKind::Player;
    draw_nose(pen, marker.pose.theta, colour);
    pen.canvas.disc(pen.centre, pen.radius(),
                    pen.faded(solid ? colour : blend(colours::kVoid, with_alpha(colour, 50))));
    if (!solid) pen.canvas.ring(pen.centre, pen.radius(), pen.stroke(), pen.faded(colour));
    const Vec2 ahead = heading(marker.pose.theta) * pen.radius();
    for (const double hand : {-0.5, 0.5}) {
        pen.canvas.triangle(pen.centre + ahead * 0.66, pen.centre - ahead * 0.46 + right_of(ahead) * hand,
                            pen.centre - ahead * 0.16, pen.faded(solid ? colours::kVoid : colour));
    }
}

void draw_enemy_marker(const Pen& pen, const Marker& marker, const SharedPicture& picture, Colour colour) {
    draw_nose(pen, marker.pose.theta, colour);
    pen.canvas.disc(pen.centre, pen.radius(), pen.faded(blend(colours::kInk, with_alpha(colour, 130))));
    draw_sprite(pen, picture, Vec2{2, 2} * kMarkerRadius);
    pen.canvas.ring(pen.centre, pen.radius(), pen.stroke() * 1.2, pen.faded(colour));
    if (!marker.target) return;
    for (const Cell side : kSides) {
        const Vec2 out = (corner_of(side) + right_of(corner_of(side))) * (pen.radius() * 0.707);
        pen.canvas.line(pen.centre + out * 0.9, pen.centre + out * 1.55, pen.stroke() * 1.4,
                        pen.faded(colours::kGold));
    }
    pen.canvas.ring(pen.centre, pen.radius() * 1.24, pen.stroke(), pen.faded(colours::kGold));
}

void draw_secret_marker(const Pen& pen, Cell direction, Colour colour) {
    const Vec2 square{pen.cell, pen.cell};
    const Vec2 way = unit(corner_of(direction)) * pen.cell;
    pen.canvas.fill(box_around(pen.centre, square), pen.faded(colour, 70));
    draw_frame(pen.canvas, box_around(pen.centre, square), pen.stroke(), pen.faded(colour));
    const Box rest = box_around(pen.centre + way * kSecretTravel, square).grown(-pen.stroke());
    const std::array corners{rest.min, Vec2{rest.max.x, rest.min.y}, rest.max, Vec2{rest.min.x, rest.max.y}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        draw_dashed_line(pen.canvas, corners[i], corners[(i + 1) % 4], pen.stroke(), pen.faded(colour, 190));
    draw_arrow(pen.canvas, pen.centre, pen.centre + way * kSecretTravel, pen.stroke() * 1.4,
               pen.faded(colour));
}

void draw_page(const Pen& pen, Vec2 centre, Vec2 size, Colour colour) {
    const Box page = box_around(centre, size * pen.cell);
    pen.canvas.fill_rounded(page.grown(pen.stroke()), pen.stroke() * 2, pen.faded(colours::kVoid, 200));
    pen.canvas.fill_rounded(page, pen.stroke(), pen.faded(colour));
    for (const double line : {-0.24, 0.0, 0.24}) {
        const Vec2 middle = centre + Vec2{0, line * page.size().y};
        const Vec2 half{page.size().x * 0.3, 0};
        pen.canvas.line(middle - half, middle + half, pen.stroke() * 0.7, pen.faded(colours::kVoid, 200));
    }
}

void draw_shape_of(const Pen& pen, const Marker& marker, const MapArt& art) {
    const Colour colour = colours::of(marker.kind);
    switch (marker.kind) {
    case EntityKind::Player:
    case EntityKind::Spawn: draw_start(pen, marker, colour); break;
    case EntityKind::Enemy:
        draw_enemy_marker(pen, marker, art.badge(marker.kind, marker.type), colour);
        break;
    case EntityKind::Pickup:
        pen.canvas.fill_rounded(box_around(pen.centre, Vec2{0.84, 0.84} * pen.cell), pen.cell * 0.18,
                                pen.faded(colour, 96));
        draw_sprite(pen, art.thing(marker.kind, marker.type), {0.76, 0.62});
        break;
    case EntityKind::Lamp:
        pen.canvas.disc(pen.centre, pen.radius(), pen.faded(colour, 34));
        pen.canvas.disc(pen.centre, pen.radius() * 0.7, pen.faded(colour, 56));
        draw_sprite(pen, art.badge(marker.kind, marker.type), {0.7, 0.7});
        break;
    case EntityKind::Secret: draw_secret_marker(pen, marker.direction, colour); break;
    case EntityKind::Intel:
        draw_page(pen, pen.centre + unit(corner_of(marker.direction)) * (pen.cell * 0.36), {0.42, 0.52},
                  colour);
        break;
    case EntityKind::Note:
        pen.canvas.triangle(pen.centre + Vec2{0, 0.46} * pen.cell, pen.centre + Vec2{-0.18, 0.1} * pen.cell,
                            pen.centre + Vec2{0.18, 0.1} * pen.cell, pen.faded(colour));
        draw_page(pen, pen.centre - Vec2{0, 0.06} * pen.cell, {0.6, 0.46}, colour);
        break;
    }
}

}  // namespace

Marker marker_of(const Entity& entity, int alpha) {
    return {entity.kind(), entity.type, entity.pose(), entity.direction, entity.target, alpha};
}

void draw_marker(Canvas& canvas, const MapView& view, const Marker& marker, const MapArt& art) {
    const Vec2 centre = view.to_screen(marker.pose.at);
    if (!view.screen.grown(view.zoom * (marker.kind == EntityKind::Secret ? kSecretTravel + 1 : 1))
             .contains(centre))
        return;
    const bool is_start = marker.kind == EntityKind::Player;
    if (view.zoom < kLeastMarkerZoom * view.scale && !is_start) {
        const double side = std::max(view.zoom * 0.7, 1.5);
        canvas.fill(box_around(centre, {side, side}), with_alpha(colours::of(marker.kind), marker.alpha));
        return;
    }
    draw_shape_of({canvas, centre, std::max(view.zoom, is_start ? 12 * view.scale : 0), marker.alpha}, marker,
                  art);
}

void draw_marker_icon(Canvas& canvas, Box box, const Entity& entity, const MapArt& art) {
    if (const SharedPicture picture = art.thing(entity.kind(), entity.type)) {
        draw_fitted(canvas, picture, box);
        return;
    }
    const double side = box.size().x;
    const Marker marker{entity.kind(), {}, {}, {1, 0}};
    switch (entity.kind()) {
    case EntityKind::Secret:
        draw_shape_of({canvas, box.centre() - Vec2{side / 3, 0}, side / 3, 255}, marker, art);
        break;
    case EntityKind::Intel:
        draw_page({canvas, {}, side * 1.3, 255}, box.centre(), {0.42, 0.52}, colours::of(entity.kind()));
        break;
    case EntityKind::Note: draw_shape_of({canvas, box.centre(), side, 255}, marker, art); break;
    default: draw_shape_of({canvas, box.centre(), side * 0.76, 255}, marker, art);
    }
}

void draw_view_cone(Canvas& canvas, const MapView& view, Pose pose, Colour colour) {
    const Vec2 eye = view.to_screen(pose.at);
    const double reach = std::max(2.4 * view.zoom, 36 * view.scale);
    canvas.triangle(eye, eye + heading(pose.theta - radians(30)) * reach,
                    eye + heading(pose.theta + radians(30)) * reach, with_alpha(colour, 46));
}

void draw_note_text(Canvas& canvas, const MapView& view, const Entity& note) {
    const Vec2 anchor = view.to_screen(note.at + Vec2{0, 0.5});
    if (view.zoom < 14 * view.scale || note.text.empty() ||
        !view.screen.grown(view.zoom * kNoteWidth).contains(anchor))
        return;
    const double width = std::clamp(kNoteWidth * view.zoom, 110 * view.scale, 260 * view.scale);
    const std::vector<std::string> lines =
        wrap_text(canvas, std::string_view(note.text).substr(0, kMostNoteBytes), width);
    const double height = canvas.text_size(" ").y;
    Vec2 size{0, height * static_cast<double>(lines.size())};
    for (const std::string& line : lines) size.x = std::max(size.x, canvas.text_size(line).x);

    const double margin = 6 * view.scale;
    const Vec2 corner = anchor + Vec2{-size.x / 2, margin};
    const Box plate = Box{corner, corner + size}.grown(margin);
    canvas.fill_rounded(plate.grown(1), margin, with_alpha(colours::of(EntityKind::Note), 120));
    canvas.fill_rounded(plate, margin, rgba(30, 27, 22, 240));
    for (std::size_t i = 0; i < lines.size(); ++i)
        canvas.text(corner + Vec2{0, height * static_cast<double>(i)}, lines[i], rgba(250, 236, 208));
}

}  // namespace earshot
