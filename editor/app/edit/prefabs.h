#pragma once

#include "editor/app/edit/editing.h"

namespace earshot {

/// The commands for prefabs and their instances. All but `update` and `check_disk` need a tab.
class Prefabs {
public:
    Prefabs(Workspace& workspace, Editing& editing) : workspace_(workspace), editing_(editing) {}

    /// Shows what follows from the edit under way, and passes on what the front tab's instances have to say.
    void update();
    /// Brings every open level up to date with its prefabs' files. True if any had changed.
    bool check_disk();

    /// What the inspector says of the selection.
    struct Summary {
        std::string title;  ///< "Instance of guard post".
        std::string detail;
        bool is_outdated = false;
    };
    /// Nothing unless the selection is instances, or lies in one.
    std::optional<Summary> summary() const;

    Result<> make_from_selection(std::string_view name);
    /// The stamp tool then places instances of it.
    void hold(const std::string& name);
    /// Asks first.
    void remove(const std::string& name);

    void add_actions(ActionTable& table);

private:
    /// None while the level cannot be edited.
    std::vector<const Instance*> selected() const;
    std::string selected_title() const;
    bool can_apply() const;

    Workspace& workspace_;
    Editing& editing_;
};

}  // namespace earshot
