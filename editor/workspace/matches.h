#pragma once

#include "editor/workspace/workspace.h"

// Play as Match, and bots' matches in the background. The document is only ever read.

namespace earshot {

/// With the workspace's match options, in the front tab's level.
void start_match(Workspace& workspace);
/// Its results stay with its tab.
void stop_match(Workspace& workspace);
/// Runs `then`, which disconnects any guests, at once if there are none, and else once the designer agrees.
void confirm_disconnect(Workspace& workspace, const std::function<void()>& then);
/// Asks first if there are guests.
void ask_to_stop_match(Workspace& workspace);

/// Null unless its level is the one on screen.
TabMatch* match_on_show(const Workspace& workspace);
bool match_holds_input(const Workspace& workspace);
/// Runs what is due by `workspace.now`, and takes up bots' results. A match that nobody is invited to ends
/// when its level leaves the screen. False if there was nothing to do.
bool advance_matches(Workspace& workspace);
/// For while the match holds the input: Tab frees the mouse, and Esc stops.
void handle_match_input(Workspace& workspace, const InputEvent& event);

// These need a match on show.

void take_match_controls(Workspace& workspace);
/// Whether the level or its rules have changed since the players got them.
bool match_is_behind(const Workspace& workspace);
void push_to_match(Workspace& workspace);
void restart_match(Workspace& workspace);
/// With the workspace's invitation; or stops hosting. Starts a match if there is none.
void toggle_hosting(Workspace& workspace);
/// What a colleague runs to join. The match must be hosting.
std::string join_command(const TabMatch& match);
/// The chosen player, or else the first who is not the designer. -1 if there is nobody to show.
int second_view_slot(const TabMatch& match);

// These need a tab.

void run_bot_matches(Workspace& workspace);
/// There must be results.
bool arena_results_are_stale(const Tab& tab);
/// Under the level's things, and over them. Each draws nothing unless there is something on show.
void draw_arena_heat(Workspace& workspace, Canvas& canvas);
void draw_match_marks(Workspace& workspace, Canvas& canvas);

}  // namespace earshot
