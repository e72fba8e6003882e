// Shows what a file from elsewhere gives, and asks which of a Tiled map's layers holds the walls.

#include <fmt/core.h>

#include "editor/drawing/canvas/strokes.h"
#include "editor/ui/dialogs.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

void draw_wall_layers(Ui& ui, const std::vector<std::string>& layers, float height) {
    const std::string& chosen = ui.editor.opening.import_preview().wall_layer;
    const auto choose = [&](std::size_t index) {
        ui.post([layer = layers[index]](Editor& editor) { editor.opening.preview_wall_layer(layer); });
    };
    // Tiled lists its layers top first.
    const auto place = static_cast<std::size_t>(std::ranges::find(layers, chosen) - layers.begin());
    if (ui.pressed(Key::Up) && place + 1 < layers.size()) choose(place + 1);
    if (ui.pressed(Key::Down) && place > 0) choose(place - 1);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kField);
    ImGui::BeginChild("layers", {ui.px(240), height});
    long_list(ui, layers.size(), 24, [&](std::size_t row) {
        const std::size_t index = layers.size() - 1 - row;
        if (list_row(ui, layers[index], index == place)) choose(index);
        draw_cut_text(ui, item_box().grown(-ui.px(6)), layers[index]);
    });
    ImGui::EndChild();
    ImGui::PopStyleColor();
    ImGui::SameLine(0, ui.px(14));
}

void draw_report_lines(std::string_view title, const std::vector<std::string>& lines) {
    if (lines.empty()) return;
    section(title);
    for (const std::string& line : lines) paragraph(as_title(line), colours::kInk);
}

void draw_import_report(const Result<LoadedLevel>& loaded) {
    if (!loaded) {
        paragraph(describe(loaded.error()), colours::kError);
        return;
    }
    const Level& level = loaded->level;
    paragraph(fmt::format("{} × {} cells · Enemies: {} · Pickups: {} · Lamps: {}", level.tiles.size().x,
                          level.tiles.size().y, level.enemies().size(), level.pickups().size(),
                          level.lamps().size()));
    if (!loaded->import) return;
    draw_report_lines("Not imported", loaded->import->left_out);
    draw_report_lines("Assumed", loaded->import->assumed);
}

}  // namespace

bool draw_import_dialog(Ui& ui) {
    if (!ui.editor.opening.has_import()) return false;
    const Tab& tab = ui.tab();
    const bool asks = tab.import->tile_layers.size() > 1;
    dialog_title("Imported from " + tab.file.filename().string());
    if (asks) paragraph("Which layer holds the walls? Its empty cells become floor.");

    const float height = list_height(ui, 230, 420);
    if (asks) draw_wall_layers(ui, tab.import->tile_layers, height);
    const Opening::ImportPreview& preview = ui.editor.opening.import_preview();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});

    WindowCanvas canvas(ui.textures);
    if (preview.thumbnail) draw_fitted(canvas, preview.thumbnail, item_box());

    ImGui::BeginChild("report", {0, list_height(ui, 210, 440)});
    draw_import_report(preview.loaded);
    ImGui::EndChild();
    ImGui::Separator();
    paragraph("Saving creates an .earshot file. The original is not changed.");
    const auto chosen = dialog_buttons(
        ui, asks ? std::vector<std::string>{"Use this layer", "Cancel"} : std::vector<std::string>{"OK"});
    if (chosen == 0) ui.post([](Editor& editor) { editor.opening.apply_wall_layer(); });
    return !chosen;
}

}  // namespace earshot
