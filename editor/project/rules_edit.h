#pragma once

#include "editor/document/undo_history.h"
#include "editor/project/project_session.h"

namespace earshot {

/// An edit of a project's rules, as a step of an undo history. Other tabs and other programs edit the same
/// rules, so undoing it takes back its own changes and leaves theirs.
class RulesEdit final : public UndoEntry {
public:
    /// For an edit that has just changed the session's rules from `before`.
    RulesEdit(std::string label, std::shared_ptr<ProjectSession> session, Rules before);

    /// Makes what has changed since part of this step, as a drag does at each move.
    void extend() { after_ = session_->rules(); }
    bool changes_nothing() const { return before_ == after_; }

    void undo() override { apply(after_, before_); }
    void redo() override { apply(before_, after_); }

private:
    void apply(const Rules& from, const Rules& to);

    std::shared_ptr<ProjectSession> session_;
    Rules before_;
    Rules after_;
    std::size_t renames_applied_;
};

}  // namespace earshot
