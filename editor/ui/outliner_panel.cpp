#include <fmt/core.h>

#include "editor/ui/panels.h"

namespace earshot {
namespace {

constexpr double kOutlineRowPoints = 24;

/// `what` is a kind or an id.
void draw_marks(Ui& ui, auto what) {
    const auto toggle = [&](const char* name, EntityMarks Visibility::* marks, const char* on,
                            const char* off) {
        ImGui::SameLine();
        const bool set = (ui.tab().visibility.*marks).has(what);
        const double side = ui.px(kOutlineRowPoints);
        if (flat_button(ui, name, set ? on : off, {side, side}, false,
                        set ? colours::kAccent : blend(colours::kPanel, with_alpha(colours::kDimInk, 190))))
            ui.post(
                [marks, what](Editor& editor) { (editor.workspace.tab().visibility.*marks).toggle(what); });
        tooltip(name);
    };
    toggle("Hide", &Visibility::hidden, icons::kHidden, icons::kSight);
    toggle("Lock", &Visibility::locked, icons::kLocked, icons::kUnlocked);
}

void draw_outline_row(Ui& ui, const OutlineRow& row) {
    const bool selected = row.entity != nullptr && ui.tab().document.selection().contains(row.entity->id);
    const std::string name =
        row.entity ? fmt::format("{} #{}", outline_label(*row.entity, ui.tab().rules()), row.number)
                   : std::string(info_of(row.kind).heading);
    const bool clicked = list_row(ui, name, selected, 2 * ui.px(kOutlineRowPoints), kOutlineRowPoints);
    Box box = item_box();
    if (!row.entity) {
        if (clicked && ui.folded_kinds.erase(row.kind) == 0) ui.folded_kinds.insert(row.kind);
        push_font(Font::Bold);
        draw_cut_text(ui, box,
                      fmt::format("{} {} ({})",
                                  ui.folded_kinds.contains(row.kind) ? icons::kCollapsed : icons::kExpanded,
                                  name, row.number));
        ImGui::PopFont();
        draw_marks(ui, row.kind);
        return;
    }
    if (clicked)
        ui.post([id = row.entity->id, adding = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl](
                    Editor& editor) { editor.editing.select_entity(id, adding); });
    draw_material(ui, box_around({box.min.x + ui.px(20), box.centre().y}, {ui.px(18), ui.px(18)}),
                  *row.entity);
    box.min.x += ui.px(36);
    draw_cut_text(ui, box, name,
                  ui.tab().visibility.hidden.has(row.entity->id) ? colours::kDimInk : colours::kInk);
    draw_marks(ui, row.entity->id);
}

}  // namespace

void draw_outliner_panel(Ui& ui) {
    search_field(ui, "##search", ui.outline_search, "Filter");
    const std::vector<OutlineRow> rows =
        outline_of(ui.tab().level(), ui.tab().rules(), ui.outline_search, ui.folded_kinds);
    ImGui::BeginChild("rows");
    if (rows.empty()) paragraph("Nothing matches.");
    long_list(ui, rows.size(), kOutlineRowPoints, [&](std::size_t i) { draw_outline_row(ui, rows[i]); });
    ImGui::EndChild();
}

}  // namespace earshot
