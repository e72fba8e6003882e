#include <utility>

#include "editor/ui/play_parts.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/replays.h"

namespace earshot {
namespace {

constexpr double kTimeZoomPerNotch = 1.3;
constexpr double kLanePointsPerNotch = 34;

void take_timeline_wheel(const Ui& ui, TimelineView& view, bool on_names) {
    const ImGuiIO& io = ImGui::GetIO();
    if (on_names || ui.pointer.modifiers.shift) {
        view.pan({0, io.MouseWheel * ui.px(kLanePointsPerNotch)});
    } else if (io.MouseWheel != 0) {
        view.zoom_at(ui.pointer.at.x, std::pow(kTimeZoomPerNotch, io.MouseWheel));
    }
    view.pan({io.MouseWheelH * ui.px(kLanePointsPerNotch), 0});
}

/// A press goes to the mark under it; a drag goes tick by tick.
void take_timeline_buttons(Ui& ui, Playtest& play, const TimelineSpot& spot) {
    TimelineView& view = play.timeline;
    const bool began_on_names =
        ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left].x < view.time_box().min.x - ui.px(6);
    if (ImGui::IsItemClicked()) {
        if (spot.enemy) ask_about(ui.workspace, spot.enemy);
        if (!began_on_names) seek_play(ui.workspace, spot.tick);
    } else if (!ImGui::IsItemActive()) {
        return;
    } else if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        view.pan(from_imgui(ImGui::GetIO().MouseDelta));
    } else if (began_on_names) {
        view.pan({0, ImGui::GetIO().MouseDelta.y});
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(3))) {
        const int tick =
            std::min(static_cast<int>(std::lround(view.tick_at(ui.pointer.at.x))), play.recording.ticks());
        if (tick != play.playhead()) seek_play(ui.workspace, tick);
    }
}

}  // namespace

void draw_timeline_pane(Ui& ui, Box box) {
    Playtest& play = *ui.workspace.play;
    TimelineView& view = play.timeline;
    begin_region("timeline", box, {});
    ImGui::InvisibleButton("timeline", ImGui::GetWindowSize(),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    view.place(box, ui.scale, play.recording);
    const bool hovered = ImGui::IsItemHovered();
    const bool on_names = ui.pointer.at.x < view.time_box().min.x - ui.px(6);
    if (hovered) take_timeline_wheel(ui, view, on_names);
    const TimelineSpot spot = hovered ? spot_at(view, play.recording, ui.pointer.at) : TimelineSpot();
    take_timeline_buttons(ui, play, spot);
    if (std::exchange(play.tick_in_view, play.playhead()) != play.playhead() && !ImGui::IsItemActive())
        view.bring_into_view(play.playhead());

    const bool points = hovered && !on_names && !ImGui::IsItemActive();
    play.pointed_place = points ? spot.at : std::nullopt;
    if (points && !spot.text.empty()) tooltip(spot.text, "", time_at_tick(spot.tick, true));
    push_font(Font::Small);
    WindowCanvas canvas(ui.textures);
    draw_timeline(canvas, view,
                  {play.recording, play.playhead(), play.asked, play.comparison ? &*play.comparison : nullptr,
                   points ? std::optional(spot.tick) : std::nullopt, colours::kPanel});
    ImGui::PopFont();
    ImGui::End();
}

}  // namespace earshot
