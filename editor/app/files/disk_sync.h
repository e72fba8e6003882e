#pragma once

#include "editor/app/workspace/workspace.h"

namespace earshot {

/// Acts on what another program has done to the tab's files. True if it has done something.
bool sync_with_disk(const SharedTab& tab, Dialogs& dialogs);

}  // namespace earshot
