#pragma once

#include <set>
#include <tuple>

#include "editor/analysis/checks/checks.h"
#include "editor/analysis/queries/pinned_checks.h"
#include "editor/playtest/suggest/search_runner.h"
#include "editor/playtest/suggest/thing_edit.h"
#include "runtime/world/terrain.h"

namespace earshot {

/// What a suggestion may do to a level. It must not outlive the input.
class EditLimits {
public:
    explicit EditLimits(const SearchInput& input);

    /// The level's enemies and supplies that may be changed. Targets, what carries a key or a weapon, what a
    /// reference or a pinned check is about, and the parts of prefab instances are not among them.
    const std::vector<Entity>& changeable() const { return changeable_; }
    /// The types of enemy, or of supply, that may be placed.
    std::vector<std::string> types(EntityKind kind) const;
    /// As far as the map goes: free floor in the area, away from the start and in no doorway. Unless
    /// `allow_warnings`, an enemy also has the room that the design rules ask for.
    bool has_room_for(EntityKind kind, Cell cell, bool allow_warnings) const;

    /// What `check` would say after the edits and does not say now, errors first. It leaves out pinned
    /// checks.
    std::vector<Problem> new_problems(const ThingEdits& edits, SearchRunner& runner) const;
    /// Whether every pinned check that holds now would still hold, and none that is undecided would fail. It
    /// can be slow.
    bool keeps_pinned_checks(const ThingEdits& edits, SearchRunner& runner) const;

private:
    using ProblemKey = std::tuple<std::string, Severity, std::optional<EntityId>>;

    std::vector<Problem> problems_of(Level level, const std::stop_token& stop) const;

    const SearchInput& input_;
    const Level& level_ = input_.subject.level;
    const Rules& rules_ = input_.subject.rules;
    Rooms rooms_;
    std::set<Cell> reserved_;  ///< Cells of instances, and those that secrets slide over.
    std::vector<Entity> changeable_;
    ProjectFacts facts_;
    std::multiset<ProblemKey> known_problems_;
    /// How the level's own pinned checks stand. It is found when first needed.
    mutable std::optional<std::vector<PinnedCheckResult>> pinned_now_;
};

}  // namespace earshot
