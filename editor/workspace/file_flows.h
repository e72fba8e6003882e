#pragma once

#include "editor/workspace/workspace.h"

// Opening, saving, exporting and closing, with the questions that each may have to ask.

namespace earshot {

/// A level gets a tab, or its tab comes to the front. A project gets its page, and any other folder's levels
/// go on the welcome screen. A replay begins to play.
Result<> open_path(Workspace& workspace, const Path& path);
/// As `open_path`, and shows the error.
void open_or_complain(Workspace& workspace, const Path& path);
/// Does nothing while a question waits.
void open_dropped(Workspace& workspace, std::span<const std::string> paths);
/// That of the level in front, or of the folder on the welcome screen; else none.
Path project_for_new_level(const Workspace& workspace);
/// In a tab of its own, with no file.
void open_new(Workspace& workspace, Level level);
Result<> open_untitled(Workspace& workspace, Level level, const Path& project);
void browse_to_open(Workspace& workspace);
/// The kit of an open tab if one is of that project, else a new one.
Result<std::shared_ptr<const Kit>> kit_for(const Workspace& workspace, const Path& project);
/// For one of the same project.
void replace_kit(Tab& tab, std::shared_ptr<const Kit> kit);

/// `then` runs if and when the level has been saved.
void save(Workspace& workspace, const std::shared_ptr<Tab>& tab, const std::function<void()>& then = {});
void browse_to_save(Workspace& workspace, const std::shared_ptr<Tab>& tab,
                    const std::function<void()>& then = {});

/// Makes the tab the level of these files, which have just been written from it.
void mark_saved_as(Tab& tab, std::span<const FileContent> files);

void browse_to_export(Workspace& workspace);
void export_to(Workspace& workspace, const Path& game, const std::string& name);

/// Asks about unsaved work. `then` runs if and when the tab has closed.
void close_tab(Workspace& workspace, const std::shared_ptr<Tab>& tab, const std::function<void()>& then = {});
/// Waits for an export, asks about guests and about each tab with unsaved work, then sets `quitting`.
/// Cancelling leaves every tab open.
void quit(Workspace& workspace);

void warn_of_no_recovery_copy(Workspace& workspace, const Error& why);
/// Each piece goes into a tab, as an edit on top of its level's file where that can be read.
void recover_lost_work(Workspace& workspace);
/// Asks first.
void discard_lost_work(Workspace& workspace);

/// Says what is wrong with each, and asks whether to keep them.
void show_damaged_copies(Workspace& workspace);
/// Writes every recovery copy now, for an editor that has been told to stop. Gives the first error.
Result<> flush_recovery_copies(Workspace& workspace);

/// Acts on what another program has done to the tab's files. True if it has done something.
bool sync_with_disk(Workspace& workspace, const std::shared_ptr<Tab>& tab);

}  // namespace earshot
