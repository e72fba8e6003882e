#include "editor/ui/panels.h"

namespace earshot {

void draw_preview_panel(Ui& ui) {
    constexpr double kTurnPerPoint = 0.008;
    constexpr double kCellsPerNotch = 0.5;
    /// Keeps the preview cheap however large its panel is.
    constexpr double kMaxPreviewSide = 640;
    const Tab& tab = ui.tab();
    const ImGuiIO& io = ImGui::GetIO();
    const bool released = ImGui::InvisibleButton("preview", {-FLT_MIN, -FLT_MIN});
    const Box box = item_box();
    name_item(ui, "view");
    Pose pose = tab.preview_pose;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
        pose.theta += io.MouseDelta.x * kTurnPerPoint / ui.scale;
    if (ImGui::IsItemHovered() && io.MouseWheel != 0)
        pose = walked(pose, io.MouseWheel * kCellsPerNotch, tab.level().tiles.size());
    *Bound(ui, EARSHOT_SETTING(workspace.tab().preview_pose)) = pose;

    const double shrink = std::min(1.0, kMaxPreviewSide / std::max(box.size().x, box.size().y));
    WindowCanvas canvas(ui.textures);
    canvas.picture(ui.camera_preview.picture(tab.level(), tab.project().project(), pose,
                                             cell_of(box.size() * shrink + Vec2{1, 1})),
                   box, kUntinted);
    if (!ImGui::IsItemHovered()) return;

    const auto wall = ui.camera_preview.wall_at(static_cast<int>((ui.pointer.at.x - box.min.x) * shrink));
    const bool dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left).x != 0;
    if (released && wall && !dragged)
        ui.post([cell = *wall](Editor& editor) { editor.editing.click_wall(cell); });
    push_font(Font::Small);
    const Box strip{{box.min.x, box.max.y - ui.px(20)}, box.max};
    canvas.fill(strip, colours::kPlate);
    draw_cut_text(ui, {strip.min + Vec2{ui.px(6), 0}, strip.max},
                  "Click a wall · drag to look · scroll to walk", colours::kDimInk);
    ImGui::PopFont();
}

}  // namespace earshot
