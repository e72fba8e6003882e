#include "editor/playtest/suggest/edit_proposer.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "editor/analysis/checks/entity_index.h"
#include "formats/model/neighbours.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// Besides the best few spots, those with these shares of the best one's effect are tried.
constexpr std::size_t kBestSpots = 3;
constexpr std::array kLesserEffects{0.75, 0.5, 0.25, 0.0};
/// A spot is passed by at least this share of the runs that pass the busiest.
constexpr double kMinPassedShare = 0.5;
constexpr double kKeepAwayDistance = 5;
/// Between supplies that are put down. A heap of them does little more than one.
constexpr double kSupplyGap = 4;
/// Only so many of a level's things, those with the greatest pressure, are tried.
constexpr std::size_t kMaxThingsTried = 64;
/// It gives up on a step after this many changes have been refused.
constexpr int kMaxRefusals = 30;
constexpr double kMinPressure = 0.2;
/// A step is complete when this share of it is left, and takes no change below this share of its first.
constexpr double kNegligibleShare = 0.25;

// Each multiplies the merit of a change.
constexpr double kMeritOfNoMoreEdits = 1.5;
constexpr double kMeritOfFewerEdits = 2;
constexpr double kMeritOfNewType = 0.7;  ///< One that the level does not have.
constexpr double kMeritOfMove = 0.6;     ///< Its effect is the hardest to foresee.

Entity placed_at(Entity thing, const DangerMap::Spot& spot) {
    thing.at = centre_of(spot.cell);
    if (has_facing(thing.kind())) {
        constexpr double kQuarterTurn = kPi / 2;
        const double quarters = std::round(bearing(corner_of(spot.faces - spot.cell)) / kQuarterTurn);
        thing.theta = quarters == 0 ? 0 : quarters * kQuarterTurn;
    }
    return thing;
}

/// It adds a supply, or swaps one for another type.
bool brings_supply(const ThingEdit& edit) {
    return edit.after && edit.after->kind() == EntityKind::Pickup &&
           (!edit.before || edit.before->type != edit.after->type);
}

}  // namespace

/// One thing, before and after, in a version that may have been edited already.
struct EditProposer::Change {
    ThingEdit was;  ///< How the thing stands in that version. Empty for one that is yet to be added.
    std::optional<Entity> becomes;
    double pressure = 0;
    double merit = 0;

    ThingEdits applied_to(ThingEdits edits) const {
        const ThingEdit edit{was.before, becomes};
        const auto old = std::ranges::find(edits, was);
        if (old == edits.end()) {
            edits.push_back(edit);
        } else if (edit.before == edit.after) {
            edits.erase(old);
        } else {
            *old = edit;
        }
        return edits;
    }
    std::pair<std::string, std::string> types() const {
        return {was.after ? was.after->type : "", becomes ? becomes->type : ""};
    }
    bool is_at_same_place_as(const Change& other) const {
        return was == other.was && becomes && other.becomes && becomes->at == other.becomes->at;
    }
};

/// Lists the changes that could be made to one version.
class EditProposer::Changes {
public:
    Changes(const EditProposer& owner, const ThingEdits& from, const DangerMap& danger,
            const WantedStep& step, const EditStyle& style)
        : owner_(owner),
          from_(from),
          danger_(danger),
          step_(step),
          style_(style),
          level_(with_edits(owner.input_.subject.level, from)) {}

    /// The most promising first.
    std::vector<Change> list() {
        for (const EntityKind kind : {EntityKind::Enemy, EntityKind::Pickup}) {
            const std::vector<DangerMap::Spot> spots = spots_for(kind);
            std::vector<std::string> types = owner_.limits_.types(kind);
            std::erase_if(types, [&](const std::string& type) { return style_.barred_types.contains(type); });
            for (const std::string& type : types) {
                for (const DangerMap::Spot& spot : spots)
                    offer({}, placed_at({.id = {kind}, .type = type}, spot));
            }
            for (const ThingEdit& thing : things_of(kind)) offer_changes_of(thing, types, spots);
        }
        std::ranges::stable_sort(changes_, std::greater{}, &Change::merit);
        return std::move(changes_);
    }

private:
    double pressure_of(const std::optional<Entity>& thing) const {
        return thing ? danger_.pressure(*thing) : 0;
    }

