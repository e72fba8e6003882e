#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "editor/document/recovery.h"
#include "editor/projects/rules_draft.h"

// Unsaved tuning and campaign edits are kept beside the levels' recovery copies, as NAME.rules.

namespace earshot {

/// Keeps one draft's unsaved edits on disk.
class RulesCopy {
public:
    explicit RulesCopy(Path folder) : folder_(std::move(folder)) {}
    /// Takes over a copy that an editor left behind.
    explicit RulesCopy(HeldCopy held) : folder_(held.file().parent_path()), held_(std::move(held)) {}

    /// Writes a copy a moment after an edit, and removes it once nothing is unsaved. `level` is the file of a
    /// level that is being tuned, if any. Fails when a write has failed.
    Result<> update(const RulesDraft& draft, const Path& level, double now);
    /// Removes the files. Merely destroying this object leaves them, as a crash would.
    void discard();

private:
    Path folder_;
    std::optional<HeldCopy> held_;
    std::uint64_t copied_revision_ = 0;
    std::optional<double> due_;
};

/// Edits that an editor left behind. No other editor is offered them while this lasts.
struct LostRules {
    std::unique_ptr<RulesCopy> copy;
    Path project;
    Path level;
    Rules stored;  ///< What they were made to.
    Rules rules;
};

std::vector<LostRules> find_lost_rules(const Path& folder, std::vector<DamagedCopy>& damaged);

}  // namespace earshot
