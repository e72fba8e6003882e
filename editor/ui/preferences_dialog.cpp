#include <fmt/format.h>

#include <utility>

#include "editor/app/base/chord.h"
#include "editor/ui/dialogs.h"
#include "editor/workspace/keymap.h"

namespace earshot {
namespace {

void draw_scale_choice(Ui& ui) {
    constexpr std::array kScales{0.0, 1.0, 1.25, 1.5, 2.0, 2.5, kGreatestUiScale};
    double& scale = ui.workspace.preferences.ui_scale;
    int chosen = static_cast<int>(std::ranges::find(kScales, scale) - kScales.begin());
    field_label(ui, "UI scale");
    if (segmented(ui, "scale", std::array{"Monitor", "100%", "125%", "150%", "200%", "250%", "300%"}, chosen))
        scale = kScales[chosen];
    if (scale > ui.scale)
        paragraph(fmt::format("This window has room for {:.0f}% at most.", 100 * ui.scale),
                  colours::kWarning);
}

void draw_play_preferences(Ui& ui) {
    Workspace& workspace = ui.workspace;
    const auto slider = [&](const char* title, double& value, double min, double max, const char* format) {
        field_label(ui, title);
        ImGui::SliderScalar(fmt::format("##{}", title).c_str(), ImGuiDataType_Double, &value, &min, &max,
                            format, ImGuiSliderFlags_AlwaysClamp);
    };
    slider("Volume", workspace.preferences.volume, 0, 1, "%.2f");
    slider("Mouse", workspace.preferences.mouse_sensitivity, 0.1, 5, "%.1f × the game's speed");
}

/// Takes the key press of this frame, so that nothing else in the dialog acts on it.
void finish_rebinding(Ui& ui) {
    if (!ui.fields.rebinding || !ui.key) return;
    const std::string chord = chord_of(*std::exchange(ui.key, {}));
    if (chord.empty()) return;
    const Action& rebound = *std::exchange(ui.fields.rebinding, nullptr);
    if (chord == "Esc" || chord == "Space") return;
    for (const Action* loser : rebind(ui.workspace.preferences, rebound, chord)) {
        ui.fields.complaint = fmt::format("{} no longer does {}: {}.", chord, loser->menu, loser->label);
    }
}

void draw_binding(Ui& ui, const Action& item) {
    Preferences& preferences = ui.workspace.preferences;
    const double side = ui.px(26);
    const bool waiting = ui.fields.rebinding == &item;
    if (list_row(ui, waiting, 2 * side, 26)) {
        ui.fields.rebinding = &item;
        ui.fields.complaint.clear();
    }
    const Box box = item_box().grown(-ui.px(6));
    const std::string keys =
        waiting ? "Press the new key" : fmt::format("{}", fmt::join(keys_of(preferences, item), " or "));
    draw_cut_text(ui, box, item.menu, colours::kDimInk);
    draw_cut_text(ui, {box.min + Vec2{ui.px(68), 0}, box.max}, item.label);
    draw_cut_text(ui, {{box.max.x - ImGui::CalcTextSize(keys.c_str()).x, box.min.y}, box.max}, keys,
                  colours::kAccent);

    ImGui::SameLine();
    if (flat_button(ui, "clear", "×", {side, side}, false, colours::kDimInk)) rebind(preferences, item, "");
    tooltip("No key");
    if (!preferences.keys.contains(item.id)) return;
    ImGui::SameLine();
    if (flat_button(ui, "reset", icons::kUndo, {side, side}, false, colours::kDimInk))
        reset_keys(preferences, item);
    tooltip("Back to the default");
}

}  // namespace

bool draw_preferences_dialog(Ui& ui) {
    finish_rebinding(ui);
    dialog_title("Preferences");
    draw_scale_choice(ui);
    draw_play_preferences(ui);
    ImGui::Spacing();
    section("Keys: click a command, then press its new key");
    search_field("##search", ui.fields.text, "Search the commands");
    std::vector<const Action*> shown;
    for (const Action& item : actions()) {
        if (matches_search(fmt::format("{} {}", item.menu, item.label), ui.fields.text))
            shown.push_back(&item);
    }
    ImGui::BeginChild("keys", {0, list_height(ui, 286, 340)});
    long_list(ui, shown.size(), 26, [&](std::size_t i) { draw_binding(ui, *shown[i]); });
    ImGui::EndChild();
    label(ui.fields.complaint, colours::kWarning);
    return !dialog_buttons(ui, {"Close"});
}

}  // namespace earshot
