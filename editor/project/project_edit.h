#pragma once

#include "editor/document/undo_history.h"
#include "editor/project/project_session.h"

namespace earshot {

/// An edit of a project's rules and files, as a step of an undo history. Other tabs and other programs edit
/// the same project, so undoing it takes back its own changes and leaves theirs.
class ProjectEdit final : public UndoEntry {
public:
    /// For an edit that is about to be made.
    ProjectEdit(std::string label, std::shared_ptr<ProjectSession> session);

    /// Makes what has changed since part of this step, as a drag does at each move.
    void extend();
    bool changes_nothing() const { return before_ == after_ && files_.empty() && renames_.empty(); }

    void undo() override { apply(false); }
    void redo() override { apply(true); }
    std::size_t memory_bytes() const override;

private:
    void follow_renames();
    void apply(bool forwards);

    std::shared_ptr<ProjectSession> session_;
    Rules before_;
    Rules after_;
    std::shared_ptr<const UnsavedContent> unsaved_before_;
    FileChanges files_;
    TypeRenames renames_;
    // How many of the session's renames it has seen.
    std::size_t level_renames_seen_;
    std::size_t type_renames_seen_;
};

}  // namespace earshot
