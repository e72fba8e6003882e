#include "editor/workspace/workspace.h"

#include <fmt/core.h>

#include "editor/workspace/playing.h"
#include "editor/workspace/playtesting.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/rules_flows.h"
#include "formats/model/text.h"

namespace earshot {

Workspace::Workspace(UserFolders user_folders, Host its_host)
    : folders(std::move(user_folders)),
      host(std::move(its_host)),
      stamps(folders.data / "stamps"),
      lost_work(find_lost_work(folders.state / "recovery", damaged_copies)) {
    // If it cannot be made, the first thing that is to go there says so.
    [[maybe_unused]] const Result<> made = make_private_folder(folders.state);
    const auto read = read_preferences(folders.config / "preferences.json");
    if (read) stored_preferences = preferences = *read;
    if (!read)
        tell(*this, "Could not read preferences. Using defaults. " + describe(read.error()), Tone::Warning);
}

void tell(Workspace& workspace, std::string text, Tone tone) {
    const double seconds_to_read = 2.5 + static_cast<double>(text.size()) / 25;
    workspace.toast = {std::move(text), tone, workspace.now + seconds_to_read};
}

void show_error(Workspace& workspace, std::string title, const Error& error) {
    workspace.prompts.push_back({.title = std::move(title), .text = describe(error), .tone = Tone::Error});
}

void answer(Workspace& workspace, std::size_t choice) {
    const Prompt prompt = std::move(workspace.prompts.front());
    workspace.prompts.pop_front();
    if (prompt.choices[choice].chosen) prompt.choices[choice].chosen();
}

void bring_to_front(Workspace& workspace, std::shared_ptr<Tab> tab) {
    if (tab == workspace.tab) return;
    finish_gestures(workspace);
    workspace.toolbox.cancel();
    stop_play(workspace);
    workspace.tab = std::move(tab);
}

void finish_gestures(Workspace& workspace) {
    workspace.toolbox.release();
    finish_field(workspace);
    if (workspace.play) workspace.play->marker = {};
    if (workspace.pointer.drag != MapDrag::Pan) workspace.pointer.drag = MapDrag::None;
}

void edit_field(Workspace& workspace, std::string_view label,
                const std::function<void(Transaction&)>& change) {
    if (!workspace.field_edit || !workspace.field_edit->open() || workspace.field_label != label) {
        finish_gestures(workspace);
        workspace.field_label = label;
        workspace.field_edit = std::make_unique<Transaction>(workspace.tab->document, workspace.field_label);
    }
    workspace.field_edit->rewind();
    change(*workspace.field_edit);
}

void finish_field(Workspace& workspace) {
    if (workspace.field_edit) workspace.field_edit->commit();
    workspace.field_edit.reset();
    if (const SharedRules config = front_rules(workspace)) config->draft.finish_edit();
}

ToolContext tool_context(Workspace& workspace) {
    Tab& tab = *workspace.tab;
    const MapView& view = map_view(workspace);
    return {tab.document,
            workspace.toolbox.settings,
            tab.rules(),
            tab.visibility,
            view.scale / view.zoom,
            view.visible_cells(),
            [&workspace](std::string text) { tell(workspace, std::move(text)); }};
}

MapView& map_view(Workspace& workspace) {
    return workspace.play ? workspace.play->view : workspace.tab->view;
}

std::optional<Pointer> pointer_on_map(Workspace& workspace) {
    const MapPointer& pointer = workspace.pointer;
    if (!workspace.tab || !pointer.pixel) return std::nullopt;
    return Pointer{map_view(workspace).to_map(*pointer.pixel), pointer.modifiers.shift,
                   pointer.modifiers.control};
}

bool is_shown(const Workspace& workspace, std::string_view panel) {
    if (panel == kPlaytestPanel)
        return !workspace.panels_hidden && workspace.tab && workspace.tab->playtests.open;
    return !workspace.panels_hidden && !workspace.preferences.hidden_panels.contains(std::string(panel));
}

void toggle_panel(Workspace& workspace, std::string_view panel) {
    std::set<std::string>& hidden = workspace.preferences.hidden_panels;
    if (panel == kPlaytestPanel) {
        toggle_playtests(workspace);
    } else if (is_shown(workspace, panel)) {
        hidden.emplace(panel);
    } else {
        hidden.erase(std::string(panel));
        workspace.panels_hidden = false;
    }
}

void show_panel(Workspace& workspace, std::string_view panel) {
    if (!is_shown(workspace, panel)) toggle_panel(workspace, panel);
}

std::string window_title(const Workspace& workspace) {
    if (shows_project(workspace)) {
        return one_line(fmt::format("{}{} - Earshot", workspace.project->config->draft.modified() ? "*" : "",
                                    workspace.project->name()));
    }
    if (!workspace.tab) return "Earshot";
    const Tab& tab = *workspace.tab;
    const std::string file = tab.file.empty() ? "" : fmt::format(" ({})", tab.file.filename().string());
    return one_line(fmt::format("{}{}{}{} - Earshot",
                                tab.document.modified() || tab.config->draft.modified() ? "*" : "",
                                tab.name(), file, workspace.play ? " - Playing" : ""));
}

}  // namespace earshot
