#include "editor/ui/panels.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/map_scene.h"

namespace earshot {

void draw_minimap_panel(Ui& ui) {
    ImGui::InvisibleButton("minimap", {-FLT_MIN, -FLT_MIN});
    WindowCanvas canvas(ui.textures);
    const MapView minimap = draw_minimap(ui.tab(), canvas, item_box().grown(-ui.px(6)));
    if (!ImGui::IsItemActive()) return;
    const MapView& view = ui.tab().view;
    pan_map(ui.workspace, view.screen.centre() - view.to_screen(minimap.to_map(ui.pointer.at)));
}

}  // namespace earshot
