#include "editor/checks/pinned_rule.h"

#include <fmt/core.h>

#include "editor/analysis/pinned.h"
#include "editor/checks/fixes.h"

namespace earshot {

void check_pinned_promises(const Inspection& in, Findings& found) {
    const std::vector<PinnedVerdict> verdicts = judge_pinned_checks(in.level, in.rules, in.stop);
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        const PinnedVerdict& verdict = verdicts[i];
        if (verdict.holds) continue;
        Problem& problem = found.add(fmt::format("{}, but {}", verdict.promise, verdict.finding));
        problem.at = verdict.from ? verdict.from : verdict.to;
        // Whether to give up a promise that could still be kept is the designer's choice, and never a fix.
        if (!verdict.orphaned) continue;
        problem.fix = settings_fix("Remove the pinned check",
                                   [check = in.level.settings.pinned[i]](LevelSettings& settings) {
                                       std::erase(settings.pinned, check);
                                   });
    }
}

}  // namespace earshot
