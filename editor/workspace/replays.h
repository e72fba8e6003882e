#pragma once

#include "editor/playtest/recorded_runs.h"
#include "editor/workspace/workspace.h"

// Recordings in the editor: opening, watching, questioning, rerunning and saving them.

namespace earshot {

/// Shows a run of the front tab's level, which may have changed since: playing from its start if `tick` is 0,
/// and else paused at that tick. A replay that cannot be read brings up an error.
void watch_replay(Workspace& workspace, Replay replay, int tick = 0);

/// Whether the front tab's verdict has a run: the proof, or the best try at one.
bool has_proof_run(const Workspace& workspace);
void watch_proof_run(Workspace& workspace);

bool is_replay_file(const Path& path);
/// As it was when the run began.
Result<Level> level_of_replay(const Path& path);
/// Each of its runs joins the `opened_replays` of its level's tab, or else of a new one. The first that has
/// notes is shown, or else the first.
Result<> open_replay(Workspace& workspace, const Path& path);

struct ListedRecording {
    std::string label;
    std::function<void(Workspace&)> show;
};
/// The tab's takes, and then the runs of the replay files that were opened on it.
std::vector<ListedRecording> list_recordings(const Tab& tab);

/// Whether there is a recording in play, or one kept with the front tab.
bool has_recording(const Workspace& workspace);
/// Opens one of the tab's takes at its end.
void review_take(Workspace& workspace, std::size_t index);
/// "Finished at 0:42, played by a person".
std::string describe_take(const Take& take);

// These take the recording in play, or else the last one kept.
void browse_to_save_replay(Workspace& workspace);
/// Runs its input on the level as it is now, and then shows that run at its first difference.
void rerun_on_changed_level(Workspace& workspace);

// These need a level in play.
void advance_rerun(Workspace& workspace, const TimeSlice& slice);
/// Leaves a rerun for the run that it came from, at the same tick.
void return_to_original(Workspace& workspace);
void show_difference(Workspace& workspace, const PlayDifference& difference);

/// Makes it the enemy that the Why panel explains, and with `select` the document's selection too.
void ask_about(Workspace& workspace, std::optional<std::uint32_t> serial, bool select = true);
/// In the World on show; null if it is not there, is of an unknown type, or may not be doing what it did in
/// the recording.
const Enemy* asked_enemy(const Playtest& play);
std::optional<WhyChain> chain_on_show(const Playtest& play);
/// Goes to the moment of one of its links, and keeps the chain on show.
void follow_link(Workspace& workspace, WhyChain chain, std::size_t link);

/// Pauses, and pins an empty note to the playhead and the player's place.
void pin_note(Workspace& workspace);
/// The level's note with the same place and text, or null.
const Entity* note_in_level(const Level& level, const ReplayNote& note);
/// What the designer types goes into the level too, so that saving and recovery cover it. Text past the limit
/// is refused.
void change_note(Workspace& workspace, std::size_t index, std::string text);
/// From the recording and from the level.
void remove_note(Workspace& workspace, std::size_t index);
/// As an undoable edit, so that it stays when the recording has gone.
void copy_note_to_level(Workspace& workspace, std::size_t index);

}  // namespace earshot
