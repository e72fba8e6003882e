#include "editor/ui/panels.h"

namespace earshot {

void draw_overlay_panel(Ui& ui) {
    Overlays& overlays = ui.tab().overlays;
    for (const Overlay overlay : kOverlays) {
        if (!overlays.is_on(overlay)) continue;
        section(label_of(overlay));
        paragraph(info_of(overlays.mode_of(overlay)).help);
    }
    std::vector<std::string> weapons;
    for (const WeaponRules& weapon : ui.tab().rules().weapons) weapons.push_back(weapon.name);
    field_label(ui, "Weapon");
    dropdown("##weapon", weapons, overlays.settings.weapon);
}

}  // namespace earshot
