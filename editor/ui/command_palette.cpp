#include <fmt/core.h>

#include <utility>

#include "editor/app/base/keymap.h"
#include "editor/ui/dialogs.h"

namespace earshot {

bool draw_command_palette(Ui& ui) {
    constexpr double kRowPoints = 28;
    int& chosen = ui.fields.chosen;
    keep_focus_here(ui);
    const bool typed = search_field(ui, "##command", ui.fields.text, "Type a command");
    const std::vector<const Action*> found = search_actions(ui.editor.actions, ui.fields.text);
    const int step = static_cast<int>(ui.pressed(Key::Down)) - static_cast<int>(ui.pressed(Key::Up));
    chosen = typed ? 0 : std::clamp(chosen + step, 0, std::max(0, static_cast<int>(found.size()) - 1));
    const Action* selected = ui.pressed(Key::Enter) && !found.empty() ? found[chosen] : nullptr;

    ImGui::BeginChild("commands", {0, list_height(ui, 11 * kRowPoints, 140)});
    if (typed || step != 0)
        ImGui::SetScrollY(ui.px(kRowPoints) * static_cast<float>(std::max(0, chosen - 5)));
    if (found.empty()) label("No matching commands.", colours::kDimInk);
    long_list(ui, found.size(), kRowPoints, [&](std::size_t i) {
        const Action& item = *found[i];
        if (list_row(ui, item.id, std::cmp_equal(i, chosen), 0, kRowPoints)) selected = &item;
        draw_action_row(ui, item, ui.shortcut(item));
    });
    ImGui::EndChild();
    if (selected) ui.perform(*selected);
    return selected == nullptr && !ui.pressed(Key::Escape);
}

}  // namespace earshot
