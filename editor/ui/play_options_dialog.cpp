

#include "editor/ui/dialogs.h"

namespace earshot {
namespace {

void draw_weapon_choices(Ui& ui, PlayOptions& options) {
    const Rules& rules = ui.tab().rules();
    if (!ImGui::BeginTable("weapons", 3)) return;
    bool changed = false;
    const Loadout loadout = play_loadout(options, rules, ui.tab().checks.loadout().weapons);
    for (std::size_t i = 0; i < rules.weapons.size(); ++i) {
        const WeaponRules& weapon = rules.weapons[i];
        ImGui::TableNextColumn();
        ImGui::PushID(weapon.name.c_str());
        bool owned = loadout.owned[i];
        changed = ImGui::Checkbox("##owned", &owned) || changed;
        if (owned) options.weapons.insert(weapon.name);
        if (!owned) options.weapons.erase(weapon.name);
        ImGui::SameLine();
        label(weapon.label.empty() ? weapon.name : weapon.label);
        ImGui::PopID();
    }
    ImGui::EndTable();
    if (changed) options.armoury = Armoury::Chosen;
}

}  // namespace

bool draw_play_options_dialog(Ui& ui) {
    Workspace& workspace = ui.workspace;
    PlayOptions& options = workspace.play_options;
    dialog_title("Play options");
    paragraph("Each play starts with these, from the start or from the pointer.");

    field_label(ui, "Difficulty");
    for (const Difficulty& difficulty : ui.tab().rules().difficulties) {
        if (flat_button(ui, difficulty.name.c_str(), difficulty.label, {0, ImGui::GetFrameHeight()},
                        workspace.difficulty == difficulty.name))
            workspace.difficulty = difficulty.name;
        tooltip(difficulty.description);
        ImGui::SameLine(0, ui.px(2));
    }
    ImGui::NewLine();
    field_label(ui, "Weapons");
    segmented(ui, "armoury", std::array{"Campaign", "Starting", "All", "Chosen"}, options.armoury);
    tooltip("What the player begins with", "",
            "Campaign is the starting weapons and those placed in earlier levels.");
    ImGui::Indent(ui.px(76));
    draw_weapon_choices(ui, options);
    if (options.armoury == Armoury::Campaign)
        draw_loadout_warning(unread_levels_warning(ui.tab().checks.loadout()));
    ImGui::Unindent(ui.px(76));
    field_label(ui, "Keys");
    ImGui::Checkbox("Gold", &options.gold_key);
    ImGui::SameLine(0, ui.px(16));
    ImGui::Checkbox("Silver", &options.silver_key);
    field_label(ui, "Cheats");
    ImGui::Checkbox("God mode", &options.cheats.god);
    ImGui::SameLine(0, ui.px(16));
    ImGui::Checkbox("No-clip", &options.cheats.no_clip);
    ImGui::SameLine(0, ui.px(16));
    ImGui::Checkbox("Unseen by enemies", &options.cheats.unseen);
    field_label(ui, "Seed");
    ImGui::SetNextItemWidth(ui.px(120));
    ImGui::InputInt("##seed", &options.seed);
    options.seed = std::max(options.seed, 0);
    tooltip("Decides what enemies drop");

    const auto chosen = dialog_buttons(ui, {"Play", "Close"});
    if (chosen == 0) ui.perform_later(action("play.start"));
    return !chosen;
}

}  // namespace earshot
