#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "editor/projects/rules_draft.h"
#include "formats/files/file_lock.h"

// Unsaved tuning and campaign edits are kept beside the levels' recovery copies, as NAME.rules, whose owner
// keeps NAME.lock locked.

namespace earshot {

/// Keeps one draft's unsaved edits on disk.
class RulesCopy {
public:
    explicit RulesCopy(Path folder) : folder_(std::move(folder)) {}
    /// Takes over a copy that an editor left behind. Null if its owner is alive.
    static std::unique_ptr<RulesCopy> claim(const Path& copy);

    /// Writes a copy a moment after an edit, and removes it once nothing is unsaved. `level` is the file of a
    /// level that is being tuned, if any. Fails when a write has failed.
    Result<> update(const RulesDraft& draft, const Path& level, double now);
    /// Removes the files. Merely destroying this object leaves them, as a crash would.
    void discard();

private:
    Path folder_;
    Path file_;
    std::optional<FileLock> lock_;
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

std::vector<LostRules> find_lost_rules(const Path& folder);

}  // namespace earshot
