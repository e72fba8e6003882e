#include "editor/workspace/actions.h"

#include <fmt/core.h>

#include <stdexcept>

#include "editor/workspace/action_rows.h"

namespace earshot {
namespace action_rows {
namespace {

void add_help_actions(Table& t) {
    t.menu = "Help";
    t.add("help.keys", "Help", icons::kHelp, {"F1"}, always, shows(Dialog::Help));
    t.add("help.commands", "Command palette…", icons::kCommands, {"Ctrl+Shift+P"}, always,
          shows(Dialog::Commands));
}

std::vector<Action> make_actions() {
    Table table;
    for (const auto add :
         {add_file_actions, add_edit_actions, add_tool_actions, add_map_actions, add_project_actions,
          add_view_actions, add_overlay_actions, add_play_actions, add_match_actions, add_help_actions})
        add(table);
    return std::move(table.rows);
}

}  // namespace
}  // namespace action_rows

std::span<const Action> actions() {
    static const std::vector<Action> kActions = action_rows::make_actions();
    return kActions;
}

const Action& action(std::string_view id) {
    const auto found = std::ranges::find(actions(), id, &Action::id);
    if (found == actions().end()) throw std::invalid_argument(fmt::format("there is no action {}", id));
    return *found;
}

bool perform(Workspace& workspace, const Action& action) {
    if (!action.enabled(workspace)) return false;
    action.run(workspace);
    return true;
}

}  // namespace earshot
