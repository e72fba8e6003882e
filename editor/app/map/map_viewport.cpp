#include "editor/app/map/map_viewport.h"

#include <utility>

#include "editor/app/map/free_camera.h"
#include "editor/drawing/canvas/map_rulers.h"
#include "editor/drawing/canvas/tool_painter.h"
#include "editor/drawing/view3d/scene_3d.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// A place has the same pixel wherever the camera is, so a pointer stays put while that moves.
MapView ground_view_around(Vec2 camera) {
    constexpr double kZoom = 64;
    constexpr double kScale = 1.25;
    const Vec2 centre = corner_of(cell_of(camera));
    return {Box{centre * kZoom, centre * kZoom}.grown(kSceneReach * kZoom), centre, kZoom, kScale, true};
}

}  // namespace

MapViewport::MapViewport(Workspace& workspace) : workspace_(workspace) {
    workspace.gestures_ending.connect([this] {
        if (pointer.drag != MapDrag::Pan) pointer.drag = MapDrag::None;
        pointer.menu_open = false;
    });
    workspace.mode_changed.connect([this](Mode left) {
        const Mode mode = workspace_.mode();
        if (captures_input(mode) || (is_play(mode) && !is_play(left))) pointer = {};
    });
}

const MapCamera& MapViewport::camera() const {
    const Tab& tab = workspace_.tab();
    return is_play(workspace_.mode()) ? tab.play_camera : tab.edit_camera;
}

MapCamera& MapViewport::camera() {
    Tab& tab = workspace_.tab();
    return is_play(workspace_.mode()) ? tab.play_camera : tab.edit_camera;
}

std::optional<Pointer> MapViewport::pointer_on_map() const {
    if (!workspace_.has_tab() || !pointer.pixel) return std::nullopt;
    Pointer on_map{view().to_map(*pointer.pixel), pointer.modifiers.shift, pointer.modifiers.control,
                   pointer.on_wall};
    if (shows_rulers())
        on_map.map_ruler = map_ruler_at(view(), workspace_.tab().level().tiles.size(), *pointer.pixel);
    return on_map;
}

void MapViewport::set_screen(Box screen, double scale) {
    screen_ = screen;
    scale_ = scale;
}

bool MapViewport::update(Cell map_size) {
    ground_view_ = ground_view_around(workspace_.tab().preview_pose.at);
    if (screen_ == Box() || in_3d()) return false;
    MapView& shown = camera().view;
    // What is on screen stays put when a panel comes, goes or is resized.
    const bool stays = !camera().fits || pointer.drag == MapDrag::Stroke;
    if (const double before = std::exchange(shown.scale, scale_); before != scale_) {
        // The map grows with the rest, about its middle, when the window moves to a denser screen.
        shown.zoom = std::clamp(shown.zoom * scale_ / before, MapView::kMinZoom, MapView::kMaxZoom);
    } else if (stays && shown.screen != Box()) {
        shown.centre = shown.to_map(screen_.centre());
    }
    shown.screen = screen_;
    // Fitting under a stroke would pull the map from under the pointer.
    if (stays || pointer.drag == MapDrag::Marker) return false;
    shown.screen.max.y -= reserved_below;
    workspace_.tab().overlays.fit(shown, map_size);
    shown.centre = shown.to_map(screen_.centre());
    shown.screen = screen_;
    return true;
}

void MapViewport::look_at(Vec2 at, double zoom_points) {
    camera().view.centre = at;
    camera().view.zoom = zoom_points * scale_;
    camera().view.scale = scale_;
}

void MapViewport::stop_fitting() {
    camera().fits = false;
    // The map cannot be lost off screen.
    Vec2& centre = camera().view.centre;
    const Vec2 size = corner_of(workspace_.tab().level().tiles.size());
    centre = {std::clamp(centre.x, 0.0, size.x), std::clamp(centre.y, 0.0, size.y)};
}

void MapViewport::zoom(double factor) {
    camera().view.zoom_at(pointer.pixel.value_or(view().screen.centre()), factor);
    stop_fitting();
}

