// File > Earlier versions: a list of them, and what restoring the selected one would change.

#include <fmt/core.h>

#include "editor/ui/dialogs.h"
#include "editor/versions/diff_picture.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

void draw_version_list(Ui& ui, float height) {
    const EarlierVersions& versions = ui.editor.versions;
    const auto select = [&](std::size_t row) {
        ui.post([row](Editor& editor) { editor.versions.select(row); });
    };
    const bool up = ui.pressed(Key::Up) && versions.selected() > 0;
    const bool down = ui.pressed(Key::Down) && versions.selected() + 1 < versions.rows().size();
    if (up || down) select(up ? versions.selected() - 1 : versions.selected() + 1);

    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kField);
    ImGui::BeginChild("versions", {ui.px(230), height});
    if (up || down) ImGui::SetScrollY(static_cast<float>(versions.selected()) * ui.px(24) - height / 2);
    long_list(ui, versions.rows().size(), 24, [&](std::size_t row) {
        if (list_row(ui, fmt::format("version {}", row + 1), row == versions.selected())) select(row);
        const Box box = item_box().grown(-ui.px(6));
        const bool unreadable = versions.rows()[row].unreadable;
        if (unreadable) tooltip("This version cannot be read");
        draw_cut_text(ui, box, local_time_text(versions.rows()[row].version.time),
                      unreadable ? colours::kError : colours::kInk);
        draw_cut_text(ui, {{box.max.x - ui.px(44), box.min.y}, box.max},
                      versions.rows()[row].is_rules ? "Rules" : "Level", colours::kDimInk);
    });
    ImGui::EndChild();
    ImGui::PopStyleColor();
}

void draw_version_preview(Ui& ui, float height) {
    const EarlierVersions::Preview& preview = ui.editor.versions.preview();
    const DiffRoom room{cell_of({ImGui::GetContentRegionAvail().x, height * 0.74}), ui.scale};
    if (room != ui.editor.versions.picture_room())
        ui.post_field([room](Editor& editor) { editor.versions.set_picture_room(room); });
    if (ui.editor.versions.is_loading()) {
        paragraph("Loading…");
        return;
    }
    if (!preview.error.empty()) {
        paragraph(preview.error, colours::kError);
        paragraph("This version cannot be restored. Copy its path to open it in a text editor.");
        return;
    }
    if (preview.picture) {
        ImGui::Dummy(to_imgui(corner_of(preview.picture->size())));
        WindowCanvas(ui.textures).picture(preview.picture, item_box(), kUntinted);
    }
    paragraph(preview.changes.empty() ? "This version is the same as the current one."
                                      : "Restoring it makes these changes:");
    ImGui::BeginChild("changes");
    long_list(ui, preview.changes.size(), kTallRowPoints, [&](std::size_t row) {
        const LevelChange& change = preview.changes[row];
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(kTallRowPoints)});
        const Box box = item_box();
        draw_cut_text(ui, box, std::to_string(row + 1), colour_of(change.kind));
        draw_row_text(ui, {{box.min.x + ui.px(34), box.min.y}, box.max}, as_title(change.message));
    });
    ImGui::EndChild();
}

}  // namespace

bool draw_versions_dialog(Ui& ui) {
    const EarlierVersions& versions = ui.editor.versions;
    dialog_title("Earlier versions");
    paragraph("Earshot keeps a copy of a file each time it overwrites it. You can undo a restore.");
    ImGui::Spacing();
    const float height = list_height(ui, 640, 200);
    draw_version_list(ui, height);
    ImGui::SameLine(0, ui.px(14));
    ImGui::BeginChild("preview", {0, height});
    draw_version_preview(ui, height);
    ImGui::EndChild();

    const bool readable = versions.preview().error.empty();
    const auto chosen = dialog_buttons(ui, {readable ? "Restore" : "Copy path", "Close"});
    if (chosen == 0 && readable) ui.post([](Editor& editor) { editor.versions.restore(); });
    if (chosen == 0 && !readable)
        ui.copy_to_clipboard(versions.rows()[versions.selected()].version.file.string());
    return !chosen;
}

}  // namespace earshot
