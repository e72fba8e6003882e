#pragma once

#include "editor/analysis/checks/rule.h"

namespace earshot {

void check_pinned_checks(const CheckContext& in, Findings& found);

}  // namespace earshot
