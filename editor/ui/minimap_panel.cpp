#include "editor/ui/panels.h"

namespace earshot {

void draw_minimap_panel(Ui& ui) {
    ImGui::InvisibleButton("minimap", {-FLT_MIN, -FLT_MIN});
    WindowCanvas canvas(ui.textures);
    const MapView minimap = ui.map_scene.draw_minimap(ui.editor, canvas, item_box().grown(-ui.px(6)));
    const bool moved = ImGui::IsItemActivated() || from_imgui(ImGui::GetIO().MouseDelta) != Vec2();
    if (!ImGui::IsItemActive() || !moved) return;
    const MapView& view = ui.editor.map.view();
    ui.post_field([step = view.screen.centre() - view.to_screen(minimap.to_map(ui.pointer.at))](
                      Editor& editor) { editor.map.pan(step); });
}

}  // namespace earshot
