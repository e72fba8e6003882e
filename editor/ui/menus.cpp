#include "editor/ui/menus.h"

namespace earshot {
namespace {

constexpr double kMenuRowPoints = 24;
constexpr double kMenuSeparatorPoints = 9;

/// Whole groups, unless the first alone is too tall.
std::size_t rows_in_column(const Ui& ui, std::span<const MenuRow> rows, double room) {
    std::size_t last_group = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool separated = i > 0 && rows[i].starts_group;
        if (separated) last_group = i;
        room -= ui.px(kMenuRowPoints) + (separated ? ui.px(kMenuSeparatorPoints) : 0);
        if (room < 0) return last_group > 0 ? last_group : std::max<std::size_t>(i, 1);
    }
    return rows.size();
}

void draw_menu_row(Ui& ui, const MenuRow& row, double width) {
    ImGui::PushID(row.id.c_str());
    ImGui::InvisibleButton("row", to_imgui({width, ui.px(kMenuRowPoints)}));
    ImGui::PopID();
    name_item(ui, row.id);
    const Box box = item_box();
    // The press may have been on the menu's title.
    const bool hovered = row.enabled && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        ui.post(row.chosen);
        ImGui::CloseCurrentPopup();
    }
    if (!row.detail.empty()) tooltip(row.detail);

    WindowCanvas canvas(ui.textures);
    if (hovered) canvas.fill_rounded(box, ui.px(4), colours::kHover);
    const int alpha = row.enabled ? 255 : 100;
    const double top = box.centre().y - ImGui::GetTextLineHeight() / 2;
    canvas.text({box.min.x + ui.px(6), top}, row.checked ? icons::kChecked : row.icon,
                with_alpha(row.checked ? colours::kAccent : colours::kDimInk, alpha));
    canvas.text({box.min.x + ui.px(32), top}, row.label, with_alpha(colours::kInk, alpha));
    canvas.text({box.max.x - ui.px(8) - canvas.text_size(row.key).x, top}, row.key,
                with_alpha(colours::kDimInk, alpha));
}

/// Gives its width.
double draw_menu_column(Ui& ui, std::span<const MenuRow> rows, Vec2 corner) {
    WindowCanvas canvas(ui.textures);
    double width = 0;
    for (const MenuRow& row : rows)
        width = std::max(width, canvas.text_size(row.label).x + canvas.text_size(row.key).x + ui.px(64));
    for (const MenuRow& row : rows) {
        if (row.starts_group && &row != rows.data()) {
            const double y = corner.y + ui.px(4);
            canvas.fill({{corner.x, y}, {corner.x + width, y + 1}}, colours::kRule);
            corner.y += ui.px(kMenuSeparatorPoints);
        }
        ImGui::SetCursorScreenPos(to_imgui(corner));
        draw_menu_row(ui, row, width);
        corner.y += ui.px(kMenuRowPoints);
    }
    return width;
}

}  // namespace

MenuRow menu_row_for(const Ui& ui, const Action& action) {
    return {.id = action.id,
            .label = action.label,
            .icon = action.icon,
            .key = ui.shortcut(action),
            .enabled = action.enabled(),
            .checked = action.checked && action.checked(),
            .starts_group = action.starts_group,
            .chosen = [&action](Editor& editor) { editor.perform(action); }};
}

void draw_menu_rows(Ui& ui, std::span<const MenuRow> rows, double top) {
    const double room = ImGui::GetIO().DisplaySize.y - top - 3 * ImGui::GetStyle().WindowPadding.y;
    for (Vec2 corner = from_imgui(ImGui::GetCursorScreenPos()); !rows.empty();) {
        const std::size_t count = rows_in_column(ui, rows, room);
        corner.x += draw_menu_column(ui, rows.first(count), corner) + ui.px(12);
        rows = rows.subspan(count);
    }
}

}  // namespace earshot
