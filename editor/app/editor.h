#pragma once

#include "editor/app/edit/prefabs.h"
#include "editor/app/edit/property_editing.h"
#include "editor/app/export/exports.h"
#include "editor/app/files/earlier_versions.h"
#include "editor/app/files/last_session.h"
#include "editor/app/files/merge_conflicts.h"
#include "editor/app/files/recovery.h"
#include "editor/app/map/view_3d.h"
#include "editor/app/playtest/playtests.h"
#include "editor/app/playtest/suggesting.h"
#include "editor/app/project/campaign_editing.h"
#include "editor/app/project/content_editing.h"
#include "editor/app/project/game_settings.h"

namespace earshot {

/// The whole editor but its window. It owns the subjects, gives each what it needs, and holds only what spans
/// them.
///
/// A frame goes: input (`handle_…`, `perform`), then `update`, then drawing, which gets a const Editor.
class Editor {
public:
    Editor(UserFolders folders, Host host);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    // Each may use only those before it.
    Environment environment;
    Workspace workspace{environment};
    Tasks tasks{environment};
    MapViewport map{workspace};
    View3d view3d{environment, workspace, map};
    Editing editing{environment, workspace, map};
    Prefabs prefabs{workspace, editing};
    PropertyEditing properties{workspace, editing};
    FileWriter writer{environment, workspace.dialogs, tasks};
    Saving saving{environment, workspace, writer};
    Importing importing{workspace, editing, writer};
    Opening opening{workspace, saving, importing};
    Recovery recovery{environment, workspace, opening, editing};
    LastSession session{environment, workspace, opening};
    EarlierVersions versions{environment, workspace, editing};
    MergeConflicts conflicts{workspace, editing, writer};
    WelcomeScreen welcome{environment, workspace};
    CampaignEditing campaign{environment, workspace, editing, opening, saving};
    Tuning tuning{environment, workspace, editing};
    ContentEditing content{environment, workspace, editing, writer, opening, tuning};
    GameSettings game_settings{workspace, editing};
    Exports exports{environment, workspace, tasks, writer, saving, welcome};
    Audio audio{environment, workspace};
    Play play{environment, workspace, map, editing, audio};
    Replays replays{workspace, map, editing, opening, writer, play};
    Matches matches{environment, workspace, audio};
    Playtests playtests{environment, workspace, tasks, writer, map, play, replays, matches};
    Suggesting suggesting{workspace, map, editing, play};
    ActionTable actions;

    /// A level gets a tab, and a project its page. Any other folder's levels go on the welcome screen, and a
    /// replay begins to play.
    Result<> open(const Path& path);
    /// The same, and shows the error.
    void open_or_report(const Path& path);
    /// Reopens the tabs of the last session, and then opens these. Shows what could not be opened, and gives
    /// the errors of `paths`.
    std::vector<Error> start(std::span<const std::string> paths);
    /// Asks about guests and unsaved work.
    void close_tab(const SharedTab& tab);
    /// Waits for an export, and asks the same of every tab. Cancelling leaves them all open.
    void quit();
    bool has_quit() const { return has_quit_; }

    // In input.cpp.

    /// False, and nothing done, if it is not enabled.
    bool perform(const Action& action);
    /// Runs what a key press is bound to. Esc always cancels, and Space pans; neither can be rebound. False
    /// if the key has no use.
    bool handle_key(const InputEvent& event);
    /// `over_map` says whether the pointer is on the map, with nothing in front; a drag that began there goes
    /// on wherever the pointer is.
    void handle_map_pointer(const InputEvent& event, bool over_map);
    /// For while the mode captures the input: Esc stops, Tab frees the mouse, and the keys of time and cheats
    /// work.
    void handle_game_input(const InputEvent& event);
    void set_gamepad(const Gamepad& gamepad);
    /// Does nothing while a dialog is open.
    void open_dropped(std::span<const std::string> paths);
    /// Whether the pointer is on something that a press drags or opens, whatever the tool.
    bool points_at_handle() const;

    // In update.cpp.

    /// All that goes on with no input: play, background work, recovery copies, files that change on disk. It
    /// ends with `refresh`. True if the window has something new to show.
    bool update(double now);
    /// Works out what is drawn from what input has changed: the mode, checks, overlays, the view and the
    /// tool's preview. It costs little if nothing has. True if background work has brought something new.
    bool refresh();
    /// How long the editor may sleep if nothing happens.
    double seconds_until_update() const;
    /// For when the window gets the focus back.
    void check_disk_soon() { next_disk_check_ = 0; }

private:
    void add_actions();
    void add_file_actions();
    void browse_to_open();
    /// Goes on past a file that fails.
    std::vector<Error> open_all(std::span<const std::string> paths);
    void report_unopened(std::span<const Error> errors);

    void cancel();
    void handle_pointer_on_map(const InputEvent& event, bool over_map);
    void open_context_menu();
    MapDrag begin_drag(const InputEvent& event);
    void continue_drag(Vec2 step);
    void end_drag(const InputEvent& event);

    bool check_disk();
    void update_view();
    void update_overlays();

    double next_disk_check_ = 0;
    bool has_quit_ = false;
};

}  // namespace earshot
