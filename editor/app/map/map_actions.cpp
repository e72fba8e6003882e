#include <fmt/core.h>

#include "editor/app/map/map_viewport.h"
#include "formats/model/text.h"

namespace earshot {

void MapViewport::add_view_actions(ActionTable& table) {
    constexpr double kZoomStep = 1.25;
    const Action::Test if_map = [this] { return workspace_.has_tab() && !in_3d(); };
    table
        .add("view.fit", "Zoom to fit", icons::kFit, {"Home"}, if_map,
             [this] {
                 reserved_below = 0;
                 fit();
             })
        .during_gestures();
    table.add("view.zoom_in", "Zoom in", icons::kZoomIn, {"=", "+"}, if_map, [this] { zoom(kZoomStep); })
        .repeating()
        .during_gestures();
    table.add("view.zoom_out", "Zoom out", icons::kZoomOut, {"-"}, if_map, [this] { zoom(1 / kZoomStep); })
        .repeating()
        .during_gestures();
    const auto move_camera = [this] {
        if (const auto at = pointer_on_map()) workspace_.tab().preview_pose.at = at->at;
        workspace_.layout().show("preview");
    };
    table
        .add(
            "view.camera", "Preview from the pointer", icons::kCamera, {"C"},
            [this] { return workspace_.has_tab() && !is_play(workspace_.mode()) && !in_3d(); }, move_camera)
        .during_gestures();
}

void MapViewport::add_overlay_actions(ActionTable& table) {
    const auto overlays = [this]() -> Overlays& { return workspace_.tab().overlays; };
    const auto add = [&](std::string id, std::string label, const char* icon, std::string key,
                         Action::Test enabled, std::function<void()> run) -> Action& {
        return table
            .add(std::move(id), std::move(label), icon, {std::move(key)}, std::move(enabled), std::move(run))
            .during_gestures();
    };
    constexpr std::array kIcons{icons::kPaths, icons::kNoise, icons::kSight, icons::kProgression};
    for (const Overlay overlay : kOverlays) {
        const auto number = static_cast<std::size_t>(overlay);
        add("overlay." + lower_case(label_of(overlay)), std::string(label_of(overlay)), kIcons[number],
            std::to_string(number + 1), workspace_.if_tab(), [=] { overlays().toggle(overlay); })
            .checked = [this, overlay] {
            return workspace_.has_tab() && workspace_.tab().overlays.is_on(overlay);
        };
    }
    table.start_group();
    for (const Overlay overlay : kOverlays) {
        if (!has_several_modes(overlay)) continue;
        const std::string name = lower_case(label_of(overlay));
        add("overlay.next_" + name, fmt::format("Next {} mode", name), "",
            fmt::format("Shift+{}", static_cast<int>(overlay) + 1), workspace_.if_tab(),
            [=] { overlays().next_mode(overlay); });
    }
    table.start_group();
    const auto any_on = [this] { return workspace_.has_tab() && workspace_.tab().overlays.any_on(); };
    add("overlay.pin", "Pin a probe at the pointer", icons::kPin, "Q", any_on, [this] {
        Overlays& shown = workspace_.tab().overlays;
        if (shown.probes().size() >= Overlays::kMaxProbes) {
            workspace_.dialogs.notify("No more probes can be pinned. Right-click one to remove it.");
        } else if (!shown.pin_probe()) {
            workspace_.dialogs.notify("Point at the map first.");
        }
    });
    // It may be dragging one of them.
    table.add("overlay.unpin", "Remove all probes", "", {"Shift+Q"}, any_on,
              [=] { overlays().clear_probes(); });
    add("overlay.door", "What if this door were open?", icons::kDoor, "V", any_on, [this] {
        Tab& tab = workspace_.tab();
        const auto at = pointer_on_map();
        if (!at || !tab.overlays.toggle_door(tab.level(), tab.rules(), at->cell()))
            workspace_.dialogs.notify("Point at a door first.");
    });
}

}  // namespace earshot
