#include "editor/ui/match_parts.h"
#include "editor/ui/panels.h"
#include "editor/ui/panes.h"
#include "editor/ui/parts.h"
#include "editor/ui/play_parts.h"
#include "editor/ui/project_parts.h"

namespace earshot {
namespace {

void cut_left_dock(Ui& ui, Box& box, std::vector<Pane>& panes) {
    PanelIds ids = shown_of(ui, {"palette", "overlays", "minimap"});
    // The overlays' panel takes the minimap's room while any is on.
    const bool overlays_on = ui.tab().overlays.any_on() && ui.workspace.layout().is_shown("overlays");
    std::erase(ids, overlays_on ? "minimap" : "overlays");
    if (ids.empty()) return;
    Box dock = cut_pane(ui, box, Side::Left, "left", 272, 0.35);
    if (ids.size() > 1) {
        const double points = overlays_on ? std::max(300.0, dock.size().y / ui.scale * 0.46) : 150;
        panes.push_back(
            {cut_pane(ui, dock, Side::Bottom, std::string(ids.back()), points, 0.75), {ids.back()}});
    }
    panes.push_back({dock, {ids.front()}});
}

void cut_right_dock(Ui& ui, Box& box, std::vector<Pane>& panes) {
    // The tuning panel takes its room.
    if (ui.editor.tuning.is_shown()) return;
    // A playtest's results need the dock's whole height, and more of the width.
    const bool playtest = ui.workspace.layout().is_shown(kPlaytestPanel);
    const PanelIds preview =
        ui.workspace.layout().is_in_front(kPlaytestPanel) ? PanelIds() : shown_of(ui, {"preview"});
    const PanelIds panels = shown_of(ui, {"inspector", "level", "outliner", "history", kPlaytestPanel});
    if (preview.empty() && panels.empty()) return;
    Box dock = cut_pane(ui, box, Side::Right, playtest ? "playtest" : "right", playtest ? 380 : 272, 0.5);
    if (!preview.empty())
        panes.push_back(
            {panels.empty() ? dock : cut_pane(ui, dock, Side::Top, "preview", 216, 0.7), preview});
    if (!panels.empty()) panes.push_back({dock, panels});
}

Box draw_editing(Ui& ui, Box box) {
    std::vector<Pane> panes;
    cut_left_dock(ui, box, panes);
    cut_right_dock(ui, box, panes);
    if (const PanelIds problems = shown_of(ui, {"problems"}); !problems.empty()) {
        panes.push_back({cut_pane(ui, box, Side::Bottom, "problems", 106, 0.6), problems});
    }
    draw_tool_options(ui, cut(box, Side::Top, ui.px(34)));

    draw_map(ui, box);
    for (const Pane& pane : panes) draw_pane(ui, pane.box, pane.ids);
    return box;
}

void draw_time_dock(Ui& ui, Box& box, const std::string& name, double default_points) {
    Box dock =
        cut_pane(ui, box, Side::Bottom, name, std::min(default_points, 0.36 * box.size().y / ui.scale), 0.7);
    draw_transport_bar(ui, cut(dock, Side::Top, ui.px(36)));
    draw_timeline_pane(ui, dock);
    draw_rerun_strip(ui, box);
    draw_playback_warning(ui, box);
}

/// While the designer plays, the view gets most of the room.
Box draw_playing(Ui& ui, Box box) {
    draw_time_dock(ui, box, "play_timeline", 152);
    draw_map(ui, cut_pane(ui, box, Side::Right, "play_map", box.size().x / ui.scale * 0.4, 0.75));
    draw_play_view(ui, box);
    return box;
}

/// There is room for three tabs, so the last is whichever of the rest was asked for.
std::string_view third_paused_panel(const Ui& ui) {
    for (const std::string_view id : PanelIds{"level", "outliner", kPlaytestPanel}) {
        if (ui.workspace.layout().front == id) return id;
    }
    return "history";
}

/// With the mouse free, the map does, and the tools come back.
Box draw_paused(Ui& ui, Box box) {
    draw_time_dock(ui, box, "lab_timeline", 270);
    std::vector<Pane> panes;
    const double width = box.size().x / ui.scale;
    const PanelIds upper = shown_of(ui, {ui.tab().overlays.any_on() ? "overlays" : "palette"});
    const PanelIds panels = shown_of(ui, {"inspector", "notes", third_paused_panel(ui)});
    if ((!upper.empty() || !panels.empty()) && !ui.editor.tuning.is_shown()) {
        Box dock = cut_pane(ui, box, Side::Right, "lab_right", 256, 0.3);
        if (!upper.empty())
            panes.push_back({panels.empty() ? dock
                                            : cut_pane(ui, dock, Side::Top, "lab_palette",
                                                       dock.size().y / ui.scale / 2, 0.8),
                             upper});
        if (!panels.empty()) panes.push_back({dock, panels});
    }
    Box view = cut_pane(ui, box, Side::Left, "lab_view", width * 0.31, 0.7);
    if (ui.workspace.layout().is_shown("why")) {
        const double below =
            (view.size().y - view.size().x * kGameViewSize.y / kGameViewSize.x) / ui.scale - 4;
        const double min_points = std::min(236.0, 0.45 * view.size().y / ui.scale);
        panes.push_back({cut_pane(ui, view, Side::Bottom, "why", std::max(below, min_points), 0.7), {"why"}});
    }
    draw_tool_options(ui, cut(box, Side::Top, ui.px(34)));
    draw_map(ui, box);
    draw_play_view(ui, view);
    for (const Pane& pane : panes) draw_pane(ui, pane.box, pane.ids);
    return box;
}

/// The players' views above, and below them the level, which can be edited while the match goes on.
Box draw_match(Ui& ui, Box box) {
    std::vector<Pane> panes;
    if (const PanelIds panels = shown_of(ui, {"match", kPlaytestPanel, "inspector"}); !panels.empty())
        panes.push_back({cut_pane(ui, box, Side::Right, "match", 310, 0.4), panels});
    const double side_by_side = box.size().x / 2 * kGameViewSize.y / kGameViewSize.x;
    const Box views =
        cut_pane(ui, box, Side::Top, "match_views", std::min(side_by_side, box.size().y / 2) / ui.scale, 0.9);
    if (const PanelIds ids = shown_of(ui, {ui.tab().overlays.any_on() ? "overlays" : "palette"});
        !ids.empty())
        panes.push_back({cut_pane(ui, box, Side::Left, "left", 272, 0.35), ids});
    draw_tool_options(ui, cut(box, Side::Top, ui.px(34)));
    draw_map(ui, box);
    draw_match_views(ui, views);
    for (const Pane& pane : panes) draw_pane(ui, pane.box, pane.ids);
    return box;
}

void draw_tuning(Ui& ui, Box& box) {
    if (!ui.editor.tuning.is_shown() || captures_input(ui.mode())) return;
    draw_tuning_fields(ui, cut_pane(ui, box, Side::Right, "tuning", 356, 0.4));
    // Play and matches need their room.
    if (ui.mode() == Mode::Edit)
        draw_tuning_charts(ui, cut_pane(ui, box, Side::Bottom, "tuning_charts", 244, 0.42));
}

Box draw_project(Ui& ui, Box box) {
    draw_project_header(ui, cut(box, Side::Top, ui.px(64)));
    cut(box, Side::Top, ui.px(kGutterPoints));
    draw_project_details(ui, cut_pane(ui, box, Side::Right, "project", 332, 0.5));
    draw_project_shelves(ui, box);
    return box;
}

/// Gives the main view's place, for the toast.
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

}  // namespace

void draw_editor(Ui& ui) {
    Box box{{}, from_imgui(ImGui::GetIO().DisplaySize)};
    ui.map_hovered = false;
    ui.pointed_place.reset();
    draw_menu_bar(ui, cut(box, Side::Top, ui.px(30)));
    const Box status = cut(box, Side::Bottom, ui.px(26));
    cut(box, Side::Bottom, 1);
    if (ui.workspace.has_tab()) draw_toolbar(ui, cut(box, Side::Top, ui.px(40)));
    cut(box, Side::Top, ui.px(kGutterPoints));
    draw_banners(ui, box);

    draw_tuning(ui, box);
    box = draw_mode(ui, box);
    draw_status_bar(ui, status);
    draw_toast(ui, box);
    draw_dialogs(ui);
}

}  // namespace earshot