void MapViewport::pan(Vec2 pixels) {
    camera().view.pan(pixels);
    stop_fitting();
}

Scroll MapViewport::interpret_scroll(const InputEvent& event) {
    const Scrolling preference = workspace_.preferences.scrolling;
    const bool was_touchpad = scroll_reader.is_touchpad();
    const Scroll scrolled = scroll_reader.read(event, preference);
    if (preference == Scrolling::Auto && !was_touchpad && scroll_reader.is_touchpad())
        workspace_.dialogs.notify("Your touchpad pans. Hold Ctrl to zoom. Preferences can change this.");
    return scrolled;
}

void MapViewport::scroll(const InputEvent& event) {
    constexpr double kZoomPerNotch = 1.2;
    constexpr double kPanPointsPerNotch = 32;
    const Scroll scrolled = interpret_scroll(event);
    if (scrolled.zoom != 0) zoom(std::pow(kZoomPerNotch, scrolled.zoom));
    if (scrolled.pan != Vec2()) pan(scrolled.pan * (kPanPointsPerNotch * scale_));
}

Cell MapViewport::step_on_map(Cell on_screen) const {
    if (!in_3d()) return on_screen;
    // Up the screen is ahead.
    const Vec2 way = rotated(right_of(corner_of(on_screen)), workspace_.tab().preview_pose.theta);
    return std::ranges::max(kSides, {}, [way](Cell side) { return dot(corner_of(side), way); });
}

void MapViewport::centre_on(Vec2 at) {
    if (in_3d()) {
        Tab& tab = workspace_.tab();
        tab.set_eye(looking_at(at, tab.preview_pose.theta, tab.level().tiles.size()));
        return;
    }
    look_at(at, std::max(view().zoom / view().scale, kWorkingZoom));
    stop_fitting();
}

void MapViewport::reveal(Vec2 at) {
    if (in_3d() || (view().screen != Box() && !view().screen.contains(view().to_screen(at)))) centre_on(at);
}

void MapViewport::follow_origin() {
    Tab& tab = workspace_.tab();
    const Cell shift = tab.document.origin() - std::exchange(tab.viewed_origin, tab.document.origin());
    if (shift == Cell()) return;
    for (Vec2* at : {&tab.edit_camera.view.centre, &tab.play_camera.view.centre, &tab.preview_pose.at})
        *at = *at + corner_of(shift);
    tab.overlays.shift(shift);
    if (tab.pointed_cell) tab.pointed_cell = *tab.pointed_cell + shift;
}

void MapViewport::note_pointed_cell() {
    // A pointer at rest keeps its cell, though the map is fitted anew under it.
    if (!pointer.pixel || std::exchange(noted_pixel_, *pointer.pixel) == *pointer.pixel) return;
    Tab& tab = workspace_.tab();
    if (const Cell cell = pointer_on_map()->cell(); tab.level().tiles.contains(cell)) tab.pointed_cell = cell;
}

bool MapViewport::shows_rulers() const {
    return workspace_.mode() == Mode::Edit && !in_3d();
}

bool MapViewport::shows_preview_camera() const {
    return workspace_.mode() == Mode::Edit && !in_3d() && workspace_.is_in_front("preview");
}

MapDrag MapViewport::handle_at(Vec2 pixel) const {
    constexpr double kCameraGrabPoints = 8;
    constexpr double kGripGrabPoints = 6;
    const Tab& tab = std::as_const(workspace_).tab();
    if (tab.overlays.probe_at(view(), pixel)) return MapDrag::Probe;
    if (!shows_preview_camera()) return MapDrag::None;
    if (distance(pixel, view().to_screen(tab.preview_pose.at)) <= kCameraGrabPoints * scale_)
        return MapDrag::Camera;
    return distance(pixel, camera_handle(view(), tab.preview_pose)) <= kGripGrabPoints * scale_
               ? MapDrag::CameraTurn
               : MapDrag::None;
}

}  // namespace earshot
