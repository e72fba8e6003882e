#include "editor/workspace/fix_flows.h"

#include <fmt/core.h>

#include "editor/checks/apply_fixes.h"
#include "editor/solver/naming.h"
#include "formats/model/text.h"

namespace earshot {

void apply_fix_or_ask(Workspace& workspace, const Fix& fix) {
    constexpr std::size_t kMaxErrorsShown = 5;
    finish_gestures(workspace);
    const auto apply = [tab = workspace.tab, fix] { apply_fix(tab->document, fix); };
    const std::vector<Problem> errors = errors_caused_by(fix, workspace.tab->check_input());
    if (errors.empty()) {
        apply();
        return;
    }
    Prompt prompt{.title = "Apply this fix?",
                  .text = fmt::format("It would cause {}.", counted(errors.size(), "error")),
                  .choices = {{"Apply anyway", apply, Choice::Kind::Destructive}, {"Cancel"}},
                  .tone = Tone::Warning};
    for (const Problem& error : std::span(errors).first(std::min(errors.size(), kMaxErrorsShown)))
        prompt.details.push_back(as_title(error.message));
    workspace.prompts.push_back(std::move(prompt));
}

void fix_all_and_report(Workspace& workspace) {
    finish_gestures(workspace);
    const FixReport report = fix_all(workspace.tab->document, workspace.tab->check_input());
    std::string text = fmt::format("Problems fixed: {}", report.fixed.size());
    if (!report.skipped.empty())
        text += fmt::format(". Skipped {} whose fix would cause an error", report.skipped.size());
    tell(workspace, std::move(text), report.skipped.empty() ? Tone::Plain : Tone::Warning);
}

}  // namespace earshot
