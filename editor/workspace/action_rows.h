#pragma once

#include <utility>

#include "editor/workspace/actions.h"
#include "editor/workspace/icons.h"

// What the files that fill the action table share.

namespace earshot::action_rows {

using W = Workspace;
using Test = std::function<bool(const W&)>;
using Keys = std::vector<std::string>;

inline bool always(const W&) {
    return true;
}
inline bool has_tab(const W& w) {
    return w.tab != nullptr;
}
inline bool editing(const W& w) {
    return w.editing();
}
inline bool playing(const W& w) {
    return w.play != nullptr;
}
inline bool has_selection(const W& w) {
    return w.editing() && !w.tab->document.selection().empty();
}

inline auto shows(Dialog dialog) {
    return [dialog](W& w) {
        finish_gestures(w);
        w.dialog = dialog;
    };
}

struct Table {
    std::vector<Action> rows;
    std::string_view menu;
    bool new_group = false;

    Action& add(std::string id, std::string label, const char* icon, Keys keys, Test enabled,
                std::function<void(W&)> run, Test checked = {}) {
        return rows.emplace_back(Action{std::move(id), menu, std::move(label), icon, std::move(keys),
                                        std::move(enabled), std::move(run), std::move(checked),
                                        std::exchange(new_group, false)});
    }
    void group() { new_group = true; }
};

// file_actions.cpp
void add_file_actions(Table& t);
void add_project_actions(Table& t);

// edit_actions.cpp
void add_edit_actions(Table& t);
void add_tool_actions(Table& t);
void add_map_actions(Table& t);

// view_actions.cpp
void add_view_actions(Table& t);
void add_overlay_actions(Table& t);

// play_actions.cpp
void add_play_actions(Table& t);
void add_match_actions(Table& t);

}  // namespace earshot::action_rows
