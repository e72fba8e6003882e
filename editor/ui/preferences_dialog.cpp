#include <fmt/format.h>

#include <utility>

#include "editor/app/base/chord.h"
#include "editor/app/base/keymap.h"
#include "editor/ui/dialogs.h"

namespace earshot {
namespace {

void draw_scale_choice(Ui& ui) {
    constexpr std::array kScales{0.0, 1.0, 1.25, 1.5, 2.0, 2.5, kMaxUiScale};
    const double scale = ui.workspace.preferences.ui_scale;
    int chosen = static_cast<int>(std::ranges::find(kScales, scale) - kScales.begin());
    field_label(ui, "UI scale");
    if (segmented(ui, "scale", std::array{"Auto", "100%", "125%", "150%", "200%", "250%", "300%"}, chosen))
        *Bound(ui, EARSHOT_SETTING(workspace.preferences.ui_scale)) = kScales[chosen];
    if (scale * ui.pixel_density > ui.scale)
        paragraph(
            fmt::format("The window is too small for more than {:.0f}%.", 100 * ui.scale / ui.pixel_density),
            colours::kWarning);
}

void draw_play_preferences(Ui& ui) {
    const auto slider = [&](const char* title, double& value, double min, double max, const char* format) {
        field_label(ui, title);
        ImGui::SliderScalar(fmt::format("##{}", title).c_str(), ImGuiDataType_Double, &value, &min, &max,
                            format, ImGuiSliderFlags_AlwaysClamp);
    };
    slider("Volume", *Bound(ui, EARSHOT_SETTING(workspace.preferences.volume)), 0, 1, "%.2f");
    slider("Mouse", *Bound(ui, EARSHOT_SETTING(workspace.preferences.mouse_sensitivity)), 0.1, 5,
           "%.1f× sensitivity");
}

void post_rebind(Ui& ui, const Action& action, const std::string& chord) {
    ui.post([&action, chord](Editor& editor) {
        rebind(editor.workspace.preferences, editor.actions, action, chord);
    });
}

/// Takes the key press of this frame, so that nothing else in the dialog acts on it.
void finish_rebinding(Ui& ui) {
    if (!ui.fields.rebinding || !ui.key) return;
    const std::string chord = chord_of(*std::exchange(ui.key, {}));
    if (chord.empty()) return;
    const Action& rebound = *std::exchange(ui.fields.rebinding, nullptr);
    if (chord == "Esc" || chord == "Space") return;
    for (const Action* other : others_bound_to(ui.workspace.preferences, ui.editor.actions, rebound, chord))
        ui.fields.error = fmt::format("{} was removed from {} > {}.", chord, other->menu, other->label);
    post_rebind(ui, rebound, chord);
}

void draw_binding(Ui& ui, const Action& item) {
    const Preferences& preferences = ui.workspace.preferences;
    const double side = ui.px(26);
    const bool waiting = ui.fields.rebinding == &item;
    if (list_row(ui, item.id, waiting, 2 * side, 26)) {
        ui.fields.rebinding = &item;
        ui.fields.error.clear();
    }
    const std::string keys =
        waiting ? "Press the new key" : fmt::format("{}", fmt::join(keys_of(preferences, item), " or "));
    draw_action_row(ui, item, keys);

    ImGui::SameLine();
    if (flat_button(ui, "clear", "×", {side, side}, false, colours::kDimInk)) post_rebind(ui, item, "");
    tooltip("Clear shortcut");
    if (!preferences.keys.contains(item.id)) return;
    ImGui::SameLine();
    if (flat_button(ui, "reset", icons::kUndo, {side, side}, false, colours::kDimInk))
        ui.post([&item](Editor& editor) { reset_keys(editor.workspace.preferences, item); });
    tooltip("Reset to default");
}

}  // namespace

bool draw_preferences_dialog(Ui& ui) {
    finish_rebinding(ui);
    dialog_title("Preferences");
    draw_scale_choice(ui);
    draw_play_preferences(ui);
    field_label(ui, "Scrolling");
    segmented(ui, "scrolling", std::array{"Auto", "Zooms (wheel)", "Pans (touchpad)"},
              *Bound(ui, EARSHOT_SETTING(workspace.preferences.scrolling)));
    ImGui::Spacing();
    section("Shortcuts: click a command, then press its new key");
    search_field(ui, "##search", ui.fields.text, "Search commands");
    std::vector<const Action*> shown;
    for (const Action& item : ui.editor.actions.rows()) {
        if (matches_search(fmt::format("{} {}", item.menu, item.label), ui.fields.text))
            shown.push_back(&item);
    }
    ImGui::BeginChild("keys", {0, list_height(ui, 286, 372)});
    long_list(ui, shown.size(), 26, [&](std::size_t i) { draw_binding(ui, *shown[i]); });
    ImGui::EndChild();
    label(ui.fields.error, colours::kWarning);
    return !dialog_buttons(ui, {"Close"});
}

}  // namespace earshot
