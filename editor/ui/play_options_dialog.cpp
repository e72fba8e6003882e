

#include "editor/ui/dialogs.h"

namespace earshot {
namespace {

std::set<std::string> ticked_weapons(const Ui& ui) {
    const Rules& rules = ui.tab().rules();
    const Loadout loadout = play_loadout(ui.editor.play.options, rules, ui.tab().checks.loadout().weapons);
    std::set<std::string> names;
    for (std::size_t i = 0; i < rules.weapons.size(); ++i) {
        if (loadout.owned[i]) names.insert(rules.weapons[i].name);
    }
    return names;
}

void draw_weapon_choices(Ui& ui) {
    if (!ImGui::BeginTable("weapons", 3)) return;
    std::set<std::string> ticked = ticked_weapons(ui);
    for (const WeaponRules& weapon : ui.tab().rules().weapons) {
        ImGui::TableNextColumn();
        if (bool owned = ticked.contains(weapon.name); checkbox(ui, "##" + weapon.name, owned)) {
            if (ticked.erase(weapon.name) == 0) ticked.insert(weapon.name);
            ui.post_field([ticked](Editor& editor) {
                editor.play.options.weapons = ticked;
                editor.play.options.weapon_option = WeaponOption::Chosen;
            });
        }
        ImGui::SameLine();
        label(weapon.label.empty() ? weapon.name : weapon.label);
    }
    ImGui::EndTable();
}

}  // namespace

bool draw_play_options_dialog(Ui& ui) {
    const PlayOptions& options = ui.editor.play.options;
    dialog_title("Play options");
    paragraph("These apply whenever you play, from the player start or from the pointer.");

    field_label(ui, "Difficulty");
    for (const Difficulty& difficulty : ui.tab().rules().difficulties) {
        if (flat_button(ui, difficulty.name.c_str(), difficulty.label, {0, ImGui::GetFrameHeight()},
                        ui.editor.play.difficulty == difficulty.name))
            *Bound(ui, EARSHOT_SETTING(play.difficulty)) = difficulty.name;
        tooltip(difficulty.description);
        ImGui::SameLine(0, ui.px(2));
    }
    ImGui::NewLine();
    field_label(ui, "Weapons");
    if (WeaponOption weapon_option = options.weapon_option;
        segmented(ui, "weapon option", std::array{"Campaign", "Starting", "All", "Custom"}, weapon_option)) {
        // Custom begins as the weapons that are ticked.
        ui.post_field([weapon_option, ticked = ticked_weapons(ui)](Editor& editor) {
            editor.play.options.weapons = ticked;
            editor.play.options.weapon_option = weapon_option;
        });
    }
    tooltip("The player's starting weapons", "",
            "Campaign adds the weapons that are placed in earlier levels.");
    ImGui::Indent(ui.px(76));
    draw_weapon_choices(ui);
    if (options.weapon_option == WeaponOption::Campaign)
        draw_loadout_warning(unread_levels_warning(ui.tab().checks.loadout()));
    ImGui::Unindent(ui.px(76));
    field_label(ui, "Keys");
    checkbox(ui, "Gold", *Bound(ui, EARSHOT_SETTING(play.options.gold_key)));
    ImGui::SameLine(0, ui.px(16));
    checkbox(ui, "Silver", *Bound(ui, EARSHOT_SETTING(play.options.silver_key)));
    field_label(ui, "Cheats");
    checkbox(ui, "God mode", *Bound(ui, EARSHOT_SETTING(play.options.cheats.god)));
    ImGui::SameLine(0, ui.px(16));
    checkbox(ui, "No-clip", *Bound(ui, EARSHOT_SETTING(play.options.cheats.no_clip)));
    ImGui::SameLine(0, ui.px(16));
    checkbox(ui, "Invisible to enemies", *Bound(ui, EARSHOT_SETTING(play.options.cheats.unseen)));
    field_label(ui, "Seed");
    ImGui::SetNextItemWidth(ui.px(120));
    if (int seed = options.seed; ImGui::InputInt("##seed", &seed))
        *Bound(ui, EARSHOT_SETTING(play.options.seed)) = std::max(seed, 0);
    tooltip("The random seed, which decides what enemies drop");

    const auto chosen = dialog_buttons(ui, {"Play", "Close"});
    if (chosen == 0) ui.perform("play.start");
    return !chosen;
}

}  // namespace earshot
