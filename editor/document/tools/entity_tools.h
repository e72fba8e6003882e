#pragma once

#include "editor/document/tools/tool.h"

// The tools that put entities and fragments on the map.

namespace earshot {

/// A click places the thing in use, and dragging on turns it. On a thing of the same kind, it moves that.
Stroke press_entity(ToolContext& context, const Pointer& pointer);
void hover_entity(const ToolContext& context, const Pointer& pointer, Preview& preview);
Stroke press_stamp(ToolContext& context, const Pointer& pointer);
void hover_stamp(const ToolContext& context, const Pointer& pointer, Preview& preview);

/// The angle from `from` to the pointer, in steps of 15 degrees unless Ctrl is held.
double angle_towards(Vec2 from, const Pointer& pointer);

}  // namespace earshot