    bool is_barred(EntityKind kind, Cell cell) const {
        const auto is_near = [&](const Entity& other) {
            return other.kind() == kind && distance(other.at, centre_of(cell)) < kKeepAwayDistance;
        };
        const auto is_near_supply = [&](const ThingEdit& edit) {
            return edit.after && edit.after->kind() == EntityKind::Pickup &&
                   distance(edit.after->at, centre_of(cell)) < kSupplyGap;
        };
        return (kind == EntityKind::Pickup && std::ranges::any_of(from_, is_near_supply)) ||
               !owner_.limits_.has_room_for(kind, cell, style_.allow_warnings) ||
               (kind == EntityKind::Enemy && owner_.pinned_off_.contains(cell)) ||
               std::ranges::any_of(style_.keep_away_from, is_near);
    }

    std::vector<DangerMap::Spot> free_spots(EntityKind kind) const {
        const DesignFigures& design = owner_.input_.subject.rules.game.design;
        const bool spaced = kind == EntityKind::Enemy && !style_.allow_warnings;
        const EntityIndex enemies(level_.enemies());
        const EntityIndex lamps(level_.lamps());
        const EntityIndex pickups(level_.pickups());
        std::vector<DangerMap::Spot> spots = danger_.spots(kind);
        std::erase_if(spots, [&](const DangerMap::Spot& spot) {
            const Entity probe{.id = {EntityKind::Note}, .at = centre_of(spot.cell)};
            const auto is_crowded = [&](const EntityIndex& others, double enemy_gap) {
                return others.nearer_than(std::max(spaced ? enemy_gap : design.pickup_gap, 1.0), probe,
                                          nullptr) != nullptr;
            };
            return is_barred(kind, spot.cell) || is_crowded(enemies, design.enemy_gap) ||
                   is_crowded(lamps, design.lamp_gap) || is_crowded(pickups, design.pickup_gap);
        });
        double busiest = 0;
        for (const DangerMap::Spot& spot : spots) busiest = std::max(busiest, spot.passed);
        std::erase_if(spots, [&](const auto& spot) { return spot.passed < kMinPassedShare * busiest; });
        return spots;
    }

    std::vector<DangerMap::Spot> spots_for(EntityKind kind) const {
        std::vector<DangerMap::Spot> all = free_spots(kind);
        if (all.size() <= kBestSpots + kLesserEffects.size()) return all;
        std::vector<DangerMap::Spot> few(all.begin(), all.begin() + kBestSpots);
        for (const double share : kLesserEffects) {
            few.push_back(std::ranges::min(all, {}, [&](const DangerMap::Spot& spot) {
                return std::abs(spot.effect - share * all.front().effect);
            }));
        }
        return few;
    }

    /// Those that have been edited, and those that could be.
    ThingEdits things_of(EntityKind kind) const {
        ThingEdits things;
        for (const Entity& thing : owner_.limits_.changeable()) {
            const auto is_of_it = [&](const ThingEdit& edit) {
                return edit.before && edit.before->id == thing.id;
            };
            if (thing.kind() == kind && !style_.spared.contains(thing.id) &&
                std::ranges::none_of(from_, is_of_it))
                things.push_back({thing, thing});
        }
        std::ranges::stable_sort(things, std::greater{},
                                 [&](const ThingEdit& thing) { return std::abs(pressure_of(thing.after)); });
        things.resize(std::min(things.size(), kMaxThingsTried));
        std::ranges::copy_if(from_, std::back_inserter(things),
                             [&](const ThingEdit& edit) { return edit.thing().kind() == kind; });
        return things;
    }

    /// One of the level's own things keeps its type or its place, so that each stays one edit.
    void offer_changes_of(const ThingEdit& thing, std::span<const std::string> types,
                          std::span<const DangerMap::Spot> spots) {
        const Entity& base = thing.before ? *thing.before : thing.thing();
        offer(thing, std::nullopt);
        if (thing.before) offer(thing, thing.before);
        for (const std::string& type : types) {
            Entity swapped = base;
            swapped.type = type;
            if (type != base.type) offer(thing, swapped);
        }
        for (const DangerMap::Spot& spot : spots) {
            if (spot.cell != base.cell()) offer(thing, placed_at(base, spot));
        }
    }

