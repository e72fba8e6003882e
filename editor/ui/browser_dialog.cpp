#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "editor/canvas/strokes.h"
#include "editor/ui/dialogs.h"
#include "editor/workspace/map_scene.h"

namespace earshot {
namespace {

/// True if a file was double clicked.
bool draw_entries(Ui& ui, FileBrowser& browser) {
    const std::vector<FileBrowser::Entry> entries = browser.entries();
    bool opened = false;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        ui.fields.second_click = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (entries.empty()) label(" Nothing here.", colours::kDimInk);
    long_list(ui, entries.size(), 24, [&](std::size_t i) {
        const FileBrowser::Entry& entry = entries[i];
        const bool selected = entry.name == browser.typed;
        if (list_row(ui, selected) && !ui.fields.second_click) browser.select(entry);
        opened = opened ||
                 (selected && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left));
        const Box box = item_box().grown(-ui.px(6));
        draw_cut_text(ui, box, entry.is_folder ? icons::kFolder : icons::kLevel,
                      entry.is_folder ? colours::kAccent : colours::kDimInk);
        draw_cut_text(ui, {box.min + Vec2{ui.px(24), 0}, box.max}, entry.name);
    });
    return opened;
}

void draw_level_preview(Ui& ui, FileBrowser& browser) {
    if (browser.other()) {
        paragraph(browser.other()->hint);
        return;
    }
    if (browser.purpose() == FileBrowser::Purpose::Web) {
        paragraph(
            "The page goes into a folder of this name. Put that on any web server, and send its link to your "
            "testers.");
        return;
    }
    if (browser.purpose() == FileBrowser::Purpose::Replay) {
        paragraph("The replay holds the level and its rules too, so it plays on any machine.");
        return;
    }
    const Result<Level>* level = browser.preview();
    if (!level) {
        paragraph(browser.purpose() == FileBrowser::Purpose::Export
                      ? "Choose the game's assets folder. The level goes into its levels folder, and the map "
                        "into maps."
                      : "Type a name or a whole path, or pick a level to see it here.");
        return;
    }
    if (!*level) {
        paragraph(describe(level->error()), colours::kError);
        return;
    }
    if (std::exchange(ui.fields.text, browser.typed) != browser.typed || !ui.fields.thumbnail)
        ui.fields.thumbnail = make_thumbnail(**level, ui.builtin_art());
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(170)});
    WindowCanvas canvas(ui.textures);
    draw_fitted(canvas, ui.fields.thumbnail, item_box());
    paragraph(display_name(**level, browser.typed), colours::kInk);
    paragraph(fmt::format("{} × {} cells\nEnemies: {}\nPickups: {}", (*level)->tiles.size().x,
                          (*level)->tiles.size().y, (*level)->enemies().size(), (*level)->pickups().size()));
}

/// In place of the dialog's own fields and buttons.
void ask_for_new_folder(Ui& ui, FileBrowser& browser) {
    field_label(ui, "New folder");
    keep_focus_here(ui);
    text_field("##new folder", *ui.fields.new_folder, "Its name");
    if (!browser.complaint().empty()) paragraph(browser.complaint(), colours::kError);
    const auto chosen = dialog_buttons(ui, {"Make it", "Back"});
    if (chosen == 1 || (chosen == 0 && browser.make_new_folder(*ui.fields.new_folder)))
        ui.fields.new_folder.reset();
}

}  // namespace

bool draw_browser_dialog(Ui& ui) {
    FileBrowser& browser = *ui.workspace.browser;
    const auto purpose = static_cast<std::size_t>(browser.purpose());
    const bool exporting = browser.picks_folder();
    dialog_title(!browser.title.empty() ? browser.title.c_str()
                                        : std::array{"Open a level", "Save as", "Export to the game",
                                                     "Export to Tiled, as .tmj or .tmx", "Save the replay",
                                                     "Export to the web"}[purpose]);

    const double side = ImGui::GetFrameHeight();
    if (flat_button(ui, "up", icons::kUp, {side, side})) browser.go_to(browser.folder().parent_path());
    tooltip("The folder above");
    ImGui::SameLine();
    if (flat_button(ui, "home", icons::kHome, {side, side})) browser.go_to(ui.workspace.folders.home);
    tooltip("Your home folder");
    ImGui::SameLine();
    ImGui::Dummy(to_imgui({ImGui::GetContentRegionAvail().x - ui.px(122), side}));
    draw_cut_text(ui, item_box(), browser.folder().string(), colours::kDimInk);
    ImGui::SameLine();
    if (ImGui::Button(fmt::format("{} New folder", icons::kAdd).c_str(), {-FLT_MIN, 0}))
        ui.fields.new_folder = "";

    const float height = list_height(ui, 290, 280);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kField);
    ImGui::BeginChild("entries", {ImGui::GetContentRegionAvail().x * 0.62F, height});
    bool accepted = draw_entries(ui, browser);
    ImGui::EndChild();
    ImGui::PopStyleColor();
    ImGui::SameLine(0, ui.px(14));
    ImGui::BeginChild("preview", {0, height});
    draw_level_preview(ui, browser);
    ImGui::EndChild();

    if (ui.fields.new_folder) {
        ask_for_new_folder(ui, browser);
        return true;
    }
    field_label(ui, exporting ? "Folder" : "File");
    keep_focus_here(ui);
    ImGui::InputText("##typed", &browser.typed, ImGuiInputTextFlags_AutoSelectAll);
    if (exporting && !browser.other()) {
        field_label(ui, "Name");
        text_field("##name", browser.level_name);
    }
    if (browser.purpose() == FileBrowser::Purpose::Export && !browser.other()) {
        field_label(ui, "");
        ImGui::Checkbox("List it in config.json, so that the game plays it", &ui.workspace.registers_exports);
        tooltip("Last in the campaign, or among the arenas", "", "Nothing else in that file changes.");
    }
    if (!browser.complaint().empty()) paragraph(browser.complaint(), colours::kError);

    const auto chosen =
        dialog_buttons(ui, {browser.other() && !browser.other()->verb.empty()
                                ? browser.other()->verb
                                : std::array{"Open", "Save", "Export", "Export", "Save", "Export"}[purpose],
                            "Cancel"});
    accepted = accepted || chosen == 0;
    const std::function<void()> next = accepted ? browser.accept() : nullptr;
    if (next) ui.later(next);
    return !next && chosen != 1;
}

}  // namespace earshot
