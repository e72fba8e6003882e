// The dialogs that make a level, resize its map and name a stamp.

#include <fmt/core.h>

#include <utility>

#include "editor/document/tools/level_templates.h"
#include "editor/document/tools/map_edits.h"
#include "editor/ui/dialogs.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

void draw_size_fields(Ui& ui, Cell& size, bool focus) {
    field_label(ui, "Size");
    for (int* side : {&size.x, &size.y}) {
        ImGui::PushID(side == &size.x ? "x" : "y");
        ImGui::SetNextItemWidth(ui.px(70));
        if (focus && side == &size.x) keep_focus_here(ui);
        ImGui::InputInt("##side", side, 0);
        name_item(ui, side == &size.x ? "width" : "height");
        ImGui::SameLine();
        label(side == &size.x ? "×" : fmt::format("up to {}", kMaxMapSide), colours::kDimInk);
        if (side == &size.x) ImGui::SameLine();
        ImGui::PopID();
    }
}

}  // namespace

bool draw_new_level_dialog(Ui& ui) {
    DialogFields& fields = ui.fields;
    const std::vector<LevelTemplate> templates = ui.editor.campaign.templates_for_new_level();
    fields.chosen = std::min(fields.chosen, static_cast<int>(templates.size()) - 1);
    if (fields.size == Cell()) fields.size = templates[fields.chosen].default_size;
    dialog_title(templates.front().is_arena ? "New arena" : "New level");
    field_label(ui, "Name");
    keep_focus_here(ui);
    text_field(ui, "##name", fields.text, "The name that players see");
    for (int i = 0; std::cmp_less(i, templates.size()); ++i) {
        ImGui::PushID(i);
        if (list_row(ui, templates[i].name, i == fields.chosen, 0, 30)) {
            fields.chosen = i;
            fields.size = templates[i].default_size;
        }
        const Box box = item_box().grown(-ui.px(8));
        draw_cut_text(ui, box, templates[i].name);
        draw_row_text(ui, {box.min + Vec2{ui.px(84), 0}, box.max}, templates[i].summary, colours::kDimInk);
        ImGui::PopID();
    }
    draw_size_fields(ui, fields.size, false);
    paragraph(fmt::format("It will use {}.", describe_rules(ui.editor.opening.project_for_new_level())));
    const auto chosen = dialog_buttons(ui, {"Create", "Cancel"});
    if (chosen == 0)
        ui.post([level = level_from(templates[fields.chosen], fields.size, fields.text)](Editor& editor) {
            editor.campaign.create_level(level);
        });
    return !chosen;
}

bool draw_resize_dialog(Ui& ui) {
    DialogFields& fields = ui.fields;
    const Cell old_size = ui.tab().level().tiles.size();
    if (fields.size == Cell()) fields.size = old_size;
    dialog_title("Resize map");
    draw_size_fields(ui, fields.size, true);
    field_label(ui, "Anchor");
    ImGui::BeginGroup();
    for_each_cell(spanning({-1, -1}, {1, 1}), [&](Cell anchor) {
        if (anchor.x > -1) ImGui::SameLine();
        const std::string id = fmt::format("{},{}", anchor.x, anchor.y);
        if (flat_button(ui, id.c_str(), anchor == fields.anchor ? icons::kLevel : "·", {ui.px(30), ui.px(28)},
                        anchor == fields.anchor))
            fields.anchor = anchor;
    });
    ImGui::EndGroup();
    paragraph("New cells are filled with wall. Things outside the new size are deleted.");
    const auto chosen = dialog_buttons(ui, {"Resize", "Cancel"});
    const Cell size{std::clamp(fields.size.x, 0, kMaxMapSide + 1),
                    std::clamp(fields.size.y, 0, kMaxMapSide + 1)};
    if (chosen == 0)
        ui.post([frame = anchored_frame(old_size, size, fields.anchor)](Editor& editor) {
            editor.editing.reframe("Resize", frame);
        });
    return !chosen;
}

bool draw_stamp_dialog(Ui& ui) {
    return draw_naming_dialog(ui, "Save as a stamp", "", "Save", [](Editor& editor, const std::string& name) {
        return editor.editing.save_selection_as_stamp(name);
    });
}

}  // namespace earshot
