#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/document/edit.h"
#include "editor/document/selection.h"

namespace earshot {

/// An open level, its selection and its history. Only a Transaction changes the level.
class Document {
public:
    explicit Document(Level level);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const Level& level() const { return level_; }
    /// Rises with every change to the level, undo and unfinished gestures included.
    std::uint64_t revision() const { return revision_; }

    /// Never names an entity or a cell that the level lacks.
    const Selection& selection() const { return *selection_; }
    /// The same pointer for as long as the selection stays the same.
    std::shared_ptr<const Selection> shared_selection() const { return selection_; }
    void select(Selection selection);

    bool can_undo() const { return done_ > 0 || has_unfinished_edit(); }
    bool can_redo() const { return done_ < history_.size() && !has_unfinished_edit(); }
    /// Commits an unfinished transaction first, and so undoes that one.
    void undo();
    void redo();
    /// Undoes or redoes until that many edits are done.
    void travel_to(std::size_t done);
    std::size_t edit_count() const { return history_.size(); }
    std::size_t edits_done() const { return done_; }
    const std::string& edit_label(std::size_t index) const { return history_[index].label; }
    /// When that edit was last done or undone.
    std::chrono::steady_clock::time_point edit_taken_at(std::size_t index) const {
        return history_[index].taken_at;
    }

    bool has_unfinished_edit() const { return open_ && !open_->steps.empty(); }
    /// Commits the open transaction, if any. Its holder's further calls do nothing.
    void finish_edit();

    bool modified() const { return has_unfinished_edit() || saved_at_ != done_ || file_differs_; }
    void mark_saved();
    /// For a level whose file, if it has one, holds something else.
    void mark_unsaved() { saved_at_.reset(); }
    /// While another program has changed or removed its file, a level counts as modified.
    void set_file_differs(bool differs) { file_differs_ = differs; }
    /// For a map that was renamed on disk. It is no edit, and no undo brings the old name back.
    void rename_map(const std::string& map_file);

private:
    friend class Transaction;

    struct Edit {
        std::string label;
        std::vector<Step> steps;
        std::shared_ptr<const Selection> selection_before;
        std::shared_ptr<const Selection> selection_after;
        std::chrono::steady_clock::time_point taken_at;
    };

    void revert(Edit& edit);
    void prune_selection();

    Level level_;
    std::shared_ptr<const Selection> selection_ = std::make_shared<Selection>();
    std::vector<Edit> history_;
    std::size_t done_ = 0;
    std::optional<std::size_t> saved_at_ = 0;
    bool file_differs_ = false;
    std::optional<Edit> open_;
    std::uint64_t transactions_begun_ = 0;
    std::uint64_t revision_ = 1;
    std::uint32_t last_serial_ = 0;
};

}  // namespace earshot
