#pragma once

#include <vector>

#include "editor/analysis/checks/check_input.h"
#include "editor/analysis/checks/problem.h"

namespace earshot {

/// The errors that the level would have after the fix, and does not have now.
std::vector<Problem> errors_caused_by(const Fix& fix, const CheckInput& input);

/// Applies the fix as one undo step.
void apply_fix(Document& document, const Fix& fix);

struct SkippedFix {
    Problem problem;
    Problem error;  ///< The first that its fix would have caused.
};

struct FixReport {
    std::vector<Problem> fixed;  ///< Those whose fixes changed the level.
    std::vector<SkippedFix> skipped;
};

/// Applies, as one undo step, the fix of every problem that is not muted, unless the fix is manual or would
/// cause an error. The document's level is checked in place of the input's.
FixReport fix_all(Document& document, const CheckInput& input);

}  // namespace earshot
