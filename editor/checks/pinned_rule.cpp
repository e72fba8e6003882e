#include "editor/checks/pinned_rule.h"

#include <fmt/core.h>

#include "editor/analysis/pinned.h"
#include "editor/checks/fixes.h"

namespace earshot {

void check_pinned_promises(const Inspection& in, Findings& found) {
    const std::vector<PinnedVerdict> verdicts = judge_pinned_checks(in.level, in.rules, in.stop);
    auto next_check = in.level.settings.pinned.begin();
    for (const PinnedVerdict& verdict : verdicts) {
        const PinnedCheck& check = *next_check++;
        if (verdict.holds) continue;
        Problem& problem = found.add(fmt::format("{}, but {}", verdict.promise, verdict.finding));
        problem.at = verdict.from ? verdict.from : verdict.to;
        // Whether to give up a promise that could still be kept is the designer's choice, and never a fix.
        if (!verdict.orphaned) continue;
        problem.fix = settings_fix("Remove the pinned check",
                                   [check](LevelSettings& settings) { std::erase(settings.pinned, check); });
    }
}

}  // namespace earshot
