#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/drawing/canvas/strokes.h"
#include "editor/ui/dialogs.h"

namespace earshot {
namespace {

/// True if a file was double clicked.
bool draw_entries(Ui& ui, const FileBrowser& browser) {
    const std::vector<FileBrowser::Entry> entries = browser.entries();
    bool opened = false;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        ui.fields.second_click = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (entries.empty())
        label(browser.is_reading_folder() ? " Loading…" : " No matching files.", colours::kDimInk);
    long_list(ui, entries.size(), 24, [&](std::size_t i) {
        const FileBrowser::Entry& entry = entries[i];
        const bool selected = entry.name == browser.typed;
        if (list_row(ui, entry.name, selected) && !ui.fields.second_click)
            ui.post([entry](Editor& editor) { editor.workspace.dialogs.browser()->select(entry); });
        opened = opened ||
                 (selected && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left));
        const Box box = item_box().grown(-ui.px(6));
        draw_cut_text(ui, box, entry.is_folder ? icons::kFolder : icons::kLevel,
                      entry.is_folder ? colours::kAccent : colours::kDimInk);
        draw_cut_text(ui, {box.min + Vec2{ui.px(24), 0}, box.max}, entry.name);
    });
    return opened;
}

void draw_level_preview(Ui& ui, const FileBrowser& browser) {
    if (!browser.preview()) {
        paragraph(browser.request().hint);
        return;
    }
    const Result<LevelPreview>& level = *browser.preview();
    if (!level) {
        paragraph(describe(level.error()), colours::kError);
        return;
    }
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(170)});
    WindowCanvas canvas(ui.textures);
    draw_fitted(canvas, level->thumbnail, item_box());
    paragraph(level->title, colours::kInk);
    paragraph(fmt::format("{} × {} cells\nEnemies: {}\nPickups: {}", level->size.x, level->size.y,
                          level->enemies, level->pickups));
}

void browse_to(Ui& ui, const Path& folder) {
    ui.post([folder](Editor& editor) { editor.workspace.dialogs.browser()->go_to(folder); });
}

/// In place of the dialog's own fields and buttons.
void ask_for_new_folder(Ui& ui, const FileBrowser& browser) {
    field_label(ui, "New folder");
    keep_focus_here(ui);
    text_field(ui, "##new folder", *ui.fields.new_folder, "Folder name");
    if (!browser.error().empty()) paragraph(browser.error(), colours::kError);
    const auto chosen = dialog_buttons(ui, {"Create", "Cancel"});
    if (chosen == 1) ui.fields.new_folder.reset();
    if (chosen != 0) return;
    ui.post([&name = ui.fields.new_folder](Editor& editor) {
        if (editor.workspace.dialogs.browser()->make_new_folder(*name)) name.reset();
    });
}

}  // namespace

bool draw_browser_dialog(Ui& ui) {
    const FileBrowser& browser = *ui.workspace.dialogs.browser();
    const BrowseRequest& request = browser.request();
    dialog_title(request.title);

    const double side = ImGui::GetFrameHeight();
    if (flat_button(ui, "up", icons::kUp, {side, side})) browse_to(ui, browser.folder().parent_path());
    tooltip("Parent folder");
    ImGui::SameLine();
    if (flat_button(ui, "home", icons::kHome, {side, side}))
        browse_to(ui, ui.editor.environment.folders.home);
    tooltip("Home folder");
    ImGui::SameLine();
    ImGui::Dummy(to_imgui({ImGui::GetContentRegionAvail().x - ui.px(122), side}));
    draw_cut_text(ui, item_box(), browser.folder().string(), colours::kDimInk);
    ImGui::SameLine();
    if (button(ui, fmt::format("{} New folder", icons::kAdd), {-FLT_MIN, 0})) ui.fields.new_folder = "";

    const float height = list_height(ui, 290, 280);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kField);
    ImGui::BeginChild("entries", {ImGui::GetContentRegionAvail().x * 0.62F, height});
    const bool double_clicked = draw_entries(ui, browser);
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
    field_label(ui, browser.picks_folder() ? "Folder" : "File");
    if (!request.focuses_name) keep_focus_here(ui);
    ImGui::InputText("##typed", &*Bound(ui, EARSHOT_SETTING(workspace.dialogs.browser()->typed)),
                     ImGuiInputTextFlags_AutoSelectAll);
    name_item(ui, "path");
    if (request.kind == BrowseRequest::Kind::FolderAndName) {
        field_label(ui, "Name");
        if (request.focuses_name) keep_focus_here(ui);
        ImGui::InputText("##name", &*Bound(ui, EARSHOT_SETTING(workspace.dialogs.browser()->name)),
                         ImGuiInputTextFlags_AutoSelectAll);
        name_item(ui, "name");
    }
    if (browser.is_listed()) {
        field_label(ui, "");
        label("The game's config.json lists this level already.", colours::kDimInk);
    } else if (request.is_listed) {
        field_label(ui, "");
        checkbox(ui, "Add it to config.json, so that the game plays it",
                 *Bound(ui, EARSHOT_SETTING(exports.lists_level)));
        tooltip("Adds it to the end of the campaign, or to the arenas", "",
                "Nothing else in config.json changes.");
    }
    if (!browser.error().empty()) paragraph(browser.error(), colours::kError);

    const auto chosen = dialog_buttons(ui, {request.verb, "Cancel"});
    if (double_clicked || chosen == 0)
        ui.post([](Editor& editor) { editor.workspace.dialogs.accept_browser(); });
    return chosen != 1;
}

}  // namespace earshot
