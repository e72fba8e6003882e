#include "editor/workspace/tiled_flows.h"

#include <utility>

#include "editor/publish/game_export.h"
#include "editor/workspace/file_flows.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

void write_tiled_copy(Workspace& workspace, const Tab& tab, const Path& file) {
    const auto written = write_level(with_project(tab.level(), tab.kit->project.folder, file), file);
    if (written) tell(workspace, "Exported to " + file.string(), Tone::Good);
    if (!written) show_error(workspace, "The map was not exported", written.error());
}

void export_tiled_to(Workspace& workspace, const std::shared_ptr<Tab>& tab, const Path& file) {
    if (is_present(file) && !holds_only_a_level(file)) {
        show_error(workspace, "The map was not exported",
                   {file.string(), "", "holds more than a level can, so it was not replaced",
                    "Choose another name."});
    } else if (is_same_file(file, tab->file)) {
        save(workspace, tab);
    } else {
        write_or_ask(workspace, file, [&workspace, tab, file] { write_tiled_copy(workspace, *tab, file); });
    }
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
