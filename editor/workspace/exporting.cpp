#include <fmt/core.h>

#include "editor/publish/game_export.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/file_writing.h"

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

void finish_export(Workspace& workspace, Tab& tab, const WritePlan& plan,
                   const std::vector<Error>& warnings) {
    tab.last_export = plan.files.back().path;
    tab.exported.add(KnownFiles(plan.files));
    if (is_same_file(tab.last_export, tab.file)) mark_saved_as(tab, plan.files);
    tab.checks.invalidate();
    tell(workspace, "Exported to " + tab.last_export.string(), Tone::Good);
    if (warnings.empty()) return;
    Prompt prompt{
        .title = "Exported, with warnings", .text = tab.last_export.string(), .tone = Tone::Warning};
    for (const Error& warning : warnings) prompt.details.push_back(describe(warning));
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
        folder = assets_folder_of(tab.last_export);
        name = tab.last_export.stem();
    }
    workspace.browser.emplace(
        FileBrowser::Purpose::Export, folder, name, workspace.folders.home, [&workspace](const Path& picked) {
            export_to(workspace, game_folder_meant(picked.parent_path()), picked.filename().string());
        });
}

void export_to(Workspace& workspace, const Path& game, const std::string& name) {
    const std::shared_ptr<Tab> tab = workspace.tab;
    auto plan = plan_export(tab->check_input(), game, name);
    constexpr const char* kFailure = "The level was not exported";
    const Result<> listed = !plan                         ? fail(plan)
                            : workspace.registers_exports ? register_level(*plan, tab->level().is_arena())
                                                          : Result<>();
    if (!listed) {
        show_error(workspace, kFailure, listed.error());
        return;
    }
    if (!plan->refusals.empty()) {
        show_refusals(workspace, plan->refusals);
        return;
    }
    workspace.preferences.game_folder = game.string();
    KnownFiles known = tab->exported;
    known.add(tab->disk.known());
    known.add(plan->known);
    plan->known = std::move(known);
    const auto on_written = [&workspace, tab, warnings = plan->warnings](const WritePlan& written) {
        finish_export(workspace, *tab, written, warnings);
    };
    write_or_ask(workspace, {static_cast<WritePlan&&>(*plan), kFailure, on_written});
}

}  // namespace earshot
