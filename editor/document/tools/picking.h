#pragma once

#include <optional>

#include "editor/document/tools/tool.h"

namespace earshot {

/// The radius of an entity's marker on the map, in cells.
inline constexpr double kMarkerRadius = 0.42;

/// The entity whose marker is under `at`: the nearest, and of equals the one drawn on top. Null for none.
const Entity* entity_at(const ToolContext& context, Vec2 at);
Vec2 snapped(Vec2 at, Snap snap);

enum class DragHandleKind : std::uint8_t { Facing, Patrol };

struct DragHandle {
    DragHandleKind kind;
    EntityId entity;
    Vec2 at;
};

/// The handles of the selected entities; none when so many are selected that they would hide the map.
std::vector<DragHandle> handles_of(const Level& level, const Selection& selection, double point);
std::optional<DragHandle> drag_handle_at(const ToolContext& context, Vec2 at);

}  // namespace earshot
