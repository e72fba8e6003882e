#pragma once

#include "editor/workspace/workspace.h"

// Starting, steering and stopping play. All but `stop_play` and the questions need a tab, and those from
// `take_control` on need a level in play.

namespace earshot {

/// From the level's start, or else from `from`, with the workspace's play options. `mode` is Playing or
/// Simulating.
void start_play(Workspace& workspace, std::optional<Pose> from = {}, PlayMode mode = PlayMode::Playing);
/// Faces the longest open run from the pointer.
void play_from_pointer(Workspace& workspace);
/// From the pointer if that is on open floor, or else from the start. In play, it goes on from the playhead,
/// or pauses.
void simulate(Workspace& workspace);
/// Puts a take in play, paused at its start. False, with the error shown and nothing changed, if it cannot be
/// read.
bool open_take(Workspace& workspace, Take take);
/// The recording stays with the tab.
void stop_play(Workspace& workspace);
/// Puts it first among the tab's takes, and lets the oldest go.
void keep_take(Tab& tab, Take take);

/// Whether play has the mouse and the keyboard to itself.
bool play_holds_input(const Workspace& workspace);
/// Whether play needs another frame at once.
bool play_is_busy(const Workspace& workspace);
/// Runs the ticks that are due by `workspace.now`, and goes on with seeks and reruns. False if there was
/// nothing to do.
bool advance_play(Workspace& workspace);
/// For while play holds the input: Esc stops, Tab pauses and frees the mouse, and the keys of time and cheats
/// work.
void handle_play_input(Workspace& workspace, const InputEvent& event);

PlaySettings play_settings(const Preferences& preferences);
/// With the sounds of the front tab's project. Null when there is no audio device, which is said once.
Mixer* open_mixer(Workspace& workspace);

Draft draft_of(const Tab& tab);
/// Those of the level in play, or else those that the next play starts with.
Cheats& cheats_in_force(Workspace& workspace);
const Cheats& cheats_in_force(const Workspace& workspace);

/// Goes on live from the playhead, on the level as it is now. A future that this replaces is kept as a take.
void take_control(Workspace& workspace, PlayMode mode = PlayMode::Playing);
/// Pauses; or plays the recording back; or, at its end, goes on as it was last played.
void pause_or_go_on(Workspace& workspace);
void seek_play(Workspace& workspace, int tick);
/// Pauses and moves the playhead. One tick forwards from the end is a live tick with no input.
void step_play(Workspace& workspace, int ticks);
/// By so many of kPlaySpeeds.
void change_play_speed(Workspace& workspace, int steps);
/// From where and as it began.
void restart_play(Workspace& workspace);
/// Brings what play shows up to date with the document and the selection.
void follow_document(Workspace& workspace);

}  // namespace earshot
