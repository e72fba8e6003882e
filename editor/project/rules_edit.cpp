#include "editor/project/rules_edit.h"

#include "editor/project/campaign_edits.h"
#include "formats/config/config_text.h"

namespace earshot {

RulesEdit::RulesEdit(std::string label, std::shared_ptr<ProjectSession> session, Rules before)
    : UndoEntry(std::move(label)),
      session_(std::move(session)),
      before_(std::move(before)),
      after_(session_->rules()),
      renames_applied_(session_->level_renames().size()) {}

void RulesEdit::apply(const Rules& from, const Rules& to) {
    // No undo brings back the old name of a file.
    for (; renames_applied_ < session_->level_renames().size(); ++renames_applied_) {
        const auto& [old_name, new_name] = session_->level_renames()[renames_applied_];
        for (Rules* rules : {&before_, &after_}) rename_listed_level(*rules, old_name, new_name);
    }
    // A merge never gives rules that the game would refuse.
    [[maybe_unused]] const Result<> set = session_->set_rules(merge_rules(from, to, session_->rules()).rules);
}

}  // namespace earshot
