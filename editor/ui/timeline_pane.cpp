#include <utility>

#include "editor/ui/play_parts.h"

namespace earshot {
namespace {

constexpr double kTimeZoomPerNotch = 1.3;
constexpr double kLanePointsPerNotch = 34;

void handle_timeline_wheel(const Ui& ui, TimelineView& view, bool on_names) {
    const ImGuiIO& io = ImGui::GetIO();
    if (on_names || ui.pointer.modifiers.shift) {
        view.pan({0, io.MouseWheel * ui.px(kLanePointsPerNotch)});
    } else if (io.MouseWheel != 0) {
        view.zoom_at(ui.pointer.at.x, std::pow(kTimeZoomPerNotch, io.MouseWheel));
    }
    view.pan({io.MouseWheelH * ui.px(kLanePointsPerNotch), 0});
}

/// A press goes to the mark under it; a drag goes tick by tick.
void handle_timeline_buttons(Ui& ui, TimelineView& view, const TimelineSpot& spot) {
    const PlayState& play = ui.play();
    const auto seek = [&](int tick) { ui.post([tick](Editor& editor) { editor.play.seek(tick); }); };
    const bool began_on_names =
        ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left].x < view.time_box().min.x - ui.px(6);
    if (ImGui::IsItemClicked()) {
        if (spot.enemy) ui.post([enemy = spot.enemy](Editor& editor) { editor.play.ask_about(enemy); });
        if (!began_on_names) seek(spot.tick);
    } else if (!ImGui::IsItemActive()) {
        return;
    } else if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        view.pan(from_imgui(ImGui::GetIO().MouseDelta));
    } else if (began_on_names) {
        view.pan({0, ImGui::GetIO().MouseDelta.y});
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(3))) {
        const int tick = std::clamp(static_cast<int>(std::lround(view.tick_at(ui.pointer.at.x))), 0,
                                    play.playback.ticks());
        if (tick != play.playhead()) ui.post_field([tick](Editor& editor) { editor.play.seek(tick); });
    }
}

}  // namespace

void draw_timeline_pane(Ui& ui, Box box) {
    const PlayState& play = ui.play();
    TimelineView view = play.timeline;
    begin_region("timeline", box, {});
    ImGui::InvisibleButton("timeline", ImGui::GetWindowSize(),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    name_item(ui, "timeline");
    view.place(box, ui.scale, play.playback);
    const bool hovered = ImGui::IsItemHovered();
    const bool on_names = ui.pointer.at.x < view.time_box().min.x - ui.px(6);
    if (hovered) handle_timeline_wheel(ui, view, on_names);
    const TimelineSpot spot = hovered ? spot_at(view, play.playback, ui.pointer.at) : TimelineSpot();
    handle_timeline_buttons(ui, view, spot);
    if (std::exchange(ui.scrolled_to_tick, play.playhead()) != play.playhead() && !ImGui::IsItemActive())
        view.bring_into_view(play.playhead());

    ui.post_shown([view](Editor& editor) { editor.play.state()->timeline = view; });
    const bool points = hovered && !on_names && !ImGui::IsItemActive();
    ui.pointed_place = points ? spot.at : std::nullopt;
    if (points && !spot.text.empty()) tooltip(spot.text, "", time_at_tick(spot.tick, true));
    push_font(Font::Small);
    WindowCanvas canvas(ui.textures);
    draw_timeline(canvas, view,
                  {play.playback, play.playhead(), play.asked, play.comparison ? &*play.comparison : nullptr,
                   points ? std::optional(spot.tick) : std::nullopt, colours::kPanel});
    ImGui::PopFont();
    ImGui::End();
}

}  // namespace earshot
