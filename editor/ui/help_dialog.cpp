#include <fmt/format.h>

#include "editor/drawing/canvas/strokes.h"
#include "editor/ui/dialogs.h"

namespace earshot {
namespace {

constexpr auto kFixedKeys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Pan", "Middle or Space+drag"},
    {"Zoom", "Wheel or Ctrl+scroll"},
    {"Erase", "Right drag"},
    {"Menu, with Select", "Right click"},
    {"Eyedropper", "Alt+click"},
    {"Cancel or stop", "Esc"},
});

void draw_key_row(Ui& ui, std::string_view what, const std::string& keys) {
    WindowCanvas canvas(ui.textures);
    const double width = ImGui::GetContentRegionAvail().x - ui.px(14);
    const double split = width - canvas.text_size(keys).x;
    canvas.text(from_imgui(ImGui::GetCursorScreenPos()) + Vec2{split, 0}, keys, colours::kAccent);
    label(fmt::format("{}", fmt::join(wrap_text(canvas, what, split - ui.px(6)), "\n")));
}

void draw_key_group(Ui& ui, std::string_view menu) {
    push_font(Font::Bold);
    label(menu, colours::kDimInk);
    ImGui::PopFont();
    for (const Action& item : ui.editor.actions.rows()) {
        const std::string key = ui.shortcut(item);
        if (item.menu == menu && !key.empty()) draw_key_row(ui, item.label, key);
    }
    ImGui::Spacing();
}

}  // namespace

bool draw_help_dialog(Ui& ui) {
    dialog_title("Help");
    paragraph(
        "Drag out rooms, click doors into their walls, and place things from the palette. The Problems panel "
        "says what is still missing, and the overlays show what enemies will see, hear and do. Then play it, "
        "and export it to the game.",
        colours::kInk);
    ImGui::Spacing();
    ImGui::BeginChild("keys", {0, list_height(ui, 500, 230)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, ui.px(4)));
    push_font(Font::Small);
    const std::array<std::vector<std::string_view>, 4> columns{
        {{"Tools"}, {"Edit", "Play"}, {"Overlays", "View", "Help"}, {"File", "Map", "Project", "Match"}}};
    if (ImGui::BeginTable("columns", columns.size())) {
        for (const auto& menus : columns) {
            ImGui::TableNextColumn();
            for (const std::string_view menu : menus) draw_key_group(ui, menu);
            if (&menus != columns.data()) continue;
            for (const auto& [what, keys] : kFixedKeys) draw_key_row(ui, what, std::string(keys));
        }
        ImGui::EndTable();
    }
    ImGui::PopFont();
    ImGui::PopStyleVar();
    ImGui::EndChild();
    return !dialog_buttons(ui, {"Close"}) && !ui.pressed(Key::F1);
}

}  // namespace earshot
