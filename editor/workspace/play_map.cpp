#include "editor/workspace/play_map.h"

#include "editor/canvas/strokes.h"
#include "editor/lab/map_marks.h"
#include "editor/tools/picking.h"
#include "editor/workspace/replays.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr double kLeastGrabPoints = 6;
constexpr double kGrabSlopPoints = 4;

/// The index of the nearest whose marker is there, or -1.
int enemy_in_play_at(const Playtest& play, Vec2 at) {
    const std::span enemies = play.shown_world().enemies;
    double least = std::max(kMarkerRadius * 1.2, kLeastGrabPoints * play.view.scale / play.view.zoom);
    int nearest = -1;
    for (int i = 0; i < count_of(enemies); ++i) {
        if (!enemies[i].known() || distance(enemies[i].pose.at, at) > least) continue;
        least = distance(enemies[i].pose.at, at);
        nearest = i;
    }
    return nearest;
}

}  // namespace

std::optional<MapDrag> begin_drag_in_play(Workspace& workspace, MouseButton button) {
    Playtest& play = *workspace.play;
    const Vec2 at = pointer_on_map(workspace)->at;
    const bool left = button == MouseButton::Left;
    const int enemy = left ? enemy_in_play_at(play, at) : -1;
    const auto serial = enemy < 0 ? std::nullopt : std::optional(play.shown_cast().enemies()[enemy]);
    play.grab.reset();
    if (play.mode() == PlayMode::Paused) {
        if (!serial || workspace.toolbox.tool() != ToolId::Select) return std::nullopt;
        const Entity* entity = workspace.tab->level().entities.find({EntityKind::Enemy, *serial});
        ask_about(workspace, serial, entity == nullptr);
        if (!entity) return MapDrag::None;
        if (distance(entity->at, at) > kMarkerRadius) play.grab = {at, entity->at};
        return std::nullopt;
    }
    const bool simulating = play.mode() == PlayMode::Simulating;
    const bool on_marker = simulating && distance(at, play.shown_world().players[0].pose.at) <= kMarkerRadius;
    if (serial && !on_marker) {
        ask_about(workspace, serial);
        return MapDrag::None;
    }
    if (!simulating) return left ? MapDrag::Pan : MapDrag::None;
    workspace.pointer.drag = left ? MapDrag::Marker : MapDrag::Aim;
    steer_marker(workspace);
    return workspace.pointer.drag;
}

void steer_marker(Workspace& workspace) {
    const Vec2 at = pointer_on_map(workspace)->at;
    if (workspace.pointer.drag == MapDrag::Marker) workspace.play->marker.drag_to(at);
    if (workspace.pointer.drag == MapDrag::Aim) workspace.play->marker.fire_at(at);
}

Pointer pointer_for_tool(Workspace& workspace) {
    Pointer pointer = *pointer_on_map(workspace);
    if (!workspace.play || !workspace.play->grab) return pointer;
    Playtest& play = *workspace.play;
    if (distance(pointer.at, play.grab->pressed_at) * play.view.zoom > kGrabSlopPoints * play.view.scale) {
        play.grab.reset();
    } else {
        pointer.at = play.grab->post;
    }
    return pointer;
}

bool shows_document(const Playtest& play) {
    return play.shows_edits() || !play.has_edits();
}

void draw_play_underlay(Workspace& workspace, Canvas& canvas) {
    const Playtest& play = *workspace.play;
    draw_trail(canvas, play.view, play.recording.journal().trail(), play.now(), colours::kGood);
    if (workspace.editing() && shows_document(play))
        draw_placements(canvas, play.view, workspace.tab->level(), play.shown_world(),
                        workspace.tab->kit->art);
}

void draw_play_marks(Workspace& workspace, Canvas& canvas) {
    const Playtest& play = *workspace.play;
    const MapView& view = play.view;
    const std::optional<Pointer> pointer = pointer_on_map(workspace);
    if (const auto chain = chain_on_show(play)) draw_why_chain(canvas, view, *chain);
    if (const Enemy* enemy = asked_enemy(play))
        draw_asked_enemy(canvas, view, play.shown_world(), *enemy, play.session.alpha());
    if (play.comparison) draw_comparison(canvas, view, *play.comparison, play.now());
    draw_replay_notes(canvas, view, play.recording.replay().notes, play.now(),
                      pointer ? std::optional(pointer->at) : std::nullopt, workspace.tab->kit->art);
    if (play.pointed_place)
        canvas.ring(view.to_screen(*play.pointed_place), std::max(view.zoom * 0.8, 10 * view.scale),
                    2 * view.scale, colours::kInk);
    if (workspace.pointer.drag == MapDrag::Aim && pointer) {
        draw_dashed_line(canvas, view.to_screen(play.shown_world().players[0].pose.at),
                         view.to_screen(pointer->at), 1.5 * view.scale, colours::kGood);
    }
    if (!shows_document(play)) {
        draw_label(canvas, view, {view.screen.centre().x, view.screen.min.y + 18 * view.scale},
                   "The recorded level. It or its rules have changed since.", kEditColour);
    }
}

}  // namespace earshot
