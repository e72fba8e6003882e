#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>

#include "formats/files/file_watch.h"
#include "formats/model/rules.h"
#include "formats/saving/write_plan.h"

namespace earshot {

/// Each has an undo history of its own, as each is edited in a place of its own.
enum class RulesPart : std::uint8_t { Tuning, Campaign };

/// `rules`, with that part as `from` has it.
Rules with_rules_part(const Rules& rules, RulesPart part, const Rules& from);

/// A project's config.json as it is being edited. Its rules are always ones that the game would accept.
class RulesDraft {
public:
    struct Step {
        std::string label;
        Rules other;  ///< Its part as it is on the other side of this step.
        std::chrono::steady_clock::time_point taken_at;  ///< When it was last done or undone.
    };

    /// `project` is empty for a level that has none.
    RulesDraft(Path project, Rules stored);

    const Path& project() const { return project_; }
    const Rules& rules() const { return rules_; }
    /// As config.json had them when it was last read or written.
    const Rules& stored() const { return stored_; }
    /// Rises whenever either changes.
    std::uint64_t revision() const { return revision_; }
    bool modified() const { return rules_ != stored_; }
    bool modified(RulesPart part) const;

    /// Takes that part of `rules`, unless the game would refuse it. Calls with one label make one undo step,
    /// until `finish_edit`.
    Result<> edit(RulesPart part, std::string_view label, const Rules& rules);
    void finish_edit();
    bool editing() const { return open_.has_value(); }

    /// Null if there is none.
    const Step* next_undo(RulesPart part) const;
    const Step* next_redo(RulesPart part) const;
    void undo(RulesPart part);
    void redo(RulesPart part);

    /// For what is true of the past too, such as a level's new name. It is no undo step.
    void amend(const std::function<void(Rules&)>& change);

    /// If config.json has changed and can be read, puts the unsaved edits on top of what it holds now. Gives
    /// the values that both changed, which stay as they were edited here.
    std::vector<std::string> follow_disk();
    /// False with no project, and for the built-in pack, which is never written.
    bool has_home() const;
    /// Writes the edited values into config.json, which starts as the built-in one if the project has none.
    Result<WriteWarnings> save(const Path& state_folder);
    /// Saves into a folder that has no config.json yet, which is the draft's project from then on.
    Result<WriteWarnings> save_in(const Path& project, const Path& state_folder);

private:
    struct History {
        std::vector<Step> done;
        std::vector<Step> undone;
    };

    void travel(RulesPart part, std::vector<Step>& from, std::vector<Step>& to);
    Result<WriteWarnings> write_to(const Path& project, const Path& state_folder);
    History& history_of(RulesPart part) { return histories_[static_cast<std::size_t>(part)]; }

    Path project_;
    Rules stored_;
    Rules rules_;
    FileWatch watch_;
    std::array<History, 2> histories_;
    std::optional<RulesPart> open_;  ///< Its last step is still being made.
    std::uint64_t revision_ = 1;
};

}  // namespace earshot
