#include "editor/workspace/tiled_flows.h"

#include <utility>

#include "editor/publish/game_export.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/file_writing.h"
#include "formats/project/project_folder.h"
#include "formats/saving/level_save.h"

namespace earshot {
namespace {

void export_tiled_to(Workspace& workspace, const std::shared_ptr<Tab>& tab, const Path& file) {
    if (is_same_file(file, tab->file) && !tab->import) {
        save(workspace, tab);
        return;
    }
    constexpr const char* kFailure = "The map was not exported";
    auto planned = plan_level_save(with_project(tab->level(), tab->kit->project.folder, file), file,
                                   {FileOrigin::Kind::Export, tab->file});
    if (!planned) {
        show_error(workspace, kFailure, planned.error());
        return;
    }
    planned->plan.known = tab->exported;
    write_or_ask(workspace,
                 {std::move(planned->plan), kFailure, [&workspace, tab, file](const WritePlan& plan) {
                      tab->exported.add(KnownFiles(plan.files));
                      tell(workspace, "Exported to " + file.string(), Tone::Good);
                  }});
}

}  // namespace

bool has_import(const Workspace& workspace) {
    return workspace.editing() && workspace.tab->import.has_value();
}

void show_import(Workspace& workspace) {
    finish_gestures(workspace);
    try_wall_layer(workspace, workspace.tab->import->wall_layer);
    workspace.dialog = Dialog::Import;
}

void try_wall_layer(Workspace& workspace, const std::string& layer) {
    Tab& tab = *workspace.tab;
    tab.import_trial = {layer, read_level(tab.file, {.wall_layer = layer})};
}

void take_wall_layer(Workspace& workspace) {
    Tab& tab = *workspace.tab;
    ImportTrial trial = std::exchange(tab.import_trial, {});
    if (!trial.loaded || !trial.loaded->import) return;
    const bool other_layer = trial.wall_layer != tab.import->wall_layer;
    tab.import = std::move(trial.loaded->import);
    if (!other_layer) return;
    const bool untouched = !tab.document.modified();
    Transaction edit(tab.document, "Take the walls from " + trial.wall_layer);
    edit.set_level(std::move(trial.loaded->level));
    edit.commit();
    if (untouched) tab.document.mark_saved();
    tab.fit_view = true;
}

void browse_to_export_tiled(Workspace& workspace) {
    finish_gestures(workspace);
    const std::shared_ptr<Tab> tab = workspace.tab;
    workspace.browser.emplace(FileBrowser::Purpose::Tiled, tab->is_sample ? Path() : tab->file.parent_path(),
                              export_name(tab->level(), tab->file) + ".tmj", workspace.folders.home,
                              [&workspace, tab](const Path& file) { export_tiled_to(workspace, tab, file); });
}

}  // namespace earshot
