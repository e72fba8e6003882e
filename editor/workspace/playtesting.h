#pragma once

#include "editor/workspace/workspace.h"

// The Playtest panel's commands, and its results on the map. All need a tab.

namespace earshot {

/// Unlike the other panels, it is opened for one level at a time.
inline constexpr std::string_view kPlaytestPanel = "playtest";

/// Opens the panel and brings it to the front.
void show_playtests(Workspace& workspace);
void toggle_playtests(Workspace& workspace);
/// Results lie on the map only while their panel is in front, so that they never get in the way of drawing.
bool playtests_in_front(const Workspace& workspace);
/// Whether the panel is about matches, and not about runs to the exit.
bool judged_as_arena(const Workspace& workspace);
bool has_playtest_results(const Workspace& workspace);
bool can_run_bots(const Workspace& workspace);
void run_bots(Workspace& workspace);
void browse_to_load_runs(Workspace& workspace);
/// Replays, folders of them, or a file of results.
void load_runs(Workspace& workspace, std::vector<Path> paths);

/// Those that have been opened on this level.
void load_opened_replays(Workspace& workspace);

// These need results on show.
void browse_to_compare(Workspace& workspace);
void browse_to_save_report(Workspace& workspace);
/// Plays back the last seconds of one that did not finish, and any other from its start.
void watch_run(Workspace& workspace, std::size_t run);

/// For every tab. Gives whether anything on show changed.
bool keep_up_playtests(Workspace& workspace);

void draw_playtest_heat(Workspace& workspace, Canvas& canvas);
void draw_playtest_marks(Workspace& workspace, Canvas& canvas);
/// The death or stuck place whose mark is under the pointer; null if none is.
const Site* site_under_pointer(Workspace& workspace);

}  // namespace earshot
