#pragma once

#include "editor/app/base/tasks.h"
#include "editor/app/files/file_writer.h"
#include "editor/app/workspace/workspace.h"

namespace earshot {

/// Asks for testers' replays and for a file, and fits a skill in the background. The skill is then saved, and
/// chosen for the playtests of the tab that is open now.
void browse_to_fit_skill(Workspace& workspace, Tasks& tasks, FileWriter& writer);

}  // namespace earshot
