#pragma once

#include "editor/app/edit/editing.h"
#include "editor/app/files/opening.h"
#include "editor/document/level_recovery.h"
#include "editor/project/rules_recovery.h"

namespace earshot {

/// Keeps the recovery copies of what is open, and offers those that an earlier editor left behind.
class Recovery {
public:
    Recovery(const Environment& environment, Workspace& workspace, Opening& opening, Editing& editing);

    /// True if there is something new to show.
    bool update();
    /// Writes every copy now, for an editor that has been told to stop. Gives the first error.
    Result<> flush();

    const std::vector<RecoverableLevel>& levels() const { return levels_; }
    const std::vector<RecoverableRules>& rules() const { return rules_; }
    /// The names of both. Empty if there is nothing to recover.
    std::vector<std::string> offered_names() const;
    /// Asks first.
    void discard_offered();

    const std::vector<DamagedCopy>& damaged() const { return damaged_; }
    /// Says what is wrong with each, and asks whether to keep them.
    void show_damaged();

    void add_actions(ActionTable& table);

private:
    Result<> for_each_copy(
        const std::function<Result<>(RecoveryFile&, const std::optional<UnsavedWork>&)>& visit);
    Result<> recover_all();
    Result<> recover(RecoverableLevel& work);
    Result<> recover(RecoverableRules& work);
    Result<> open_user_of(const RecoverableRules& work);

    const Environment& environment_;
    Workspace& workspace_;
    Opening& opening_;
    Editing& editing_;
    std::vector<DamagedCopy> damaged_;
    std::vector<RecoverableLevel> levels_;
    std::vector<RecoverableRules> rules_;
};

}  // namespace earshot
