#include <fmt/core.h>

#include "editor/publish/game_export.h"
#include "editor/workspace/file_flows.h"

namespace earshot {
namespace {

void show_refusals(Workspace& workspace, const std::vector<Problem>& refusals) {
    Prompt prompt{.title = "The game would refuse this level",
                  .text = "Nothing was written. The Problems panel leads to each of these.",
                  .tone = Tone::Error};
    for (const Problem& refusal : refusals) {
        const std::string place = refusal.at ? fmt::format("{},{}: ", refusal.at->x, refusal.at->y) : "";
        prompt.details.push_back(place + refusal.message);
    }
    workspace.prompts.push_back(std::move(prompt));
    show_panel(workspace, "problems");
}

void carry_out(Workspace& workspace, Tab& tab, ExportPlan plan) {
    Result<> written =
        workspace.registers_exports ? register_level(plan, tab.level().is_arena()) : Result<>();
    if (written) written = write_export(plan);
    if (!written) {
        show_error(workspace, "The level was not exported", written.error());
        return;
    }
    const Path& level_file = plan.files.back().path;
    tab.last_export = plan.files;
    if (is_same_file(level_file, tab.file)) {
        tab.document.mark_saved();
        tab.remarks.clear();
        note_disk_state(tab);
    }
    tell(workspace, "Exported to " + level_file.string(), Tone::Good);
    if (plan.warnings.empty()) return;
    Prompt prompt{.title = "Exported, with warnings", .text = level_file.string(), .tone = Tone::Warning};
    std::ranges::transform(plan.warnings, std::back_inserter(prompt.details),
                           [](const Error& warning) { return describe(warning); });
    workspace.prompts.push_back(std::move(prompt));
}

}  // namespace

void browse_to_export(Workspace& workspace) {
    finish_gestures(workspace);
    const Tab& tab = *workspace.tab;
    if (const std::vector<Problem> refusals = export_refusals(tab.check_input()); !refusals.empty()) {
        show_refusals(workspace, refusals);
        return;
    }
    Path folder = workspace.preferences.game_folder.empty() ? tab.kit->project.folder
                                                            : Path(workspace.preferences.game_folder);
    std::string name = export_name(tab.level(), tab.file);
    if (!tab.last_export.empty()) {
        folder = assets_folder_of(tab.last_export.back().path);
        name = tab.last_export.back().path.stem();
    }
    workspace.browser.emplace(
        FileBrowser::Purpose::Export, folder, name, workspace.folders.home, [&workspace](const Path& picked) {
            export_to(workspace, game_folder_meant(picked.parent_path()), picked.filename().string());
        });
}

void export_to(Workspace& workspace, const Path& game, const std::string& name) {
    const std::shared_ptr<Tab> tab = workspace.tab;
    auto plan = plan_export(tab->check_input(), game, name);
    if (!plan) {
        show_error(workspace, "The level was not exported", plan.error());
        return;
    }
    if (!plan->refusals.empty()) {
        show_refusals(workspace, plan->refusals);
        return;
    }
    workspace.preferences.game_folder = game.string();
    std::erase_if(plan->overwritten, [&](const Path& file) {
        return std::ranges::any_of(tab->last_export, [&](const FileContent& ours) {
            return ours.path == file && read_file(file) == ours.bytes;
        });
    });
    // The plan takes the level's own files to hold an earlier state of it.
    if (is_same_file(plan->files.back().path, tab->file) && tab->disk.changed()) {
        plan->overwritten = files_that_differ(plan->files);
    }
    if (plan->overwritten.empty()) {
        carry_out(workspace, *tab, *plan);
        return;
    }
    workspace.prompts.push_back(
        {plan->same_name ? fmt::format("Replace the {} that is there?", tab->name())
                         : "Replace a different level?",
         "These files hold something other than this level:",
         {plan->overwritten.begin(), plan->overwritten.end()},
         {{"Replace", [&workspace, tab, plan = *plan] { carry_out(workspace, *tab, plan); }}, {"Cancel"}},
         Tone::Warning});
}

}  // namespace earshot