    void offer(const ThingEdit& was, const std::optional<Entity>& becomes) {
        Change change{was, becomes, pressure_of(becomes) - pressure_of(was.after)};
        const double fit = change.pressure / step_.pressure;
        if (std::abs(change.pressure) < kMinPressure || !(fit > 0)) return;
        const bool was_edit = was.before != was.after;
        const bool is_edit = was.before != becomes;
        if (is_edit && (pressure_of(becomes) > pressure_of(was.before)) != step_.harder) return;
        if (is_edit && !was_edit && from_.size() >= kMaxSuggestedEdits) return;
        if (!step_.harder && !style_.allow_many_supplies && brings_supply({was.before, becomes}) &&
            !brings_supply(was) && std::ranges::count_if(from_, brings_supply) >= kMaxNewSupplies)
            return;

        change.merit = fit <= 1 ? fit : 1 / (fit * fit);
        if (was_edit) change.merit *= is_edit ? kMeritOfNoMoreEdits : kMeritOfFewerEdits;
        if (becomes && is_edit) {
            const std::vector<Entity>& own = owner_.input_.subject.level.entities.of(becomes->kind());
            if (std::ranges::count(own, becomes->type, &Entity::type) == 0) change.merit *= kMeritOfNewType;
            if (was.after && was.after->at != becomes->at) change.merit *= kMeritOfMove;
        }
        changes_.push_back(std::move(change));
    }

    const EditProposer& owner_;
    const ThingEdits& from_;
    const DangerMap& danger_;
    const WantedStep& step_;
    const EditStyle& style_;
    Level level_;
    std::vector<Change> changes_;
};

std::optional<EditProposer::Change> EditProposer::first_allowed(std::vector<Change> changes,
                                                                const ThingEdits& from,
                                                                const EditStyle& style) {
    for (int refusals = 0; refusals < kMaxRefusals && !changes.empty() && !runner_.stopped();) {
        Change change = std::move(changes.front());
        changes.erase(changes.begin());
        const ThingEdits edits = change.applied_to(from);
        const auto is_the_same = [&](const ThingEdits& old) {
            return std::ranges::is_permutation(old, edits);
        };
        if (std::ranges::any_of(proposed_, is_the_same)) continue;

        const std::vector<Problem> problems = limits_.new_problems(edits, runner_);
        if (!problems.empty() && (!style.allow_warnings || problems.front().severity == Severity::Error)) {
            // What is wrong with the whole level comes of the types, and anything else of the place.
            std::erase_if(changes, [&](const Change& other) {
                return problems.front().at ? other.is_at_same_place_as(change)
                                           : other.types() == change.types();
            });
        } else if (limits_.keeps_pinned_checks(edits, runner_)) {
            return change;
        } else if (runner_.spent() >= 1) {
            break;
        } else if (change.becomes) {
            const Cell cell = change.becomes->cell();
            for_each_cell(cells_round(cell), [this](Cell near) { pinned_off_.insert(near); });
            std::erase_if(changes, [&](const Change& other) {
                return other.becomes && other.becomes->kind() == change.becomes->kind() &&
                       cells_round(cell).contains(other.becomes->cell());
            });
        }
        ++refusals;
    }
    return std::nullopt;
}

std::optional<ProposedStep> EditProposer::propose(const ThingEdits& from, const DangerMap& danger,
                                                  const WantedStep& step, const EditStyle& style) {
    ProposedStep result{from};
    double first_size = 0;
    for (int made = 0; made < step.max_changes;) {
        const WantedStep rest{step.pressure - result.pressure, step.harder};
        if (rest.pressure / step.pressure < kNegligibleShare) break;
        std::vector<Change> changes = Changes(*this, result.edits, danger, rest, style).list();
        std::erase_if(changes, [&](const Change& change) {
            const double size = std::abs(change.pressure);
            return made > 0 && (size < kNegligibleShare * first_size || size > 1.5 * std::abs(rest.pressure));
        });
        const std::size_t barred_before = pinned_off_.size();
        const std::optional<Change> change = first_allowed(std::move(changes), result.edits, style);
        if (!change) {
            // With those places barred, others are listed.
            if (pinned_off_.size() > barred_before && runner_.spent() < 1 && !runner_.stopped()) continue;
            break;
        }
        result = {change->applied_to(std::move(result.edits)), result.pressure + change->pressure};
        if (made++ == 0) first_size = std::abs(change->pressure);
    }
    if (first_size == 0) return std::nullopt;
    proposed_.push_back(result.edits);
    return result;
}

}  // namespace earshot
