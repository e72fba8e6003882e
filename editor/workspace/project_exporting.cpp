#include <fmt/core.h>

#include "editor/publish/game_export.h"
#include "editor/publish/project_export.h"
#include "editor/solver/naming.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/file_writing.h"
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

void finish_project_export(Workspace& workspace, const std::string& summary,
                           std::vector<std::string> warnings) {
    for (const auto& tab : workspace.tabs) tab->checks.invalidate();
    tell(workspace, summary, Tone::Good);
    if (warnings.empty()) return;
    workspace.prompts.push_back({.title = "Exported, with warnings",
                                 .text = summary,
                                 .details = std::move(warnings),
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
    constexpr const char* kFailure = "The project was not exported";
    auto plan = plan_project_export(workspace.project->folder(), game);
    if (!plan) {
        show_error(workspace, kFailure, plan.error());
        return;
    }
    if (!plan->refusals.empty()) {
        workspace.prompts.push_back({.title = "The game would refuse this project",
                                     .text = "Nothing was written.",
                                     .details = project_problem_lines(plan->refusals),
                                     .tone = Tone::Error});
        return;
    }
    workspace.preferences.game_folder = game.string();
    const auto on_written = [&workspace, warnings = project_problem_lines(plan->warnings),
                             summary = fmt::format("Exported {} to {}", counted(plan->levels, "level"),
                                                   game.string())](const WritePlan&) {
        finish_project_export(workspace, summary, warnings);
    };
    write_or_ask(workspace, {static_cast<WritePlan&&>(*plan), kFailure, on_written});
}

}  // namespace earshot
