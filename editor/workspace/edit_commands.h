#pragma once

#include "editor/workspace/workspace.h"

// What menus, keys and panels do to the front tab's level. Each is one undo step, and needs a tab.

namespace earshot {

/// Runs `change` as one finished edit.
void edit_level(Workspace& workspace, std::string label, const std::function<void(Transaction&)>& change);

void copy_to_clipboard(Workspace& workspace);
/// Takes what is on the clipboard in hand as a stamp.
void paste_from_clipboard(Workspace& workspace);
void take_stamp(Workspace& workspace, Fragment fragment);
/// Things alone are copied at once. A copy of cells would bury its neighbours, and so is taken in hand.
void duplicate(Workspace& workspace);
Result<> save_selection_as_stamp(Workspace& workspace, std::string_view name);
/// Asks first.
void delete_stamp(Workspace& workspace, const std::string& name);
void select_all(Workspace& workspace);
/// With `adding`, it joins the selection or leaves it.
void select_entity(Workspace& workspace, EntityId id, bool adding);

/// Acts on the stamp or the thing in hand if there is one, and otherwise on the selection.
void turn_or_flip(Workspace& workspace, Isometry turn);
/// By one step of the snap. With nothing selected it pans the map.
void nudge(Workspace& workspace, Cell direction);
/// Resizes, crops or shifts the map, and says what fell off it.
void reframe(Workspace& workspace, std::string label, CellRect frame);

/// A field's edit of every selected entity that `applies` to.
void change_selected(Workspace& workspace, std::string_view label, bool (*applies)(EntityKind),
                     const std::function<void(Entity&)>& change);
/// A number that entities have.
struct EntityNumber {
    const char* title;
    bool (*applies)(EntityKind);
    double (*get)(const Entity&);
    void (*set)(Entity&, double);
};
/// Sets it for all that are selected. With `together`, only the first gets `value` and the rest keep their
/// distance from it. None leaves the map.
void set_selected_number(Workspace& workspace, const EntityNumber& number, double value, bool together);
/// A field's edit of the level's settings.
void change_settings(Workspace& workspace, std::string_view label,
                     const std::function<void(LevelSettings&)>& change);

/// A click on a wall in the first-person preview: a tool that paints walls paints it, and any other selects
/// it.
void click_wall(Workspace& workspace, Cell wall);
/// Shows its place and selects what it is about.
void go_to_problem(Workspace& workspace, const Problem& problem);

}  // namespace earshot
