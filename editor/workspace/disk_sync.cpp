// Follows what other programs do to the files of open levels.

#include <fmt/core.h>

#include "editor/workspace/file_flows.h"

namespace earshot {
namespace {

Result<LoadedLevel> read_again(const Tab& tab) {
    auto loaded = read_level(tab.file, {tab.import ? tab.import->wall_layer : "", true});
    // The layer may have been renamed.
    return !loaded && tab.import ? read_level(tab.file, {.guess_wall_layer = true}) : loaded;
}

void mark_file_differs(Tab& tab, std::string warning) {
    tab.document.set_file_differs(true);
    tab.disk_warning = std::move(warning);
}

void reload(Workspace& workspace, Tab& tab, LoadedLevel loaded, DiskState disk) {
    finish_gestures(workspace);
    Transaction edit(tab.document, "Reload from disk");
    edit.set_level(std::move(loaded.level));
    edit.commit();
    tab.document.mark_saved();
    tab.remarks = std::move(loaded.remarks);
    tab.import = std::move(loaded.import);
    tab.disk = std::move(disk);
    tab.disk_warning.clear();
    tab.checks.invalidate();
    tell(workspace, fmt::format("{} changed on disk and was reloaded. Undo takes that back.",
                                tab.file.filename().string()));
}

}  // namespace

bool sync_with_disk(Workspace& workspace, const std::shared_ptr<Tab>& tab) {
    if (!tab->disk.poll()) return false;
    tab->document.set_file_differs(false);
    tab->disk_warning.clear();
    if (!tab->disk.differs()) return true;

    DiskState disk = DiskState::before_reading(tab->file);
    auto loaded = read_again(*tab);
    if (!is_present(tab->file)) {
        mark_file_differs(*tab, "The file is gone from the disk. Saving writes it again.");
    } else if (!loaded) {
        mark_file_differs(*tab, "The file has changed, and cannot be read. This is the level as it was. " +
                                    describe(loaded.error()));
    } else if (!tab->document.modified()) {
        reload(workspace, *tab, std::move(*loaded), std::move(disk));
    } else {
        mark_file_differs(*tab, "Another program has changed the file. Saving asks before it replaces that.");
        const auto reload_it = [&workspace, tab, loaded = std::move(*loaded), disk] {
            reload(workspace, *tab, loaded, disk);
        };
        workspace.prompts.push_back(
            {fmt::format("{} changed on disk", tab->file.filename().string()),
             "It has unsaved changes here too. If you reload it, Undo brings yours back.",
             {},
             {{"Reload", reload_it, Choice::Kind::Destructive}, {"Keep mine"}},
             Tone::Warning});
    }
    return true;
}

}  // namespace earshot
