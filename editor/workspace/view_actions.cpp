#include <fmt/core.h>

#include "editor/workspace/action_rows.h"
#include "editor/workspace/listening.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/rules_flows.h"
#include "formats/model/text.h"

namespace earshot::action_rows {

void add_view_actions(Table& t) {
    t.menu = "View";
    t.add("view.fit", "Fit the level", icons::kFit, {"Home"}, has_tab, fit_map);
    t.add("view.zoom_in", "Zoom in", icons::kZoomIn, {"=", "+"}, has_tab, [](W& w) {
         zoom_map(w, 1.25);
     }).repeats = true;
    t.add("view.zoom_out", "Zoom out", icons::kZoomOut, {"-"}, has_tab, [](W& w) {
         zoom_map(w, 0.8);
     }).repeats = true;
    t.add(
        "view.camera", "Preview from the pointer", icons::kCamera, {"C"},
        [](const W& w) { return w.tab && !w.play; },
        [](W& w) {
            if (const auto pointer = pointer_on_map(w)) w.tab->camera.pose.at = pointer->at;
            show_panel(w, "preview");
        });
    t.group();
    t.add(
        "view.hide_panels", "Hide all panels", "", {"Tab"},
        [](const W& w) { return w.tab && !w.play && match_on_show(w) == nullptr; },
        [](W& w) { w.panels_hidden = !w.panels_hidden; }, [](const W& w) { return w.panels_hidden; });
    for (const PanelName& panel : kPanelNames) {
        t.add(
            fmt::format("view.{}_panel", panel.id), fmt::format("{} panel", panel.title), "", {}, has_tab,
            [panel](W& w) { toggle_panel(w, panel.id); },
            [panel](const W& w) { return is_shown(w, panel.id); });
    }
    t.add("view.reset_layout", "Reset the layout", "", {}, always, [](W& w) {
        w.preferences.panel_sizes.clear();
        w.preferences.hidden_panels.clear();
        w.panels_hidden = false;
    });
}

void add_overlay_actions(Table& t) {
    t.menu = "Overlays";
    constexpr std::array kIcons{icons::kPaths, icons::kNoise, icons::kSight, icons::kProgression};
    for (const Overlay overlay : kOverlays) {
        const auto number = static_cast<std::size_t>(overlay);
        t.add(
            "overlay." + lower_case(label_of(overlay)), std::string(label_of(overlay)), kIcons[number],
            {std::to_string(number + 1)}, has_tab, [overlay](W& w) { w.tab->overlays.toggle(overlay); },
            [overlay](const W& w) { return w.tab && w.tab->overlays.is_on(overlay); });
    }
    t.group();
    for (const Overlay overlay : {Overlay::Paths, Overlay::Noise, Overlay::Sight}) {
        const std::string name = lower_case(label_of(overlay));
        t.add("overlay.next_" + name, fmt::format("Next {} mode", name), "",
              {fmt::format("Shift+{}", static_cast<int>(overlay) + 1)}, has_tab,
              [overlay](W& w) { w.tab->overlays.next_mode(overlay); });
    }
    t.group();
    const auto any_on = [](const W& w) { return w.tab && w.tab->overlays.any_on(); };
    t.add("overlay.pin", "Pin a probe at the pointer", icons::kPin, {"Q"}, any_on, [](W& w) {
        if (!w.tab->overlays.pin_probe()) tell(w, "No more probes can be pinned. A right click removes one.");
    });
    t.add("overlay.unpin", "Remove all probes", "", {"Shift+Q"}, any_on,
          [](W& w) { w.tab->overlays.clear_probes(); });
    t.add("overlay.door", "What if this door were open?", icons::kDoor, {"V"}, any_on, [](W& w) {
        const auto pointer = pointer_on_map(w);
        if (!pointer || !w.tab->overlays.toggle_door(w.tab->level(), w.tab->rules(), pointer->cell()))
            tell(w, "Point at a door first.");
    });
    t.add("overlay.listen", "Listen to a shot at the probe", icons::kNoise, {"H"}, can_listen,
          listen_to_probe);
}

}  // namespace earshot::action_rows
