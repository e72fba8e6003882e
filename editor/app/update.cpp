// The part of Editor that goes on between input and drawing.

#include "editor/app/editor.h"
#include "editor/app/files/disk_sync.h"
#include "editor/app/map/camera_preview.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr double kSecondsBetweenDiskChecks = 0.75;
/// In points a cell.
constexpr double kCloseZoom = 44;

/// The nearest place to `at` round which a view of `shown` cells wastes no room beyond the map's edge.
Vec2 centre_within(Vec2 at, Vec2 shown, Cell map_size) {
    const Vec2 cells = corner_of(map_size);
    const Vec2 slack{std::max(0.0, cells.x - shown.x), std::max(0.0, cells.y - shown.y)};
    return box_around(cells / 2, slack).nearest(at);
}

}  // namespace

bool Editor::check_disk() {
    bool changed = editing.stamps.refresh();
    for (const auto& project : workspace.open_projects()) {
        const std::vector<std::string> warnings = project->warnings();
        const bool reloaded = saving.sync_project(*project).reloaded;
        if (reloaded) audio.reload_sounds();
        changed = changed || reloaded || project->warnings() != warnings;
    }
    if (ProjectPage* page = workspace.project_page()) page->scanner.poll_files();
    for (const SharedTab& tab : workspace.tabs()) {
        tab->checks.poll_files();
        changed = sync_with_disk(tab, workspace.dialogs) || changed;
    }
    return prefabs.check_disk() || changed;
}

bool Editor::update(double now) {
    environment.now = now;
    bool changed = tasks.update();
    changed = recovery.update() || changed;
    if (now >= next_disk_check_ && !play.busy()) {
        next_disk_check_ = now + kSecondsBetweenDiskChecks;
        const bool busy = workspace.dialogs.is_open() || tasks.busy() || map.pointer.drag != MapDrag::None ||
                          editing.is_editing_field();
        if (!busy) changed = check_disk() || changed;
        workspace.save_preferences();
        session.update();
    }
    changed = view3d.advance() || changed;
    changed = tuning.animate() || changed;
    changed = play.advance() || changed;
    replays.advance();
    const Mode before = workspace.mode();
    changed = matches.advance() || changed || workspace.mode() != before;
    return refresh() || changed;
}

void Editor::update_view() {
    const PlayState* playing = play.state();
    if (!map.update(playing ? playing->shown_world().terrain.size() : workspace.tab().level().tiles.size()))
        return;
    if (workspace.mode() == Mode::Match && matches.state()->follows) {
        const LiveMatch& live = matches.state()->live;
        map.look_at(live.server().match().world().players[live.session().client().slot()].pose.at,
                    kCloseZoom);
    } else if (playing != nullptr && map.view().zoom < MapViewport::kMinReadableZoom * map.scale()) {
        const Player& player = playing->shown_world().players.front();
        const Vec2 at = between(player.previous.at, player.pose.at, playing->session.alpha());
        const Vec2 shown = map.screen().size() / (MapViewport::kWorkingZoom * map.scale());
        map.look_at(centre_within(at, shown, playing->shown_world().terrain.size()),
                    MapViewport::kWorkingZoom);
    }
}

void Editor::update_overlays() {
    Tab& tab = workspace.tab();
    const PlayState* playing = play.state();
    const bool as_recorded = playing != nullptr && !playing->shows_document();
    const std::optional<Pointer> pointer = map.pointer_on_map();
    tab.overlays.settings.difficulty = play.difficulty;
    tab.overlays.settings.carried = tab.checks.loadout().weapons;
    tab.overlays.update({as_recorded ? playing->recorded().level : tab.level(),
                         tab.revision() + (playing ? playing->rebuilds() << 32U : 0),
                         as_recorded ? playing->recorded().rules : tab.rules(),
                         playing ? &playing->shown_world() : nullptr,
                         pointer ? std::optional(pointer->at) : std::nullopt,
                         as_recorded ? std::span<const EntityId>() : tab.document.selection().entities,
                         environment.host.wake, playing ? nullptr : tab.analysis()});
}

bool Editor::refresh() {
    bool changed = workspace.dialogs.update();
    changed = welcome.update() || changed;
    changed = versions.update() || changed;
    changed = content.update() || changed;
    if (!content.is_shown()) audio.end_preview();
    changed = playtests.update() || changed;
    changed = suggesting.update() || changed;
    prefabs.update();
    play.sync();
    matches.sync();
    view3d.sync();
    if (workspace.mode() == Mode::Project) changed = workspace.project_page()->update() || changed;
    if (!workspace.has_tab()) return changed;

    Tab& tab = workspace.tab();
    tab.document.set_game(tab.rules().game);
    CheckInput input = tab.check_input();
    input.analysis = tab.analysis();
    if (tab.checks.update(tab.document, input, tab.project().revision())) {
        tab.problem_list.update(tab.checks.problems());
        changed = true;
    }
    map.follow_origin();
    tab.preview_pose = walked(tab.preview_pose, 0, tab.level().tiles.size());
    tuning.update(play.difficulty);
    update_view();
    update_overlays();
    const MapDrag drag = map.pointer.drag;
    const bool aims_tool =
        (drag == MapDrag::None || drag == MapDrag::Stroke) && !map.pointer.space_held && !points_at_handle();
    editing.update(aims_tool ? map.pointer_on_map() : std::nullopt);
    return changed;
}

double Editor::seconds_until_update() const {
    if (play.busy() || is_match(workspace.mode()) || view3d.is_moving()) return 0;
    if (matches.state()) return kTickSeconds;
    if (tuning.is_animating() || content.is_animating()) return 2 * kTickSeconds;
    return std::max(0.0, next_disk_check_ - environment.now);
}

}  // namespace earshot
