#include <fmt/core.h>

#include "editor/publish/game_export.h"
#include "editor/publish/project_export.h"
#include "editor/solver/naming.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/rules_flows.h"

namespace earshot {
namespace {

std::vector<std::string> project_problem_lines(const std::vector<FileProblems>& files) {
    std::vector<std::string> lines;
    for (const FileProblems& file : files) {
        for (const Problem& problem : file.problems)
            lines.push_back(fmt::format("{}: {}", file.file.filename().string(), problem.message));
    }
    return lines;
}

void write_project_export(Workspace& workspace, const ProjectExportPlan& plan, const Path& game) {
    if (const auto written = write_export(plan.files); !written) {
        show_error(workspace, "The project was not exported", written.error());
        return;
    }
    const std::string summary =
        fmt::format("Exported {} to {}", counted(plan.levels, "level"), game.string());
    tell(workspace, summary, Tone::Good);
    if (plan.warnings.empty()) return;
    workspace.prompts.push_back({.title = "Exported, with warnings",
                                 .text = summary,
                                 .details = project_problem_lines(plan.warnings),
                                 .tone = Tone::Warning});
}

void browse_for_project_target(Workspace& workspace) {
    const std::string& last = workspace.preferences.game_folder;
    workspace.browser = FileBrowser::for_folder(
        "Export the project",
        "Choose the game's assets folder. Every level goes there, with config.json and the project's "
        "pictures, sounds and music. If the game would refuse any of it, nothing is written.",
        "Export", last.empty() ? workspace.project->folder() : Path(last), workspace.folders.home,
        [&workspace](const Path& picked) { export_project_to(workspace, game_folder_meant(picked)); });
}

bool is_unsaved_part(const Workspace& workspace, const Tab& tab) {
    return tab.config == workspace.project->config && !tab.file.empty() && tab.document.modified();
}

void save_project_then_export(Workspace& workspace) {
    for (const auto& tab : workspace.tabs) {
        if (!is_unsaved_part(workspace, *tab)) continue;
        save(workspace, tab, [&workspace] { save_project_then_export(workspace); });
        return;
    }
    save_rules(workspace, workspace.project->config, [&workspace] { browse_for_project_target(workspace); });
}

}  // namespace

void browse_to_export_project(Workspace& workspace) {
    finish_gestures(workspace);
    std::vector<std::string> unsaved;
    if (workspace.project->config->draft.modified()) unsaved.emplace_back("config.json");
    for (const auto& tab : workspace.tabs) {
        if (is_unsaved_part(workspace, *tab)) unsaved.push_back(tab->file.filename().string());
    }
    if (unsaved.empty()) {
        browse_for_project_target(workspace);
        return;
    }
    workspace.prompts.push_back(
        {"Save before exporting?",
         "An export is made from the files on disk, and these have unsaved changes:",
         std::move(unsaved),
         {{"Save all", [&workspace] { save_project_then_export(workspace); }}, {"Cancel"}},
         Tone::Warning});
}

void export_project_to(Workspace& workspace, const Path& game) {
    auto planned = plan_project_export(workspace.project->folder(), game);
    if (!planned) {
        show_error(workspace, "The project was not exported", planned.error());
        return;
    }
    const auto plan = std::make_shared<const ProjectExportPlan>(std::move(*planned));
    if (!plan->refusals.empty()) {
        workspace.prompts.push_back({.title = "The game would refuse this project",
                                     .text = "Nothing was written.",
                                     .details = project_problem_lines(plan->refusals),
                                     .tone = Tone::Error});
        return;
    }
    workspace.preferences.game_folder = game.string();
    const auto write = [&workspace, plan, game] { write_project_export(workspace, *plan, game); };
    if (plan->overwritten.empty()) {
        write();
        return;
    }
    workspace.prompts.push_back({fmt::format("Replace {}?", counted(plan->overwritten.size(), "file")),
                                 "These hold something other than what the project has:",
                                 {plan->overwritten.begin(), plan->overwritten.end()},
                                 {{"Replace", write}, {"Cancel"}},
                                 Tone::Warning});
}

}  // namespace earshot
