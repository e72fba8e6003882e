#pragma once

#include <deque>
#include <memory>

#include "editor/analysis/checks/live_checks.h"
#include "editor/app/workspace/disk_state.h"
#include "editor/app/workspace/problem_list.h"
#include "editor/document/prefab_links.h"
#include "editor/document/tools/visibility.h"
#include "editor/drawing/canvas/map_view.h"
#include "editor/drawing/overlays/overlays.h"
#include "editor/play/recording.h"
#include "editor/playtest/arena/arena_state.h"
#include "editor/playtest/reports/playtest_state.h"
#include "editor/playtest/suggest/suggestion_state.h"
#include "editor/project/project_session.h"
#include "formats/project/level_file.h"
#include "runtime/render/camera.h"

namespace earshot {

struct MapCamera {
    MapView view;
    bool fits = true;  ///< Until the designer pans or zooms, the whole map or the player stays in view.
};

/// What the 3D view adds to the preview's camera.
struct View3dState {
    bool on = false;
    double pitch = 0;
    double height = kEyeHeight;
};

struct OpenedReplay {
    Path file;
    std::shared_ptr<const Replay> replay;
    std::string name;  ///< The file's, with the run's number if it holds several.
};

/// One open level, with all that is known of it and how it is being looked at.
class Tab {
public:
    Tab(Level level, std::shared_ptr<ProjectSession> project, const Path& recovery_folder,
        const std::function<void()>& wake);

    Document document;
    PrefabLinks prefabs{document};

    Path file;               ///< Absolute; empty until it is first saved.
    bool is_sample = false;  ///< Saving it asks for a name.
    std::vector<Error> remarks;
    /// While its file holds more than the level. Saving asks for a name.
    std::optional<ImportReport> import;
    DiskState disk;
    std::string disk_warning;  ///< Why the file no longer matches, for as long as that lasts.
    RecoveryFile recovery;
    Path last_export;     ///< Its level file.
    KnownFiles exported;  ///< What this tab's exports wrote.

    MapCamera edit_camera;
    MapCamera play_camera;
    Pose preview_pose;  ///< Where the first-person preview looks from.
    View3dState view_3d;
    Viewpoint eye() const { return {preview_pose, view_3d.pitch, view_3d.height}; }
    void set_eye(const Viewpoint& to) {
        preview_pose = to.pose;
        view_3d = {view_3d.on, to.pitch, to.height};
    }
    Cell viewed_origin;                ///< The document's origin, as the cameras and probes last followed it.
    std::optional<Cell> pointed_cell;  ///< The one that the pointer was last over.
    Visibility visibility;
    Overlays overlays;
    LiveChecks checks;
    ProblemList problem_list;  ///< Of `checks.problems()`.

    std::deque<Recording> recordings;          ///< Those that are no longer in play, latest first.
    std::vector<OpenedReplay> opened_replays;  ///< The replay files that have been opened on this level.
    PlaytestState playtests;
    SuggestionState suggestions;
    ArenaState arena;

    const ProjectSession& project() const { return *project_; }
    const std::shared_ptr<ProjectSession>& shared_project() { return project_; }
    const Level& level() const { return document.level(); }
    const Rules& rules() const { return project_->rules(); }
    const MapArt& art() const { return project_->art(); }
    /// Rises whenever the level, its rules or its pictures change.
    std::uint64_t revision() const { return document.revision() + project_->revision(); }
    std::string name() const { return display_name(level(), file); }
    /// Where to look first for files that go with the level. Empty if it has no folder of the designer's.
    Path folder() const { return is_sample ? Path() : file.parent_path(); }
    CheckInput check_input() const {
        return {level(), rules(), project_->pictures().get(), project_->folder(),
                file,    remarks, project_->project().unsaved};
    }
    /// For the level and rules as they are now.
    const std::shared_ptr<SharedAnalysis>& analysis();
    PlaytestInput playtest_input() const {
        return {level(), rules(), project_->pictures(), project_->folder(), file};
    }
    /// Lasting warnings about its file and its project.
    std::vector<std::string> warnings() const;

    /// See `PrefabLinks::sync`. A sample has no folder that prefabs could be written to.
    bool sync_prefabs();

    /// Makes it the level of these files, which have been written from that state of it.
    void mark_saved_as(std::span<const FileContent> files, Document::StateId state);
    /// Gives the project's renames that it had yet to follow.
    TypeRenames follow_renames();

private:
    std::shared_ptr<ProjectSession> project_;
    std::size_t renames_followed_;
    std::shared_ptr<SharedAnalysis> analysis_;
    std::tuple<std::uint64_t, std::uint64_t, const ProjectSession*> analysed_;
};

using SharedTab = std::shared_ptr<Tab>;

}  // namespace earshot
