#pragma once

#include "editor/app/workspace/workspace.h"

namespace earshot {

/// Acts on what another program has done to the tab's files. True if it has done something.
bool sync_with_disk(const SharedTab& tab, Dialogs& dialogs);

/// Tells of the values that a merge with config.json found changed on both sides, if there are any.
void report_merged_rules(Dialogs& dialogs, std::vector<std::string> conflicts);

}  // namespace earshot
