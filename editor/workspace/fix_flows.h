#pragma once

#include "editor/workspace/workspace.h"

// Applying the fixes of problems. There must be a tab.

namespace earshot {

/// Asks first if the fix would cause an error.
void apply_fix_or_ask(Workspace& workspace, const Fix& fix);
/// Says how many problems were fixed, and how many fixes were skipped.
void fix_all_and_report(Workspace& workspace);

}  // namespace earshot
