#include "editor/app/playtest/skill_fitting.h"

#include <fmt/core.h>

#include "editor/analysis/solver/naming.h"
#include "editor/playtest/runs/skill_file.h"
#include "editor/playtest/runs/tester_skill.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

/// In one message, as each replaces the last.
void tell_of_fit(Dialogs& dialogs, const TesterSkill& fitted) {
    std::string warning = unfitted_warning(fitted.fit);
    if (!fitted.skipped.empty())
        warning += fmt::format("{}Left out {} that could not be measured.", warning.empty() ? "" : " ",
                               counted(fitted.skipped.size(), "file"));
    dialogs.notify(fmt::format("Saved a skill from {}. {}", counted(fitted.fit.runs, "run"),
                               warning.empty() ? describe(fitted.fit.skill) : warning),
                   warning.empty() ? Tone::Good : Tone::Warning);
}

}  // namespace

void browse_to_fit_skill(Workspace& workspace, Tasks& tasks, FileWriter& writer) {
    Dialogs& dialogs = workspace.dialogs;
    const SharedTab tab = workspace.shared_tab();
    const auto start = [&dialogs, &tasks, &writer, tab](const Path& replays, const Path& file) {
        const auto fit = [replays](JobProgress& progress, const std::stop_token& stop) {
            const auto on_run = [&progress](int total) {
                progress.set_total(total);
                progress.advance();
            };
            return fit_skill_to_files(std::array{replays}, {.on_run = on_run}, stop);
        };
        tasks.start("Fitting a skill", fit, [&dialogs, &writer, tab, file](Result<TesterSkill> fitted) {
            if (!fitted) {
                dialogs.show_error("Could not fit a skill", fitted.error());
                return;
            }
            Skill& skill = fitted->fit.skill;
            skill.name = skill_name_for(file);
            tab->playtests.choose_skill(skill);
            writer.write({plan_edit(file, skill_file_text(skill)), "Could not save the skill",
                          [&dialogs, fitted](const WritePlan&) { tell_of_fit(dialogs, *fitted); }});
        });
    };
    const auto ask_for_file = [&dialogs, start, folder = tab->folder()](const Path& replays) {
        dialogs.browse(
            {.kind = BrowseRequest::Kind::Save,
             .title = "Save the fitted skill",
             .verb = "Save",
             .hint = "The skill takes the name of its file. Later batches can use it, here and with "
                     "earshot playtest --skill.",
             .folder = folder,
             .name = "testers.skill.json",
             .endings = {".json"}},
            [start, replays](const Path& file) { start(replays, file); });
    };
    workspace.layout().show(kPlaytestPanel);
    dialogs.browse(
        {.kind = BrowseRequest::Kind::OpenOrFolder,
         .title = "Fit a skill to testers' replays",
         .verb = "Open",
         .hint = "With no file selected, Open uses every replay in this folder and its subfolders. "
                 "They may be of any levels.",
         .folder = tab->folder(),
         .endings = {std::string(kReplayEnding)}},
        ask_for_file);
}

}  // namespace earshot
