#pragma once

#include <optional>

#include "editor/document/tools/tool.h"

namespace earshot {

/// The radius of an entity's marker on the map, in cells.
inline constexpr double kMarkerRadius = 0.42;

/// The entity whose marker is under `at`: the nearest, and of equals the one drawn on top. Null for none.
const Entity* entity_at(const ToolContext& context, Vec2 at);
Vec2 snapped(Vec2 at, Snap snap);

enum class GripKind : std::uint8_t { Facing, Patrol };

struct Grip {
    GripKind kind;
    EntityId entity;
    Vec2 at;
};

/// The grips of the selected entities; none when so many are selected that they would hide the map.
std::vector<Grip> grips_of(const Level& level, const Selection& selection, double point);
std::optional<Grip> grip_at(const ToolContext& context, Vec2 at);

}  // namespace earshot
