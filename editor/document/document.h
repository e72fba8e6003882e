#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/document/edit.h"
#include "editor/document/selection.h"
#include "editor/document/undo_history.h"
#include "editor/document/unsaved_content.h"
#include "editor/support/signal.h"
#include "formats/model/level_patch.h"
#include "formats/model/rooms.h"
#include "formats/properties/links.h"

namespace earshot {

/// An open level, its selection and its undo history. Only a Transaction changes the level.
class Document {
public:
    /// Names one state of the level. Undo and redo return to an earlier one.
    using StateId = std::uint64_t;

    explicit Document(Level level);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const Level& level() const { return level_; }
    /// Rises with every change to the level, undo and unfinished gestures included.
    std::uint64_t revision() const { return revision_; }
    /// Found when first asked for after a change to the tiles, and valid until then.
    const Rooms& rooms() const;
    /// Where the cell that was first when the level was opened lies now. Views follow it, so that nothing
    /// jumps when the map grows to the left or upwards.
    Cell origin() const { return origin_; }

    /// It says which of the level's keys are points and references, which edits keep true.
    const GameDefinition& game() const { return game_; }
    /// Markers take the names that it gives their lists. That is no edit.
    void set_game(const GameDefinition& game);
    /// Found when first asked for after a change, and valid until the next.
    const std::vector<PropertyLink>& links() const;

    /// Never names an entity or a cell that the level lacks.
    const Selection& selection() const { return *selection_; }
    /// The same pointer for as long as the selection stays the same.
    std::shared_ptr<const Selection> shared_selection() const { return selection_; }
    void select(Selection selection);

    /// It holds the edits of the rules that were made in this level's tab, too.
    const UndoHistory& history() const { return history_; }
    /// The same, to change it. An unfinished transaction is committed first.
    UndoHistory& edit_history();
    bool can_undo() const { return history_.done() > 0 || has_unfinished_edit(); }
    bool can_redo() const { return history_.done() < history_.size() && !has_unfinished_edit(); }
    void undo();
    void redo();

    bool has_unfinished_edit() const { return open_ && !open_->steps.empty(); }
    /// Commits the open transaction, if any. Its holder's further calls do nothing.
    void finish_edit();

    struct FollowUpEdit {
        LevelPatch patch;
        std::string label_suffix;  ///< Ends the label of the undo step, unless the patch is empty.
    };
    /// What must follow from an edit of a level that has prefab instances. `is_final` if it is being
    /// committed.
    using FollowUp = std::function<FollowUpEdit(const Level& before, const Level& after, bool is_final)>;
    void set_follow_up(FollowUp follow_up) { follow_up_ = std::move(follow_up); }
    /// Adds that to the open transaction, until its next change. Committing does so too.
    void preview_follow_up() { run_follow_up(false); }

    StateId state() const { return state_; }
    bool modified() const { return has_unfinished_edit() || saved_state_ != state_ || file_differs_; }
    /// Its file holds that state, by default the present one.
    void mark_saved(std::optional<StateId> state = {});
    /// For a level whose file, if it has one, holds something else.
    void mark_unsaved() { saved_state_.reset(); }
    /// While another program has changed or removed its file, a level counts as modified.
    void set_file_differs(bool differs) { file_differs_ = differs; }
    /// For a map that was renamed on disk. It is no edit, and no undo brings the old name back.
    void rename_map(const std::string& map_file);
    /// For a type that was renamed in the project, which changes the level's file when it is saved. It is no
    /// edit of the level, and its undo steps follow.
    void rename_type(const TypeRename& rename);
    Signal<const TypeRename&> type_renamed;

private:
    friend class Transaction;
    class LevelEntry;

    struct Edit {
        std::string label;
        std::vector<Step> steps;
        std::shared_ptr<const Selection> selection_before;
        Cell origin_shift;
        // While it is open.
        std::unique_ptr<const Level> level_before;  ///< Null if nothing can follow from it.
        std::optional<std::size_t> own_steps;       ///< Those after them are the follow-up's.
    };

    void revert(Edit& edit);
    void prune_selection();
    void run_follow_up(bool is_final);
    void withdraw_follow_up();

    Level level_;
    Cell origin_;
    std::shared_ptr<const Selection> selection_ = std::make_shared<Selection>();
    UndoHistory history_;
    StateId state_ = 0;
    std::optional<StateId> saved_state_ = 0;
    bool file_differs_ = false;
    std::optional<Edit> open_;
    FollowUp follow_up_;
    std::uint64_t transactions_begun_ = 0;
    std::uint64_t revision_ = 1;
    std::uint32_t last_serial_ = 0;
    GameDefinition game_;
    mutable std::vector<PropertyLink> links_;
    mutable std::uint64_t links_revision_ = 0;
    mutable Rooms rooms_;
    mutable Tiles rooms_tiles_;  ///< What `rooms_` was found in.
    mutable std::uint64_t rooms_revision_ = 0;
};

}  // namespace earshot
