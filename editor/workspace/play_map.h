#pragma once

#include "editor/workspace/workspace.h"

// The map while a level is in play: what its pointer does, and what is drawn on it.

namespace earshot {

/// What a press of the left or right button begins; empty if it is for the tool in hand.
std::optional<MapDrag> begin_drag_in_play(Workspace& workspace, MouseButton button);
/// For MapDrag::Marker and MapDrag::Aim.
void steer_marker(Workspace& workspace);
/// Where the tool in hand takes the pointer to be. The pointer must be on the map.
Pointer pointer_for_tool(Workspace& workspace);

/// Whether the World on show was built from the level as the document has it.
bool shows_document(const Playtest& play);
/// Under the things in play.
void draw_play_underlay(Workspace& workspace, Canvas& canvas);
void draw_play_marks(Workspace& workspace, Canvas& canvas);

}  // namespace earshot
