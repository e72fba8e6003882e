#include "editor/app/base/panel_layout.h"

namespace earshot {
namespace {

bool starts_closed(std::string_view panel) {
    return panel == kPlaytestPanel || panel == kTuningPanel;
}

}  // namespace

bool PanelLayout::is_shown(std::string_view panel) const {
    const std::string id(panel);
    return !all_hidden_ && (starts_closed(panel) ? opened_.contains(id) : !hidden.contains(id));
}

void PanelLayout::show(std::string_view panel) {
    if (starts_closed(panel)) opened_.emplace(panel);
    hidden.erase(std::string(panel));
    all_hidden_ = false;
}

void PanelLayout::bring_to_front(std::string_view panel) {
    show(panel);
    hide(kTuningPanel);
    front = panel;
}

void PanelLayout::hide(std::string_view panel) {
    opened_.erase(std::string(panel));
    if (!starts_closed(panel)) hidden.emplace(panel);
}

void PanelLayout::toggle(std::string_view panel) {
    if (is_shown(panel)) {
        hide(panel);
    } else if (panel == kPlaytestPanel) {
        bring_to_front(panel);
    } else {
        show(panel);
    }
}

void PanelLayout::reset() {
    sizes.clear();
    hidden.clear();
    all_hidden_ = false;
}

}  // namespace earshot
