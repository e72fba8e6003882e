#include "editor/app/files/disk_sync.h"

#include <fmt/core.h>

#include "editor/app/files/importing.h"
#include "editor/document/transaction.h"

namespace earshot {
namespace {

Result<LoadedLevel> read_again(const Tab& tab) {
    auto loaded = read_level(tab.file, import_options_of(tab));
    if (loaded || !tab.import) return loaded;
    // The layer or the level may have been renamed.
    ReadOptions options = import_options_of(tab);
    options.wall_layer = options.answers.level = "";
    return read_level(tab.file, options);
}

void mark_file_differs(Tab& tab, std::string warning) {
    tab.document.set_file_differs(true);
    tab.disk_warning = std::move(warning);
}

void reload(Tab& tab, LoadedLevel loaded, DiskState disk, Dialogs& dialogs) {
    apply_renames(tab.project().project().unsaved->renames, loaded.level);
    Transaction edit(tab.document, "Reload from disk");
    edit.set_level(std::move(loaded.level));
    edit.commit();
    tab.document.mark_saved();
    tab.remarks = std::move(loaded.remarks);
    tab.import = std::move(loaded.import);
    tab.disk = std::move(disk);
    tab.disk_warning.clear();
    tab.checks.invalidate();
    dialogs.notify(
        fmt::format("{} changed on disk and was reloaded. You can undo that.", tab.file.filename().string()));
    if (!tab.sync_prefabs()) tab.prefabs.update_instances();
}

}  // namespace

void report_merged_rules(Dialogs& dialogs, std::vector<std::string> conflicts) {
    if (conflicts.empty()) return;
    dialogs.ask({.title = "config.json changed on disk",
                 .text = "Its changes were merged with your unsaved ones. These values were changed on both "
                         "sides, and yours were kept:",
                 .details = std::move(conflicts),
                 .tone = Tone::Warning});
}

bool sync_with_disk(const SharedTab& tab, Dialogs& dialogs) {
    if (!tab->disk.poll()) return false;
    tab->document.set_file_differs(false);
    tab->disk_warning.clear();
    if (!tab->disk.differs()) return true;

    DiskState disk = DiskState::before_reading(tab->file);
    auto loaded = read_again(*tab);
    if (!is_present(tab->file)) {
        mark_file_differs(*tab, "The file is missing from the disk. Saving writes it again.");
    } else if (!loaded) {
        mark_file_differs(*tab, "The file has changed, and cannot be read. This is the level as it was. " +
                                    describe(loaded.error()));
    } else if (!tab->document.modified()) {
        reload(*tab, std::move(*loaded), std::move(disk), dialogs);
    } else {
        mark_file_differs(*tab,
                          "Another program has changed the file. Saving will ask before it overwrites that.");
        const auto reload_it = [&dialogs, tab, theirs = std::move(*loaded), disk] {
            reload(*tab, theirs, disk, dialogs);
        };
        dialogs.ask({fmt::format("{} changed on disk", tab->file.filename().string()),
                     "It has unsaved changes here too. If you reload it, Undo brings yours back.",
                     {},
                     {{"Reload", reload_it, Choice::Kind::Destructive}, {"Keep mine"}},
                     Tone::Warning});
    }
    return true;
}

}  // namespace earshot
