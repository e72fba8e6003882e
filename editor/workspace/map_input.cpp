#include "editor/workspace/map_input.h"

#include "editor/tools/picking.h"
#include "editor/tools/thing_tools.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/play_map.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/playtesting.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr double kZoomPerNotch = 1.2;
constexpr double kPinGrabPoints = 8;
/// In points a cell.
constexpr double kWorkingZoom = 18;
constexpr double kCloseZoom = 44;

void hold_view(Workspace& workspace) {
    (workspace.play ? workspace.play->follow_player : workspace.tab->fit_view) = false;
    // The map cannot be lost off screen.
    Vec2& centre = map_view(workspace).centre;
    const Vec2 size = corner_of(workspace.tab->level().tiles.size());
    centre = {std::clamp(centre.x, 0.0, size.x), std::clamp(centre.y, 0.0, size.y)};
}

MapDrag grab_pin(Workspace& workspace, Vec2 pixel) {
    Tab& tab = *workspace.tab;
    const MapView& view = map_view(workspace);
    if (const auto probe = tab.overlays.probe_at(view, pixel)) {
        workspace.pointer.probe = *probe;
        return MapDrag::Probe;
    }
    if (!shows_camera(workspace)) return MapDrag::None;
    if (distance(pixel, view.to_screen(tab.camera.pose.at)) <= kPinGrabPoints * view.scale)
        return MapDrag::Camera;
    return distance(pixel, camera_grip(view, tab.camera.pose)) <= (kPinGrabPoints - 2) * view.scale
               ? MapDrag::CameraTurn
               : MapDrag::None;
}

MapDrag begin_drag(Workspace& workspace, const InputEvent& event) {
    const bool left = event.button == MouseButton::Left;
    if (event.button == MouseButton::Middle || (left && workspace.pointer.space_held)) return MapDrag::Pan;
    if (!left && event.button != MouseButton::Right) return MapDrag::None;
    const MapDrag pin = grab_pin(workspace, event.at);
    if (pin == MapDrag::Probe && !left) {
        workspace.tab->overlays.remove_probe(workspace.pointer.probe);
        return MapDrag::None;
    }
    if (pin != MapDrag::None && left) return pin;
    if (const Site* site = left ? site_under_pointer(workspace) : nullptr) {
        watch_run(workspace, site->runs.front());
        return MapDrag::None;
    }
    if (const auto drag = workspace.play ? begin_drag_in_play(workspace, event.button) : std::nullopt)
        return *drag;

    finish_field(workspace);
    ToolContext context = tool_context(workspace);
    const Pointer pointer = pointer_for_tool(workspace);
    if (!left) {
        workspace.toolbox.press_to_erase(context, pointer);
    } else if (event.modifiers.alt) {
        workspace.toolbox.pick(context, pointer.at);
    } else {
        workspace.toolbox.press(context, pointer);
    }
    return MapDrag::Stroke;
}

void go_on_dragging(Workspace& workspace, Vec2 step) {
    Tab& tab = *workspace.tab;
    const Pointer pointer = *pointer_on_map(workspace);
    switch (workspace.pointer.drag) {
    case MapDrag::None: break;
    case MapDrag::Pan: pan_map(workspace, step); break;
    case MapDrag::Camera: tab.camera.pose.at = pointer.at; break;
    case MapDrag::CameraTurn: tab.camera.pose.theta = bearing(pointer.at - tab.camera.pose.at); break;
    case MapDrag::Marker:
    case MapDrag::Aim: steer_marker(workspace); break;
    case MapDrag::Probe:
        tab.overlays.move_probe(workspace.pointer.probe,
                                snapped(pointer.at, workspace.toolbox.settings.snap));
        break;
    case MapDrag::Stroke: {
        ToolContext context = tool_context(workspace);
        workspace.toolbox.move(context, pointer_for_tool(workspace));
    }
    }
}

void end_drag(Workspace& workspace, const InputEvent& event) {
    Toolbox& toolbox = workspace.toolbox;
    const bool used_tool = toolbox.stroking() && event.button == MouseButton::Left;
    const bool changed = workspace.tab->document.has_unfinished_edit();
    toolbox.release();
    workspace.pointer.drag = MapDrag::None;
    if (workspace.play) workspace.play->marker.let_go();
    if (!used_tool) return;
    if (toolbox.tool() == ToolId::Stamp && !event.modifiers.shift) toolbox.choose(ToolId::Select);

    const std::vector<EntityId>& selected = workspace.tab->document.selection().entities;
    if (selected.empty() || (toolbox.tool() != ToolId::Select && toolbox.tool() != ToolId::Thing)) return;
    const Entity& first = *workspace.tab->level().entities.find(selected.front());
    const bool has_words = first.kind() == EntityKind::Note || first.kind() == EntityKind::Intel;
    workspace.wants_text = changed && has_words && first.text.empty() && is_shown(workspace, "inspector");
    if (workspace.wants_text || workspace.preferences.side_panel == "level")
        workspace.preferences.side_panel = "inspector";
}

}  // namespace

