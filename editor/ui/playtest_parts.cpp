#include "editor/ui/playtest_parts.h"

namespace earshot {

bool draw_batch_progress(Ui& ui, int done, int total) {
    progress_bar(done, total, {ImGui::GetContentRegionAvail().x - ui.px(74), 0});
    ImGui::SameLine();
    return button(ui, "Cancel", {-FLT_MIN, 0});
}

void draw_playtest_figure(Ui& ui, const ReportFigure& figure, bool stale) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(36)});
    const Box box = item_box();
    const double middle = box.centre().y;
    const double left = box.min.x + ui.px(56);
    push_font(Font::Bold);
    draw_cut_text(ui, {box.min, {left, middle}}, figure.value, stale ? colours::kDimInk : colours::kAccent);
    ImGui::PopFont();
    draw_cut_text(ui, {{left, box.min.y}, {box.max.x, middle}}, figure.title);
    draw_cut_text(ui, {{left, middle}, box.max}, figure.detail, colours::kDimInk);
    tooltip(figure.title, "", figure.detail);
}

void draw_heat_key(Ui& ui, const Heatmap& heatmap) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, 2 * ImGui::GetTextLineHeight()});
    WindowCanvas canvas(ui.textures);
    draw_heat_scale(canvas, item_box(), heatmap);
}

}  // namespace earshot
