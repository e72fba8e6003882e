#pragma once

#include "editor/workspace/workspace.h"

// What the project page does. Arranging is an edit of config.json, which is undone and saved; making and
// renaming files happens on disk at once.

namespace earshot {

inline bool shows_project(const Workspace& workspace) {
    return !workspace.tab && workspace.project && workspace.project->wanted;
}

/// Shows its page, in place of any other project's.
Result<> open_project_page(Workspace& workspace, const Path& project);
void browse_to_open_project(Workspace& workspace);
/// The page of the front level's project, or else the one that is open.
bool can_show_project(const Workspace& workspace);
void show_project(Workspace& workspace);
/// Asks about unsaved edits that no tab holds. `then` runs if and when it has closed.
void close_project(Workspace& workspace, const std::function<void()>& then = {});
/// True if the page has something new to show.
bool keep_up_project(Workspace& workspace);
/// Takes in the project's changed files. True if its rules or pictures were reloaded.
bool follow_project_page_files(Workspace& workspace);

// The rest need the page in front.

/// One finished undo step.
bool arrange(Workspace& workspace, std::string_view label, const std::function<Result<>(Rules&)>& change);
/// Puts a level or a page before what is at `to`.
void move_card(Workspace& workspace, const ShelfCard& card, ShelfPlace to);
/// One place earlier or later in the order of play, into the next chapter if need be. Also for a chapter.
void shift_picked(Workspace& workspace, int by);
/// Unlists a level, whose file stays, or removes a page or a chapter.
void remove_picked(Workspace& workspace);
/// Whether a level is picked that could start a new chapter.
bool can_start_chapter(const Workspace& workspace);
void start_chapter_at_picked(Workspace& workspace);
void add_story_page(Workspace& workspace, Shelf shelf);

/// The selection, if it is a level whose file is there.
const ShelfCard* picked_level(const Workspace& workspace);
/// Writes it into the project, lists it and opens it.
void create_in_project(Workspace& workspace, Level level);
void duplicate_picked(Workspace& workspace);
/// `name` has no ending. Open tabs follow, and keep their unsaved edits.
Result<> rename_picked(Workspace& workspace, const std::string& name);

/// Offers to save first.
void browse_to_export_project(Workspace& workspace);
void export_project_to(Workspace& workspace, const Path& game);

}  // namespace earshot