void handle_map_pointer(Workspace& workspace, const InputEvent& event, bool over_map) {
    using Kind = InputEvent::Kind;
    MapPointer& pointer = workspace.pointer;
    if (event.kind == Kind::FocusLost || !workspace.tab) {
        workspace.toolbox.release();
        if (workspace.play) workspace.play->marker.let_go();
        if (workspace.play && workspace.play->live()) workspace.play->pause();
        pointer = {};
        return;
    }
    const bool dragging = pointer.drag != MapDrag::None;
    const Vec2 step = event.at - pointer.pixel.value_or(event.at);
    pointer.modifiers = event.modifiers;
    pointer.pixel =
        dragging || (over_map && event.kind != Kind::PointerLeave) ? std::optional(event.at) : std::nullopt;
    if (!pointer.pixel) return;

    if (dragging && step != Vec2()) go_on_dragging(workspace, step);
    if (event.kind == Kind::Wheel) zoom_map(workspace, std::pow(kZoomPerNotch, event.by.y));
    if (event.kind == Kind::ButtonDown && !dragging) {
        pointer.button = event.button;
        pointer.drag = begin_drag(workspace, event);
    }
    if (event.kind == Kind::ButtonUp && dragging && event.button == pointer.button) {
        end_drag(workspace, event);
    }
}

bool shows_camera(const Workspace& workspace) {
    return !workspace.play && match_on_show(workspace) == nullptr && is_shown(workspace, "preview");
}

bool points_at_pin(Workspace& workspace) {
    const MapPointer& pointer = workspace.pointer;
    return pointer.pixel && pointer.drag == MapDrag::None &&
           (grab_pin(workspace, *pointer.pixel) != MapDrag::None || site_under_pointer(workspace) != nullptr);
}

void cancel(Workspace& workspace) {
    if (workspace.toolbox.cancel()) return;
    if (workspace.play) {
        stop_play(workspace);
    } else if (workspace.toolbox.tool() == ToolId::Stamp) {
        workspace.toolbox.choose(ToolId::Select);
    } else if (match_on_show(workspace) != nullptr) {
        ask_to_stop_match(workspace);
    } else if (workspace.tab) {
        workspace.tab->document.select({});
    }
}

void fit_map(Workspace& workspace) {
    (workspace.play ? workspace.play->follow_player : workspace.tab->fit_view) = true;
    place_map(workspace, map_view(workspace).screen, map_view(workspace).scale);
}

void zoom_map(Workspace& workspace, double factor) {
    MapView& view = map_view(workspace);
    view.zoom_at(workspace.pointer.pixel.value_or(view.screen.centre()), factor);
    hold_view(workspace);
}

void pan_map(Workspace& workspace, Vec2 pixels) {
    map_view(workspace).pan(pixels);
    hold_view(workspace);
}

void show_place(Workspace& workspace, Vec2 at) {
    MapView& view = map_view(workspace);
    view.centre = at;
    view.zoom = std::max(view.zoom, kWorkingZoom * view.scale);
    hold_view(workspace);
}

void place_map(Workspace& workspace, Box screen, double scale) {
    MapView& view = map_view(workspace);
    const bool fits = workspace.play ? workspace.play->follow_player : workspace.tab->fit_view;
    // What is on screen stays put when a panel comes, goes or is resized.
    if (!fits) view.centre = view.to_map(screen.centre());
    view.screen = screen;
    view.scale = scale;
    // Refitting under a stroke would pull the map from under the pointer.
    if (!fits || workspace.toolbox.stroking() || workspace.pointer.drag == MapDrag::Marker) return;

    view.fit({{},
              workspace.play ? workspace.play->shown_world().terrain.size()
                             : workspace.tab->level().tiles.size()});
    if (match_holds_input(workspace) && workspace.match->follows) {
        const LiveMatch& live = workspace.match->live;
        view.zoom = kCloseZoom * scale;
        view.centre = live.server().match().world().players[live.session().client().slot()].pose.at;
    }
    if (!workspace.play || view.zoom >= 12 * scale) return;
    const Player& player = workspace.play->shown_world().players.front();
    view.zoom = kWorkingZoom * scale;
    view.centre = between(player.previous.at, player.pose.at, workspace.play->session.alpha());
}

}  // namespace earshot
