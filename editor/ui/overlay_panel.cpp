#include <fmt/core.h>

#include "editor/analysis/queries/pinned_checks.h"
#include "editor/drawing/overlays/overlay_result.h"
#include "editor/drawing/overlays/pinning.h"
#include "editor/ui/panels.h"
#include "formats/model/text.h"
#include "formats/model/weapon_label.h"

namespace earshot {
namespace {

/// The overlay's modes, flowing on to a new line where the panel ends.
void draw_mode_buttons(Ui& ui, Overlay overlay) {
    const Overlays& overlays = ui.tab().overlays;
    bool first = true;
    for (const ModeInfo& mode : overlay_modes()) {
        if (mode.overlay != overlay) continue;
        const std::string text(mode.label);
        const double width = ImGui::CalcTextSize(text.c_str()).x + ui.px(8);
        if (!std::exchange(first, false)) same_line_if_fits(width, ui.px(2));
        if (flat_button(ui, text.c_str(), text, {width, ui.px(22)}, overlays.mode_of(overlay) == mode.mode))
            ui.post([shown = mode.mode](Editor& editor) { editor.workspace.tab().overlays.show(shown); });
        tooltip(mode.help);
    }
}

void draw_weapon_choice(Ui& ui) {
    const Tab& tab = ui.tab();
    const std::vector<WeaponRules>& weapons = tab.rules().weapons;
    std::vector<std::string> labels;
    labels.reserve(weapons.size());
    for (const WeaponRules& weapon : weapons)
        labels.push_back(fmt::format("{}, {} steps", as_title(weapon_label(weapon)), weapon.noise_range));
    const int index = chosen_weapon(tab.rules(), tab.overlays.settings);
    if (index < 0) return;
    std::string chosen = labels[index];
    field_label(ui, "Weapon");
    if (dropdown(ui, "##weapon", labels, chosen))
        *Bound(ui, EARSHOT_SETTING(workspace.tab().overlays.settings.weapon)) =
            weapons[std::ranges::find(labels, chosen) - labels.begin()].name;
}

void draw_search_slider(Ui& ui, const OverlayResult& result) {
    Bound chosen(ui, EARSHOT_SETTING(workspace.tab().overlays.settings.search_step));
    const int last = std::max(result.search_steps, 1);
    int step = std::min(chosen->value_or(last), last);
    const int before = step;
    const double side = ImGui::GetFrameHeight();
    if (flat_button(ui, "back", "<", {side, side})) --step;
    ImGui::SameLine(0, ui.px(2));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - static_cast<float>(side) - ui.px(2));
    ImGui::SliderInt("##step", &step, 1, last, fmt::format("Step %d of {}", last).c_str());
    ImGui::SameLine(0, ui.px(2));
    if (flat_button(ui, "forward", ">", {side, side})) ++step;
    if (step != before) *chosen = step >= last ? std::nullopt : std::optional(std::max(step, 1));
}

void draw_stealth_settings(Ui& ui) {
    const Overlays& overlays = ui.tab().overlays;
    const std::size_t probes = overlays.probes().size();
    const bool to_exit = overlays.settings.to_exit;
    paragraph(probes == 0   ? "From the start to the exit. Pin a probe for another goal, and a second to go "
                              "from one to the other."
              : to_exit     ? "From probe A to the exit."
              : probes == 1 ? "From the start to probe A."
                            : "From probe A to probe B.");
    if (probes > 0)
        checkbox(ui, "From A to the exit",
                 *Bound(ui, EARSHOT_SETTING(workspace.tab().overlays.settings.to_exit)));
    action_button(ui, "play.stealth", true);
}

void draw_overlay_settings(Ui& ui, Overlay overlay) {
    const Overlays& overlays = ui.tab().overlays;
    const ModeInfo& mode = info_of(overlays.mode_of(overlay));
    const bool editing = can_edit_level(ui.mode());
    section(label_of(overlay));
    if (has_several_modes(overlay)) draw_mode_buttons(ui, overlay);
    // With several on there is no room for it, and the buttons' tips say the same.
    if (!has_several_modes(overlay) ||
        std::ranges::count_if(kOverlays, [&](Overlay other) { return overlays.is_on(other); }) == 1)
        paragraph(mode.help);
    if (mode.uses_weapon && editing) draw_weapon_choice(ui);
    if (const OverlayResult* result = overlays.overlay_result(overlay);
        result && mode.mode == OverlayMode::Search)
        draw_search_slider(ui, *result);
    if (overlay == Overlay::Paths && mode.uses_probe && editing)
        checkbox(ui, "To player start",
                 *Bound(ui, EARSHOT_SETTING(workspace.tab().overlays.settings.to_player)));
    if (mode.mode == OverlayMode::Route && editing) same_line_if_fits("Shortest path");
    if (mode.mode == OverlayMode::Route)
        checkbox(ui, "Shortest path",
                 *Bound(ui, EARSHOT_SETTING(workspace.tab().overlays.settings.shortest)));
    if (mode.mode == OverlayMode::Listen) action_button(ui, "overlay.listen", true);
    if (mode.mode == OverlayMode::Stealth && editing) draw_stealth_settings(ui);
}

/// A square button at the start of a row, with wrapped text beside it.
bool button_beside_text(Ui& ui, const char* icon, std::string_view tip, std::string_view text,
                        Colour colour) {
    const double side = ImGui::GetTextLineHeight() + ui.px(2);
    const bool clicked = flat_button(ui, "button", icon, {side + ui.px(4), side}, false, colours::kSelection);
    tooltip(tip);
    ImGui::SameLine(0, ui.px(4));
    paragraph(text, colour);
    return clicked;
}

void draw_probe_list(Ui& ui) {
    const Overlays& overlays = ui.tab().overlays;
    section("Probes and doors");
    for (std::size_t i = 0; i < overlays.probes().size(); ++i) {
        const Vec2 at = overlays.probes()[i];
        ImGui::PushID(static_cast<int>(i));
        if (button_beside_text(ui, icons::kClose, "Remove this probe",
                               fmt::format("Probe {} at {:.1f}, {:.1f}", probe_name(i), at.x, at.y),
                               colours::kInk))
            ui.post([i](Editor& editor) { editor.workspace.tab().overlays.remove_probe(i); });
        ImGui::PopID();
    }
    paragraph(fmt::format("{} pins a probe at the pointer. {} opens or closes the door there.",
                          ui.shortcut("overlay.pin"), ui.shortcut("overlay.door")));
    const double height = ImGui::GetFrameHeight();
    if (flat_button(ui, "open", "Open all doors", {0, height}, false, colours::kSelection))
        ui.post([](Editor& editor) {
            editor.workspace.tab().overlays.open_all_doors(editor.workspace.tab().level());
        });
    if (overlays.what_if_doors().empty()) return;
    ImGui::SameLine(0, ui.px(2));
    if (flat_button(ui, "reset", fmt::format("Reset {}", overlays.what_if_doors().size()), {0, height}, false,
                    colours::kSelection))
        ui.post([](Editor& editor) { editor.workspace.tab().overlays.reset_doors(); });
}

void draw_pinned_check(Ui& ui, std::size_t index) {
    const Tab& tab = ui.tab();
    const PinnedCheck check = tab.level().settings.pinned[index];
    const PinnedCheckResult* verdict = tab.overlays.verdict_of(check);
    const bool broken = verdict != nullptr && !verdict->holds;
    if (button_beside_text(ui, icons::kClose, "Remove this pinned check",
                           as_title(describe_pinned_check(tab.level(), tab.rules(), check)),
                           broken ? colours::kError : colours::kInk)) {
        ui.post([index](Editor& editor) { unpin_check(editor.workspace.tab().document, index); });
    }
    const float indent = ImGui::GetTextLineHeight() + ui.px(10);
    ImGui::Indent(indent);
    const Tone failed = broken && verdict->undecided ? Tone::Warning : Tone::Error;
    const Tone tone = broken ? failed : Tone::Good;
    if (verdict) paragraph(fmt::format("{} {}", icon_of(tone), as_title(verdict->finding)), colour_of(tone));
    if (double seconds = check.seconds; is_about_time(check.promise)) {
        ImGui::SetNextItemWidth(ui.px(80));
        if (number_field(ui, "##seconds", seconds, 0.1, 0, 3600, "%.1f s"))
            ui.post_field([index, seconds](Editor& editor) {
                editor.editing.edit_field("Change a pinned check", [&](Transaction& edit) {
                    set_pinned_seconds(edit, index, seconds);
                });
            });
    }
    ImGui::Unindent(indent);
}

void draw_pinned_checks(Ui& ui) {
    const Tab& tab = ui.tab();
    section("Pinned checks");
    int row = 0;
    for (std::size_t i = 0; i < tab.level().settings.pinned.size(); ++i) {
        ImGui::PushID(row++);
        draw_pinned_check(ui, i);
        ImGui::PopID();
    }
    const std::vector<PinnedCheck> offers = tab.overlays.offers(tab.level());
    if (!offers.empty()) paragraph("These are true now. Pin one to get an error if an edit breaks it:");
    if (offers.empty() && row == 0)
        paragraph("The Route, Shot, Hearing, Rays, Area, Spawns and Stealth modes suggest checks to pin.");
    for (const PinnedCheck& offer : offers) {
        ImGui::PushID(row++);
        if (button_beside_text(ui, icons::kPin, "Pin this check",
                               as_title(describe_pinned_check(tab.level(), tab.rules(), offer)),
                               colours::kDimInk))
            ui.post([offer](Editor& editor) { pin_check(editor.workspace.tab().document, offer); });
        ImGui::PopID();
    }
}

/// While none is on: each with its key, and what it would show.
void draw_overlay_choices(Ui& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (const Overlay overlay : kOverlays) {
        const Action& shown = ui.action("overlay." + lower_case(label_of(overlay)));
        ImGui::PushID(shown.id.c_str());
        if (list_row(ui, shown.label, false, 0, 28)) ui.perform(shown);
        ImGui::PopID();
        tooltip(info_of(ui.tab().overlays.mode_of(overlay)).help);
        const Box box = item_box().grown(-ui.px(6));

        draw_cut_text(ui, box, shown.icon, colours::kDimInk);
        draw_cut_text(ui, {box.min + Vec2{ui.px(26), 0}, box.max}, shown.label);
        draw_right_text(ui, box, ui.shortcut(shown), colours::kDimInk);
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    paragraph("Turn one on to see where enemies walk, what they hear and see, or the way to the exit.");
}

}  // namespace

void draw_overlay_panel(Ui& ui) {
    if (!ui.tab().overlays.any_on()) {
        draw_overlay_choices(ui);
        if (ui.tab().level().settings.pinned.empty()) return;
    }
    for (const Overlay overlay : kOverlays) {
        if (!ui.tab().overlays.is_on(overlay)) continue;
        ImGui::PushID(static_cast<int>(overlay));
        draw_overlay_settings(ui, overlay);
        ImGui::PopID();
    }
    if (!can_edit_level(ui.mode())) return;
    draw_pinned_checks(ui);
    if (!ui.tab().overlays.any_on()) return;
    ImGui::PushID("probes");
    draw_probe_list(ui);
    ImGui::PopID();
}

}  // namespace earshot
