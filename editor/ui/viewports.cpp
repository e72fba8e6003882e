// The map, and the view of a level in play.

#include "editor/canvas/strokes.h"
#include "editor/ui/parts.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/map_scene.h"

namespace earshot {

void draw_map(Ui& ui, Box box) {
    Workspace& workspace = ui.workspace;
    begin_region("map", box, {}, 0);  // The scene fills it.
    ImGui::InvisibleButton("map", ImGui::GetWindowSize(),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    // A text field keeps the keyboard while the pointer roams, but a slider that is held keeps the pointer.
    ui.map_hovered =
        ImGui::IsItemHovered(ImGui::IsAnyMouseDown() ? 0 : ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    place_map(workspace, box, ui.scale);
    handle_map_pointer(workspace, ui.pointer, ui.map_hovered);
    if (workspace.pointer.drag == MapDrag::Pan || (ui.map_hovered && workspace.pointer.space_held) ||
        points_at_pin(workspace))
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

    push_font(Font::Small);
    WindowCanvas canvas(ui.textures);
    draw_map_scene(workspace, canvas);
    ImGui::PopFont();
    ImGui::End();
}

Box draw_game_view(GameScreen& screen, Box box, const std::function<void(Picture&)>& draw) {
    // With fewer, the panels of the HUD would overlap.
    constexpr double kLeastViewShare = 0.3;
    const Vec2 game = corner_of(kGameViewSize);
    const double fit = std::min(box.size().x / game.x, box.size().y / game.y);
    const Box view = box_around(box.centre(), game * fit);
    const Cell pixels = cell_of(game * std::clamp(fit, kLeastViewShare, 1.0) + Vec2{0.5, 0.5});
    if (screen.pixels.size() != pixels) screen.pixels = Picture(pixels);
    draw(screen.pixels);
    screen.texture.update(screen.pixels);
    const Vec2 corner = corner_of(cell_of(view.min));
    ImGui::GetWindowDrawList()->AddImage(
        texture_id(screen.texture), to_imgui(corner),
        to_imgui(corner + (fit > 1 || fit < kLeastViewShare ? view.size() : corner_of(pixels))));
    return view;
}

void draw_play_view(Ui& ui, Box box) {
    Playtest& play = *ui.workspace.play;
    begin_region("play", box, {}, colours::kGutter);
    if (ImGui::InvisibleButton("view", ImGui::GetWindowSize()))
        ui.perform_later(action(play.session.over() ? "play.restart" : "play.resume"));
    const bool offers_control = ImGui::IsItemHovered() && !play.session.over();

    const Box view = draw_game_view(ui.play_screen, box, [&](Picture& pixels) {
        play.draw(pixels, "ENTER PLAYS AGAIN. ESC RETURNS TO THE EDITOR.");
    });
    WindowCanvas canvas(ui.textures);
    const MapView frame{.screen = box, .scale = 1.5 * ui.scale};
    if (offers_control) draw_label(canvas, frame, view.centre(), "Click to take control from here");
    if (play.now() != play.playhead())
        draw_label(canvas, frame, {view.centre().x, view.min.y}, "Seeking…");
    else if (!play.recording.faithful())
        draw_label(canvas, frame, {view.centre().x, view.min.y}, "Playback may differ from the recording",
                   colours::kWarning);
    ImGui::End();
}

}  // namespace earshot
