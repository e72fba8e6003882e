#pragma once

#include "editor/workspace/workspace.h"

namespace earshot {

/// What goes on with no input: recovery copies, files that change on disk, checks, play, saving preferences.
/// True if the window has something new to show.
bool keep_up(Workspace& workspace, double now);
/// That part alone. True if the list of problems changed.
bool keep_up_checks(Workspace& workspace);
/// How long the editor may sleep if nothing happens.
double seconds_until_upkeep(const Workspace& workspace);
/// Does nothing unless they have changed.
void store_preferences(Workspace& workspace);

}  // namespace earshot
