#pragma once

#include <set>

#include "editor/playtest/suggest/danger_map.h"
#include "editor/playtest/suggest/edit_limits.h"

namespace earshot {

inline constexpr std::size_t kMaxSuggestedEdits = 10;
/// A level is eased by at most this many new or better supplies, unless nothing else gets there.
inline constexpr int kMaxNewSupplies = 2;

/// What one search keeps away from, so that it ends in another suggestion than those before it.
struct EditStyle {
    std::set<std::string> barred_types;
    std::set<EntityId> spared;
    std::vector<Entity> keep_away_from;  ///< Nothing of the same kind is put near one of these.
    bool allow_warnings = false;
    bool allow_many_supplies = false;
};

struct WantedStep {
    double pressure = 0;  ///< To add; below 0 to take some away.
    bool harder = true;   ///< The way in which every edit must differ from the level itself.
    int max_changes = 1;
};

struct ProposedStep {
    ThingEdits edits;
    double pressure = 0;  ///< Likely added by the step.
};

/// Makes the next version of a level that is worth playing. It must not outlive what it is given.
class EditProposer {
public:
    EditProposer(const SearchInput& input, const EditLimits& limits, SearchRunner& runner)
        : input_(input), limits_(limits), runner_(runner) {}

    /// A few changes to `from`, whose runs gave `danger`. The result is within the limits, and has not been
    /// proposed before. Nothing if there is none.
    std::optional<ProposedStep> propose(const ThingEdits& from, const DangerMap& danger,
                                        const WantedStep& step, const EditStyle& style);

private:
    struct Change;
    class Changes;

    std::optional<Change> first_allowed(std::vector<Change> changes, const ThingEdits& from,
                                        const EditStyle& style);

    const SearchInput& input_;
    const EditLimits& limits_;
    SearchRunner& runner_;
    std::vector<ThingEdits> proposed_{ThingEdits()};
    std::set<Cell> pinned_off_;  ///< Round where an enemy broke a pinned check.
};

}  // namespace earshot
