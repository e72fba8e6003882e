#pragma once

#include "editor/app/map/map_viewport.h"
#include "editor/document/tools/grid_transform.h"
#include "editor/document/tools/toolbox.h"
#include "editor/project/project_edit.h"
#include "formats/prefab/stamp_library.h"

namespace earshot {

/// Changes the level or the rules in front: the tools, the gesture under way, undo, and the commands of the
/// Edit, Tools and Map menus. What concerns a level needs a tab.
class Editing {
public:
    Editing(const Environment& environment, Workspace& workspace, MapViewport& map);

    Toolbox toolbox;
    StampLibrary stamps;

    ToolContext tool_context();
    /// Works out what the tool shows at the pointer, which is empty while it is used for something else.
    void update(const std::optional<Pointer>& pointer);
    const Preview& preview() const { return preview_; }
    /// What is under the pointer, for the status bar.
    const std::string& pointer_text() const { return pointer_text_; }

    /// One undo step.
    void edit(std::string label, const std::function<void(Transaction&)>& change);
    /// For a field that is being typed in or dragged: each call replaces the last, and all make one undo
    /// step, which `end_field` ends.
    void edit_field(std::string_view label, const std::function<void(Transaction&)>& change);
    /// The same for the rules in front. What fails, or the game would refuse, is reported and not done.
    bool edit_rules(std::string_view label, const std::function<Result<>(Rules&)>& change);
    /// The same for an edit that also changes the project's files, or renames types.
    bool edit_project(std::string_view label, const std::function<Result<>(ProjectDraft&)>& change);
    /// The same, leaving the error to the caller.
    Result<> try_project_edit(std::string_view label, const std::function<Result<>(ProjectDraft&)>& change);
    bool is_editing_field() const { return field_edit_ || project_edit_; }
    void end_field();

    /// That of the level or the project page in front; null on the welcome screen.
    const UndoHistory* history() const;
    bool can_undo() const;
    bool can_redo() const;
    /// Undoes or redoes until that many steps are done. While play runs, it stops at an edit of the level.
    void go_to_step(std::size_t done);
    /// After the rules have been undone or redone, with the rules as they were before.
    Signal<const Rules&> rules_reverted;

    // In selection_commands.cpp.

    /// With what is on the clipboard, when that is not Earshot's own.
    Signal<const std::string&> other_text_pasted;
    void hold_stamp(Fragment fragment);
    Result<> save_selection_as_stamp(std::string_view name);
    /// Asks first.
    void delete_stamp(const std::string& name);
    /// With `adding`, it joins the selection or leaves it.
    void select_entity(EntityId id, bool adding);
    /// Resizes, crops or shifts the map, and says what fell off it.
    void reframe(std::string label, CellRect frame);
    /// A click on a wall in the first-person preview: a tool that paints walls paints it, and any other
    /// selects it.
    void click_wall(Cell wall);
    /// Shows its place and selects what it is about.
    void go_to_problem(const Problem& problem);
    /// Asks first if it would cause an error.
    void apply_fix_or_ask(const Fix& fix);

    // In field_commands.cpp. Each is a field's edit.

    void change_selected(std::string_view label, bool (*applies)(EntityKind),
                         const std::function<void(Entity&)>& change);
    /// A number that entities have.
    struct EntityNumber {
        const char* title;
        bool (*applies)(EntityKind);
        double (*get)(const Entity&);
        void (*set)(Entity&, double);
    };
    /// Sets it for all that are selected. With `together`, only the first gets `value` and the rest keep
    /// their distance from it. None leaves the map.
    void set_selected_number(const EntityNumber& number, double value, bool together);
    /// Each does nothing unless the selection has a `thing_to_name`, or a `room_to_name`.
    void name_selected_thing(const std::string& name);
    void name_selected_room(const std::string& name);
    void change_settings(std::string_view label, const std::function<void(LevelSettings&)>& change);

    // In layout_commands.cpp.

    /// The selected room, while it has doorways that lead nowhere; else null.
    const HeldRoom* loose_room() const;

    // In edit_actions.cpp.

    void add_edit_actions(ActionTable& table);
    void add_tool_actions(ActionTable& table);
    void add_map_actions(ActionTable& table);

private:
    Document& document() { return workspace_.tab().document; }
    UndoHistory& edit_history();
    bool can_revert(std::size_t step) const;
    bool has_selection() const;

    void copy();
    void paste();
    void duplicate();
    void select_all();
    void rotate_or_flip(GridTransform turn);
    void nudge(Cell direction);
    void apply_all_fixes();
    void add_layout_actions(ActionTable& table);
    void change_lines(std::string label, Axis axis, bool inserts);
    void select_pointed_room();
    void reconnect();

    const Environment& environment_;
    Workspace& workspace_;
    MapViewport& map_;
    std::unique_ptr<Transaction> field_edit_;
    std::string field_label_;
    std::shared_ptr<ProjectEdit> project_edit_;  ///< The history's latest step, while it is still being made.
    Preview preview_;
    std::string pointer_text_;
};

}  // namespace earshot
