#include "editor/ui/match_parts.h"
#include "editor/ui/panes.h"
#include "editor/ui/parts.h"
#include "editor/ui/play_parts.h"
#include "editor/ui/project_parts.h"

namespace earshot {
namespace {

constexpr double kToolOptionsPoints = 34;

Box draw_map_with_options(Ui& ui, Box box) {
    draw_tool_options(ui, cut(box, Side::Top, ui.px(kToolOptionsPoints)));
    draw_map(ui, box);
    return box;
}

Box draw_editing(Ui& ui, Box box) {
    if (ui.editor.tuning.is_shown())
        draw_tuning_charts(ui, cut_pane(ui, box, Side::Bottom, "tuning_charts", 244, 0.45));
    return draw_map_with_options(ui, box);
}

void draw_time_dock(Ui& ui, Box& box, const std::string& name, double default_points) {
    const double points = std::min(default_points, 0.36 * box.size().y / ui.scale);
    Box dock = cut_pane(ui, box, Side::Bottom, name, points, 0.7);
    draw_transport_bar(ui, dock);
    draw_timeline_pane(ui, dock);
    draw_rerun_strip(ui, box);
    draw_playback_warning(ui, box);
}

/// While the designer plays, the view gets most of the room.
Box draw_playing(Ui& ui, Box box) {
    draw_time_dock(ui, box, "play_timeline", 152);
    draw_map(ui, cut_pane(ui, box, Side::Right, "play_map", box.size().x / ui.scale * 0.34, 0.75));
    draw_play_view(ui, box);
    return box;
}

/// With the mouse free, the map does, and the tools come back.
Box draw_paused(Ui& ui, Box box) {
    draw_time_dock(ui, box, "lab_timeline", 270);
    draw_tool_options(ui, cut(box, Side::Top, ui.px(kToolOptionsPoints)));
    const Box view = cut_pane(ui, box, Side::Left, "lab_view", box.size().x / ui.scale * 0.4, 0.7);
    draw_map(ui, box);
    draw_play_view(ui, view);
    return box;
}

/// The players' views above, and below them the level, which can be edited while the match goes on.
Box draw_match(Ui& ui, Box box) {
    const double side_by_side = box.size().x / 2 * kGameViewSize.y / kGameViewSize.x;
    draw_match_views(ui, cut_pane(ui, box, Side::Top, "match_views",
                                  std::min(side_by_side, box.size().y / 2) / ui.scale, 0.9));
    return draw_map_with_options(ui, box);
}

Box draw_project(Ui& ui, Box box) {
    draw_project_header(ui, cut(box, Side::Top, ui.px(64)));
    cut(box, Side::Top, ui.px(kGutterPoints));
    draw_project_details(ui, cut_pane(ui, box, Side::Right, "project", 332, 0.5));
    draw_project_sections(ui, box);
    return box;
}

/// What lies between the panels. Gives the main view's place, for the toast.
Box draw_mode(Ui& ui, Box box) {
    switch (ui.mode()) {
    case Mode::Welcome: draw_welcome(ui, box); break;
    case Mode::Project: return draw_project(ui, box);
    case Mode::Edit: return draw_editing(ui, box);
    case Mode::Play: return draw_playing(ui, box);
    case Mode::Watch:
    case Mode::Paused: return draw_paused(ui, box);
    case Mode::Match:
    case Mode::MatchEdit: return draw_match(ui, box);
    }
    return box;
}

/// A fitted map fills its `box`, but must not move under the pointer when an edit resizes the bottom panel.
/// That can take `spare` pixels more, and ends at `bottom`. Once the pointer has left, the map moves only to
/// come out from under the panel.
double reserve_below_map(const Ui& ui, Box box, double spare, double bottom) {
    const MapViewport& map = ui.editor.map;
    if (ui.mode() != Mode::Edit || ui.editor.tuning.is_shown() || !ui.tab().document.modified()) return 0;
    const double foot = map.screen().max.y - map.reserved_below;
    const bool same_place = map.screen().min == box.min && map.screen().max.x == box.max.x;
    if (!same_place || foot < box.max.y - spare || foot >= bottom) return 0;
    return map.pointer.pixel ? box.max.y - foot : std::max(box.max.y - foot, 0.0);
}

}  // namespace

void draw_editor(Ui& ui) {
    Box box{{}, from_imgui(ImGui::GetIO().DisplaySize)};
    ui.map_hovered = false;
    ui.pointed_place.reset();
    ui.cut_texts.clear();
    draw_menu_bar(ui, cut(box, Side::Top, ui.px(30)));
    const Box status = cut(box, Side::Bottom, ui.px(26));
    cut(box, Side::Bottom, 1);
    if (ui.workspace.has_tab()) draw_toolbar(ui, cut(box, Side::Top, ui.px(50)));
    cut(box, Side::Top, ui.px(kGutterPoints));
    draw_banners(ui, box);

    const double spare = ui.workspace.has_tab() ? draw_panels(ui, box) : 0;
    box = draw_mode(ui, box);
    *Bound(ui, EARSHOT_SETTING(map.reserved_below)) = reserve_below_map(ui, box, spare, status.min.y);
    draw_status_bar(ui, status);
    draw_toast(ui, box);
    draw_dialogs(ui);
}

}  // namespace earshot
