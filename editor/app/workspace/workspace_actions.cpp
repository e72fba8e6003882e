#include <fmt/core.h>

#include "editor/app/workspace/workspace.h"

namespace earshot {

Action::Test Workspace::if_tab() const {
    return [this] { return has_tab(); };
}

Action::Test Workspace::if_mode(bool (*test)(Mode)) const {
    return [this, test] { return test(mode_); };
}

std::function<void()> Workspace::opens(Dialog dialog) {
    return [this, dialog] { dialogs.open(dialog); };
}

void Workspace::add_tab_actions(ActionTable& table) {
    const auto any_tabs = [this] { return !tabs_.empty(); };
    const auto steps = [this](bool forwards) {
        return [this, forwards] {
            const auto place = static_cast<std::size_t>(std::ranges::find(tabs_, tab_) - tabs_.begin());
            show_tab(tabs_[tab_ ? (place + (forwards ? 1 : tabs_.size() - 1)) % tabs_.size() : 0]);
        };
    };
    table.add("file.next_tab", "Next tab", "", {"Ctrl+Tab", "Ctrl+PageDown"}, any_tabs, steps(true));
    table.add("file.previous_tab", "Previous tab", "", {"Ctrl+Shift+Tab", "Ctrl+PageUp"}, any_tabs,
              steps(false));
}

void Workspace::add_panel_actions(ActionTable& table) {
    table.add(
        "view.hide_panels", "Hide all panels", "", {"Tab"}, [this] { return mode_ == Mode::Edit; },
        [this] { layout().toggle_all(); }, [this] { return layout().all_hidden(); });
    for (const PanelName& panel : kPanelNames) {
        table.add(
            fmt::format("view.{}_panel", panel.id), fmt::format("{} panel", panel.title), "", {}, if_tab(),
            [this, panel] { layout().toggle(panel.id); },
            [this, panel] { return layout().is_shown(panel.id); });
    }
    table.add("view.reset_layout", "Reset layout", "", {}, always, [this] { layout().reset(); });
}

}  // namespace earshot
