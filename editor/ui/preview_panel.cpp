#include "editor/ui/panels.h"
#include "editor/workspace/edit_commands.h"

namespace earshot {

void draw_preview_panel(Ui& ui) {
    constexpr double kTurnPerPoint = 0.008;
    constexpr double kCellsPerNotch = 0.5;
    /// Keeps the preview cheap however large its panel is.
    constexpr double kWidestPicture = 640;
    Tab& tab = ui.tab();
    const ImGuiIO& io = ImGui::GetIO();
    const bool released = ImGui::InvisibleButton("preview", {-FLT_MIN, -FLT_MIN});
    const Box box = item_box();
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
        tab.camera.pose.theta += io.MouseDelta.x * kTurnPerPoint / ui.scale;
    if (ImGui::IsItemHovered())
        tab.camera.walk({io.MouseWheel * kCellsPerNotch, 0}, tab.level().tiles.size());

    const double shrink = std::min(1.0, kWidestPicture / std::max(box.size().x, box.size().y));
    WindowCanvas canvas(ui.textures);
    canvas.picture(
        tab.camera.picture(tab.level(), tab.kit->project, cell_of(box.size() * shrink + Vec2{1, 1})), box,
        kUntinted);
    if (!ImGui::IsItemHovered()) return;

    const auto wall = tab.camera.wall_at(static_cast<int>((ui.pointer.at.x - box.min.x) * shrink));
    const bool dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left).x != 0;
    if (released && wall && !dragged) click_wall(ui.workspace, *wall);
    push_font(Font::Small);
    const Box strip{{box.min.x, box.max.y - ui.px(20)}, box.max};
    canvas.fill(strip, colours::kPlate);
    draw_cut_text(ui, {strip.min + Vec2{ui.px(6), 0}, strip.max},
                  "Click a wall · drag to look · wheel to walk", colours::kDimInk);
    ImGui::PopFont();
}

}  // namespace earshot
