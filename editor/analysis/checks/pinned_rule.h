#pragma once

#include "editor/analysis/checks/rule.h"

namespace earshot {

void check_pinned_promises(const Inspection& in, Findings& found);

}  // namespace earshot
