#pragma once

#include "editor/workspace/workspace.h"

namespace earshot {

/// Gives a pointer event to the map. `over_map` says whether the pointer is on it, with nothing in front; a
/// drag that began there goes on wherever the pointer is.
void handle_map_pointer(Workspace& workspace, const InputEvent& event, bool over_map);

/// Whether the pointer is on the camera or a pinned probe, which a press drags whatever the tool.
bool points_at_pin(Workspace& workspace);

/// Esc: the first of these that applies. Takes back a stroke, stops play, puts a stamp away, ends a
/// match, deselects.
void cancel(Workspace& workspace);

/// Whether the preview's camera stands on the map.
bool shows_camera(const Workspace& workspace);

void fit_map(Workspace& workspace);
/// About the pointer if it is on the map, or else its middle.
void zoom_map(Workspace& workspace, double factor);
/// Pans there, and zooms in if cells are too small to work on.
void show_place(Workspace& workspace, Vec2 at);
void pan_map(Workspace& workspace, Vec2 pixels);
/// Sets where on screen the map is, once a frame before it is drawn.
void place_map(Workspace& workspace, Box screen, double scale);

}  // namespace earshot
