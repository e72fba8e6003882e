#pragma once

#include "editor/document/tools/tool.h"

// The tools that change tiles.

namespace earshot {

Stroke press_brush(ToolContext& context, const Pointer& pointer);
void hover_brush(const ToolContext& context, const Pointer& pointer, Preview& preview);
/// A stroke that starts on an entity removes entities; any other removes tiles.
Stroke press_eraser(ToolContext& context, const Pointer& pointer);
void hover_eraser(const ToolContext& context, const Pointer& pointer, Preview& preview);
Stroke press_line(ToolContext& context, const Pointer& pointer);
Stroke press_rectangle(ToolContext& context, const Pointer& pointer);
Stroke press_ellipse(ToolContext& context, const Pointer& pointer);
Stroke press_room(ToolContext& context, const Pointer& pointer);
/// Shows the first cell of a shape.
void hover_corner(const ToolContext& context, const Pointer& pointer, Preview& preview);
Stroke press_fill(ToolContext& context, const Pointer& pointer);
void hover_fill(const ToolContext& context, const Pointer& pointer, Preview& preview);
Stroke press_replace(ToolContext& context, const Pointer& pointer);
void hover_replace(const ToolContext& context, const Pointer& pointer, Preview& preview);
Stroke press_door(ToolContext& context, const Pointer& pointer);
void hover_door(const ToolContext& context, const Pointer& pointer, Preview& preview);

/// Outlines the area that joins the cell under the pointer, as far as a quick look can follow it.
void outline_area(const ToolContext& context, const Pointer& pointer, Preview& preview);

}  // namespace earshot
