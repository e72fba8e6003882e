#pragma once

#include <functional>
#include <string>

#include "editor/analysis/checks/problem.h"

// What rules build their fixes from.

namespace earshot {

/// Does nothing if the entity is gone by then.
Fix entity_fix(std::string label, const Entity& entity, std::function<void(Entity&)> change);
Fix settings_fix(std::string label, std::function<void(LevelSettings&)> change);

/// The commonest plain wall round the cell, so that a new wall matches them.
Tile matching_wall(const Tiles& tiles, Cell cell);

}  // namespace earshot
