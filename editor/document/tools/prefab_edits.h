#pragma once

#include "editor/document/prefab_links.h"
#include "editor/document/tools/visibility.h"

// Prefabs and their instances, as the selection meets them.

namespace earshot {

/// Each edit inside an instance compares all of its cells.
inline constexpr int kMaxPrefabSide = 128;

/// What a click on the entity selects: itself, or for the link of an instance the whole instance.
Selection selection_for(const Level& level, EntityId id, const Visibility& visibility);
/// Those whose links are selected, or else the one that all of the selection lies in.
std::vector<const Instance*> selected_instances(const Document& document, const PrefabLinks& links);

/// How many cells and things differ from its prefab.
std::size_t local_changes(const Level& level, const Instance& instance, const GameDefinition& game);
/// What applying the instance would make the prefab of: its own cells, or the selected ones if those are all
/// of them and more.
Piece shape_to_apply(const Document& document, const Instance& instance);

/// Makes a prefab of the selection, which becomes its first instance in one undo step.
Result<> make_prefab_of_selection(Document& document, PrefabLinks& links, std::string_view name);
/// Takes back their local changes, but keeps things that have names or pinned checks.
void revert_instances(Transaction& edit, std::span<const Instance* const> instances,
                      const GameDefinition& game);
/// Their cells and things stay.
void unlink_instances(Transaction& edit, std::span<const Instance* const> instances);

}  // namespace earshot
