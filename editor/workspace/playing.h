#pragma once

#include "editor/workspace/workspace.h"

namespace earshot {

/// From the level's start, or else from `from`. The document is not touched. There must be a tab.
void start_play(Workspace& workspace, std::optional<Pose> from = {});
/// Faces the longest open run from the pointer.
void play_from_pointer(Workspace& workspace);
void stop_play(Workspace& workspace);

/// Whether play has the mouse and the keyboard to itself.
bool play_holds_input(const Workspace& workspace);
/// Runs the ticks that are due by `workspace.now`. False while nothing is in play or it is paused.
bool advance_play(Workspace& workspace);
/// For while play holds the input: Esc stops, and Tab pauses and frees the mouse.
void handle_play_input(Workspace& workspace, const InputEvent& event);

/// With the sounds of the front tab's project. Null when there is no audio device, which is said once.
Mixer* open_mixer(Workspace& workspace);

}  // namespace earshot
