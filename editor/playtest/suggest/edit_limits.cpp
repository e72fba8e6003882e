#include "editor/playtest/suggest/edit_limits.h"

#include <algorithm>
#include <utility>

#include "formats/model/neighbours.h"
#include "formats/prefab/instance.h"
#include "formats/properties/links.h"

namespace earshot {
namespace {

// The effort of checking, in the ticks that take as long.
constexpr std::int64_t kCheckingTicks = 500;
/// This much of a stealth search's work takes as long as a tick.
constexpr std::int64_t kStealthWorkPerTick = 500;

bool drops_only_supplies(const EnemyRules& type, const Rules& rules) {
    return std::ranges::all_of(type.drops, [&](const Drop& drop) {
        const PickupRules* pickup = rules.pickup(drop.pickup);
        return pickup != nullptr && is_supply(*pickup);
    });
}

std::set<EntityId> linked_things(const Level& level, const Rules& rules) {
    std::set<EntityId> linked;
    for (const PropertyLink& link : links_of(level, rules.game)) {
        if (link.owner) linked.insert(*link.owner);
    }
    // The game's own code may refer to any thing that has an id.
    level.entities.for_each([&](const Entity& entity) {
        if (id_of(entity)) linked.insert(entity.id);
    });
    for (const PinnedCheck& check : level.settings.pinned) {
        for (const PinnedEnd* end : {&check.from, &check.to}) {
            if (const auto* id = std::get_if<EntityId>(end)) linked.insert(*id);
        }
    }
    return linked;
}

std::set<Cell> reserved_cells(const Level& level) {
    std::set<Cell> reserved;
    for (const Instance& instance : instances_of(level)) {
        for_each_cell(instance.bounds(), [&](Cell cell) {
            if (instance.covers(cell)) reserved.insert(cell);
        });
    }
    for (const Entity& secret : level.secrets()) {
        for (int step = -1; step <= kSecretTravel; ++step)
            reserved.insert(secret.cell() + secret.direction * step);
    }
    return reserved;
}

}  // namespace

EditLimits::EditLimits(const SearchInput& input)
    : input_(input), rooms_(find_rooms(level_.tiles)), reserved_(reserved_cells(level_)) {
    const PlaytestInput& subject = input.subject;
    const std::set<EntityId> linked = linked_things(level_, rules_);
    for (const EntityKind kind : {EntityKind::Enemy, EntityKind::Pickup}) {
        const std::vector<std::string> placeable = types(kind);
        for (const Entity& thing : level_.entities.of(kind)) {
            if (input.area.contains(thing) && !thing.target && !linked.contains(thing.id) &&
                !reserved_.contains(thing.cell()) && std::ranges::count(placeable, thing.type) > 0)
                changeable_.push_back(thing);
        }
    }
    facts_ = read_project_facts({level_, rules_, subject.pictures.get(), subject.project, subject.file});
    for (const Problem& problem : problems_of(level_, {}))
        known_problems_.emplace(problem.rule, problem.severity, problem.entity);
}

std::vector<std::string> EditLimits::types(EntityKind kind) const {
    std::vector<std::string> names;
    if (kind == EntityKind::Enemy) {
        for (const EnemyRules& type : rules_.enemies) {
            if (drops_only_supplies(type, rules_)) names.push_back(type.name);
        }
        return names;
    }
    for (const PickupRules& type : rules_.pickups) {
        if (is_supply(type)) names.push_back(type.name);
    }
    return names;
}

bool EditLimits::has_room_for(EntityKind kind, Cell cell, bool allow_warnings) const {
    if (tile_at(level_.tiles, cell) != Tile::Floor || !input_.area.contains(cell) || reserved_.contains(cell))
        return false;
    const DesignFigures& design = rules_.game.design;
    const double to_start = distance(centre_of(cell), level_.player().at);
    if (kind != EntityKind::Enemy) return to_start >= std::max(design.start_item_clearance, 1.0);
    // A project may ask for no clearance at all, which is no reason to offer such a place.
    if (to_start < std::max(design.start_enemy_clearance, 2.0)) return false;
    if (!allow_warnings && to_start < design.enemy_start_gap) return false;
    return std::ranges::none_of(kRing, [&](Cell step) {
        const Tile tile = tile_at(level_.tiles, cell + step);
        const bool is_doorway = rooms_.at(cell) == kNoRoom && rooms_.at(cell + step) != kNoRoom;
        return is_door(tile) || tile == Tile::Exit || is_doorway || (is_wall(tile) && !allow_warnings);
    });
}

std::vector<Problem> EditLimits::problems_of(Level level, const std::stop_token& stop) const {
    const PlaytestInput& subject = input_.subject;
    level.settings.pinned.clear();
    std::vector<Problem> problems =
        check_level({level, rules_, subject.pictures.get(), subject.project, subject.file}, facts_, stop);
    std::erase_if(problems, [](const Problem& problem) { return problem.muted; });
    return problems;
}

std::vector<Problem> EditLimits::new_problems(const ThingEdits& edits, SearchRunner& runner) const {
    runner.spend(kCheckingTicks + std::ssize(level_.tiles.values()) / 4);
    std::vector<Problem> problems = problems_of(with_edits(level_, edits), runner.stop());
    std::multiset<ProblemKey> unmatched = known_problems_;
    std::erase_if(problems, [&](const Problem& problem) {
        return !unmatched.extract({problem.rule, problem.severity, problem.entity}).empty();
    });
    return problems;
}

bool EditLimits::keeps_pinned_checks(const ThingEdits& edits, SearchRunner& runner) const {
    if (!pinned_now_) pinned_now_ = evaluate_pinned_checks(level_, rules_, runner.stop());
    Level edited = with_edits(level_, edits);
    for (std::size_t i = 0; i < pinned_now_->size(); ++i) {
        const PinnedCheckResult& now = (*pinned_now_)[i];
        if (!now.holds && !now.undecided) continue;
        edited.settings.pinned = {level_.settings.pinned[i]};
        for (const PinnedCheckResult& then : evaluate_pinned_checks(edited, rules_, runner.stop())) {
            runner.spend(kCheckingTicks + then.stealth_work / kStealthWorkPerTick);
            if (!then.holds && !(now.undecided && then.undecided)) return false;
        }
    }
    return !runner.stopped();
}

}  // namespace earshot
