// Shows what a file from elsewhere gives, and asks which of a Tiled map's layers holds the walls.

#include <fmt/core.h>

#include "editor/canvas/strokes.h"
#include "editor/ui/dialogs.h"
#include "editor/workspace/map_scene.h"
#include "editor/workspace/tiled_flows.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

void draw_wall_layers(Ui& ui, const std::vector<std::string>& layers, float height) {
    const std::string chosen = ui.tab().import_trial.wall_layer;
    const auto choose = [&](std::size_t index) {
        ui.fields.thumbnail = nullptr;
        try_wall_layer(ui.workspace, layers[index]);
    };
    // Tiled lists its layers top first.
    const auto place = static_cast<std::size_t>(std::ranges::find(layers, chosen) - layers.begin());
    if (ui.pressed(Key::Up) && place + 1 < layers.size()) choose(place + 1);
    if (ui.pressed(Key::Down) && place > 0) choose(place - 1);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kField);
    ImGui::BeginChild("layers", {ui.px(240), height});
    long_list(ui, layers.size(), 24, [&](std::size_t row) {
        const std::size_t index = layers.size() - 1 - row;
        if (list_row(ui, index == place)) choose(index);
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
    draw_report_lines("Left out", loaded->import->left_out);
    draw_report_lines("Assumed", loaded->import->assumed);
}

}  // namespace

bool draw_import_dialog(Ui& ui) {
    if (!has_import(ui.workspace)) return false;
    Tab& tab = ui.tab();
    const bool asks = tab.import->tile_layers.size() > 1;
    dialog_title("Imported from " + tab.file.filename().string());
    if (asks) paragraph("Which layer holds the walls? Where it has no tile, there is floor.");

    const float height = list_height(ui, 230, 420);
    if (asks) draw_wall_layers(ui, tab.import->tile_layers, height);
    const Result<LoadedLevel>& loaded = tab.import_trial.loaded;
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
    if (loaded && !ui.fields.thumbnail) ui.fields.thumbnail = make_thumbnail(loaded->level, tab.kit->art);
    WindowCanvas canvas(ui.textures);
    if (loaded) draw_fitted(canvas, ui.fields.thumbnail, item_box());

    ImGui::BeginChild("report", {0, list_height(ui, 210, 440)});
    draw_import_report(loaded);
    ImGui::EndChild();
    ImGui::Separator();
    paragraph("Saving makes an .earshot file, and leaves this one as it is.");
    const auto chosen = dialog_buttons(
        ui, asks ? std::vector<std::string>{"Use this layer", "Cancel"} : std::vector<std::string>{"OK"});
    if (chosen == 0) ui.later([&ui] { take_wall_layer(ui.workspace); });
    return !chosen;
}

}  // namespace earshot
