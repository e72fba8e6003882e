#include "editor/project/project_edit.h"

#include <utility>

#include "editor/project/campaign_edits.h"
#include "formats/config/config_text.h"

namespace earshot {

ProjectEdit::ProjectEdit(std::string label, std::shared_ptr<ProjectSession> session)
    : UndoEntry(std::move(label)),
      session_(std::move(session)),
      before_(session_->rules()),
      after_(before_),
      unsaved_before_(session_->project().unsaved),
      level_renames_seen_(session_->level_renames().size()),
      type_renames_seen_(session_->type_renames().size()) {}

void ProjectEdit::extend() {
    after_ = session_->rules();
    const TypeRenames& all = session_->type_renames();
    for (; type_renames_seen_ < all.size(); ++type_renames_seen_) renames_.push_back(all[type_renames_seen_]);

    const ProjectFiles before{session_->folder(), unsaved_before_->files};
    const ProjectFiles after = session_->project().files();
    files_.clear();
    for (const ProjectFiles* side : {&before, &after}) {
        for (const auto& [name, bytes] : side->unsaved) {
            FileChange change{before.bytes_of(name), after.bytes_of(name)};
            if (!same_bytes(change.before, change.after)) files_[name] = std::move(change);
        }
    }
}

std::size_t ProjectEdit::memory_bytes() const {
    const auto lists = [](const Rules& rules) {
        return std::span(rules.weapons).size_bytes() + std::span(rules.enemies).size_bytes() +
               std::span(rules.pickups).size_bytes();
    };
    std::size_t bytes = sizeof *this + lists(before_) + lists(after_);
    for (const auto& [name, change] : files_)
        bytes += (change.before ? change.before->size() : 0) + (change.after ? change.after->size() : 0);
    return bytes;
}

void ProjectEdit::follow_renames() {
    // No undo brings back the old name of a file.
    for (; level_renames_seen_ < session_->level_renames().size(); ++level_renames_seen_) {
        const auto& [old_name, new_name] = session_->level_renames()[level_renames_seen_];
        for (Rules* rules : {&before_, &after_}) rename_listed_level(*rules, old_name, new_name);
    }
    // What is left was renamed in another tab.
    const TypeRenames since = net_renames(std::span(session_->type_renames()).subspan(type_renames_seen_));
    for (Rules* rules : {&before_, &after_}) apply_renames(since, *rules);
    for (const TypeRename& later : since) {
        for (TypeRename& own : renames_) {
            later.apply(own.kind, own.from);
            later.apply(own.kind, own.to);
        }
    }
}

void ProjectEdit::apply(bool forwards) {
    follow_renames();
    ProjectDraft draft = session_->draft();
    draft.renames = forwards ? renames_ : inverse_of(renames_);
    // With the names changed first, what has been tuned since stays with its type.
    Rules from = forwards ? before_ : after_;
    for (Rules* rules : {&from, &draft.rules}) apply_renames(draft.renames, *rules);
    draft.rules = merge_rules(from, forwards ? after_ : before_, draft.rules).rules;
    FileChanges changes = files_;
    for (auto& [name, change] : changes) {
        if (!forwards) std::swap(change.before, change.after);
    }
    apply_file_changes(changes, draft.files, true);
    // A merge never gives rules that the game would refuse.
    [[maybe_unused]] const Result<> applied = session_->apply(std::move(draft));
    type_renames_seen_ = session_->type_renames().size();
}

}  // namespace earshot
