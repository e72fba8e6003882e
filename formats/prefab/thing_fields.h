#pragma once

#include <map>
#include <string>

#include "formats/model/game_definition.h"
#include "formats/model/grid_transform.h"

// What a prefab decides of a thing: all but its name, its number and the id that references know it by.
//
// A custom key whose string is the id of a thing in the prefab refers to that thing.

namespace earshot {

/// With its point properties.
Entity moved_thing(Entity thing, const GridTransform& move, const GameDefinition& game);

/// Empty unless it has an id, and that is a string.
std::string reference_id(const Entity& thing);
void set_reference_id(Entity& thing, const std::string& id);
/// Replaces each of these ids, in its own id and in its references.
Entity with_ids(Entity thing, const std::map<std::string, std::string>& ids);

struct MergedThing {
    Entity thing;
    bool kept = false;  ///< A field had changed on both sides, and stayed as it was.
};
/// `target` with the changes from `from` to `to`, field by field and key by key.
MergedThing merge_thing(const Entity& from, const Entity& to, const Entity& target);
bool is_same_thing(const Entity& a, const Entity& b);

}  // namespace earshot
