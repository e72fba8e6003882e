#pragma once

#include <functional>
#include <memory>

#include "formats/prefab/piece.h"

// A level holds an instance as plain cells and things, and one entity that links them to their prefab. That
// entity keeps the prefab as it was when they were last made from it, so what differs is the level's own
// work.

namespace earshot {

/// One version of a prefab. It is the same whichever points a game declares.
struct Prefab {
    Fragment fragment;   ///< As its file holds it.
    Piece shape;         ///< Its cells alone, in its own coordinates.
    std::string source;  ///< For `Entity::source`. Equal prefabs have equal ones.

    Piece piece(const GameDefinition& game) const { return piece_of(fragment, game); }
};
using SharedPrefab = std::shared_ptr<const Prefab>;
SharedPrefab make_prefab(const Fragment& fragment);

struct Instance {
    const Entity* link = nullptr;
    SharedPrefab made_from;
    GridTransform place;  ///< From the prefab's coordinates to the level's.

    const std::string& prefab_name() const { return link->type; }
    CellRect bounds() const { return place(made_from->shape.bounds); }
    bool covers(Cell cell) const { return made_from->shape.covers(place.inverse()(cell)); }
    /// What it would be with no changes of its own, in the level's coordinates.
    Piece pristine(const GameDefinition& game) const {
        return transformed(made_from->piece(game), place, game);
    }
};

/// They must not outlive the level's entities. A link that is damaged gives none.
std::vector<Instance> instances_of(const Level& level);
/// The smallest of those that cover all of the cells. Null if none does.
const Instance* instance_over(std::span<const Instance> instances, std::span<const Cell> cells);
/// The entity for an instance that is neither turned nor flipped.
Entity link_to(const std::string& name, const Prefab& prefab, Cell origin);
/// What pasting makes an instance of.
Fragment linked_fragment(const std::string& name, const Prefab& prefab);

/// The level's things that have a name, or that a pinned check is about.
std::set<EntityId> things_to_spare(const Level& level);

struct InstanceUpdates {
    LevelPatch patch;
    std::map<std::string, std::size_t> updated;  ///< How many instances, by prefab.
    std::size_t kept = 0;                        ///< As in PieceMerge.
};
/// `latest` gives the version that an instance is to have, or null to leave it alone.
InstanceUpdates plan_updates(const Level& level, const GameDefinition& game,
                             const std::function<SharedPrefab(const Instance&)>& latest);
/// "updated 3 instances of "post"; kept 1 local change". Empty if none was updated.
std::string describe(const InstanceUpdates& updates);

}  // namespace earshot
