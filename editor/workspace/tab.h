#pragma once

#include <deque>
#include <memory>

#include "editor/arena/arena_desk.h"
#include "editor/canvas/tile_painter.h"
#include "editor/canvas/tool_painter.h"
#include "editor/checks/live_checks.h"
#include "editor/document/recovery.h"
#include "editor/lab/take.h"
#include "editor/overlays/overlays.h"
#include "editor/reports/playtest_board.h"
#include "editor/workspace/camera_preview.h"
#include "editor/workspace/disk_state.h"
#include "editor/workspace/kit.h"
#include "editor/workspace/open_rules.h"
#include "formats/project/level_file.h"

namespace earshot {

/// A tab's file as it reads with some layer for its walls.
struct ImportTrial {
    std::string wall_layer;
    Result<LoadedLevel> loaded;
};

struct OpenedReplay {
    Path file;
    std::shared_ptr<const Replay> replay;
    std::string name;  ///< The file's, with the run's number if it holds several.
};

/// One open level, and how it is being looked at.
struct Tab {
    Tab(Level level, std::shared_ptr<const Kit> its_kit, const Path& recovery_folder,
        std::function<void()> wake)
        : document(std::move(level)),
          kit(std::move(its_kit)),
          config(std::make_shared<OpenRules>(kit->project, recovery_folder)),
          recovery(std::make_unique<RecoveryCopy>(recovery_folder)),
          checks(wake),
          camera(document.level()),
          playtests(std::move(wake)) {}

    Document document;
    std::shared_ptr<const Kit> kit;
    std::uint64_t kits_replaced = 0;
    std::shared_ptr<OpenRules> config;
    /// The draft's revision that `kit` has the rules of.
    std::uint64_t rules_followed = config->draft.revision();

    Path file;               ///< Absolute; empty until it is first saved.
    bool is_sample = false;  ///< Saving it asks for a name.
    std::vector<Error> remarks;
    /// While its file holds more than the level. Saving asks for a name.
    std::optional<ImportReport> import;
    ImportTrial import_trial;
    DiskState disk;
    std::string disk_warning;  ///< Why the file no longer matches, for as long as that lasts.
    std::unique_ptr<RecoveryCopy> recovery;
    Path last_export;     ///< Its level file.
    KnownFiles exported;  ///< What this tab's exports wrote.

    std::deque<Take> takes;                    ///< Recordings that are no longer in play, latest first.
    std::vector<OpenedReplay> opened_replays;  ///< The replay files that have been opened on this level.

    MapView view;
    bool fit_view = true;  ///< Until the designer pans or zooms, the whole map stays in view.
    Visibility visibility;
    Overlays overlays;
    LiveChecks checks;
    CameraPreview camera;
    PlaytestBoard playtests;
    ArenaDesk arena;
    TilePainter tile_painter;
    SelectionPainter selection_painter;

    const Level& level() const { return document.level(); }
    const Rules& rules() const { return kit->project.rules; }
    /// Rises whenever the level, its rules or its pictures change.
    std::uint64_t revision() const { return document.revision() + kits_replaced; }
    std::string name() const { return display_name(level(), file); }
    CheckInput check_input() const {
        return {level(), rules(), kit->project.pictures.get(), kit->project.folder, file, remarks};
    }
};

}  // namespace earshot
