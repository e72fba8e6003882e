#include "editor/workspace/map_scene.h"

#include "editor/canvas/map_painter.h"
#include "editor/canvas/strokes.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/play_map.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/playtesting.h"

namespace earshot {
namespace {

constexpr std::size_t kMostProblemMarks = 300;

void draw_problem_marks(Canvas& canvas, const MapView& view, std::span<const Problem> problems,
                        std::optional<Vec2> pointer) {
    const Problem* pointed = nullptr;
    std::size_t drawn = 0;
    for (const Problem& problem : problems) {
        if (!problem.at || problem.muted || !view.screen.contains(view.to_screen(*problem.at))) continue;
        if (++drawn > kMostProblemMarks) break;
        const double size = 6 * view.scale;
        const Vec2 centre = view.to_screen(*problem.at + Vec2{0.42, -0.42});
        if (problem.severity == Severity::Error) {
            canvas.disc(centre, size * 1.25, colours::kVoid);
            canvas.disc(centre, size, colours::kError);
        } else {
            canvas.triangle(centre + Vec2{0, -1.3} * size, centre + Vec2{1.2, 0.9} * size,
                            centre + Vec2{-1.2, 0.9} * size, colours::kWarning);
        }
        canvas.fill(box_around(centre - Vec2{0, 0.18 * size}, Vec2{0.33, 0.75} * size), colours::kVoid);
        canvas.fill(box_around(centre + Vec2{0, 0.55 * size}, Vec2{0.33, 0.3} * size), colours::kVoid);
        if (!pointed && pointer && distance(*pointer, centre) < size * 1.6) pointed = &problem;
    }
    if (pointed) draw_label(canvas, view, *pointer - Vec2{0, 24 * view.scale}, as_title(pointed->message));
}

void draw_editing_aids(Workspace& workspace, Canvas& canvas, const std::optional<Pointer>& pointer) {
    Tab& tab = *workspace.tab;
    const MapView& view = map_view(workspace);
    const Toolbox& toolbox = workspace.toolbox;
    draw_symmetry_axes(canvas, view, toolbox.settings.symmetry, tab.level().tiles.size());
    tab.selection_painter.draw(canvas, view, tab.document,
                               toolbox.tool() == ToolId::Select || toolbox.tool() == ToolId::Wand);
    const MapDrag drag = workspace.pointer.drag;
    const bool aiming = (drag == MapDrag::None || drag == MapDrag::Stroke) && !workspace.pointer.space_held &&
                        !points_at_pin(workspace);
    draw_preview(canvas, view, toolbox.preview(tool_context(workspace), aiming ? pointer : std::nullopt),
                 pointer.value_or(Pointer()).at, tab.level(), tab.kit->art);
    if (shows_camera(workspace)) draw_camera(canvas, view, tab.camera.pose);
    draw_problem_marks(canvas, view, tab.checks.problems(), workspace.pointer.pixel);
}

/// With doors and secrets as they stand in any World that is of this level.
void draw_ground(Workspace& workspace, Canvas& canvas, const Level& level) {
    Tab& tab = *workspace.tab;
    const MapView& view = map_view(workspace);
    const TabMatch* match = match_on_show(workspace);
    if (const Playtest* play = workspace.play.get()) {
        draw_ground_in_play(canvas, view, level, play->shown_world(), play->session.alpha(), tab.kit->art,
                            tab.tile_painter);
    } else if (match != nullptr && !match_is_behind(workspace)) {
        draw_ground_in_play(canvas, view, level, match->live.server().match().world(), 1, tab.kit->art,
                            tab.tile_painter);
    } else {
        tab.tile_painter.draw(canvas, view, level.tiles, tab.kit->art);
    }
}

void dot_things(Picture& picture, const Entities& entities) {
    entities.for_each([&](const Entity& entity) {
        if (picture.contains(entity.cell()) && entity.kind() != EntityKind::Note)
            picture[entity.cell()] = colours::of(entity.kind());
    });
}

}  // namespace

void draw_map_scene(Workspace& workspace, Canvas& canvas) {
    Tab& tab = *workspace.tab;
    const MapView& view = map_view(workspace);
    const MapArt& art = tab.kit->art;
    const Playtest* play = workspace.play.get();
    if (play) follow_document(workspace);
    const bool as_recorded = play != nullptr && !shows_document(*play);
    const Level& level = as_recorded ? play->recorded().level : tab.level();
    const std::optional<Pointer> pointer = pointer_on_map(workspace);
    tab.overlays.settings.difficulty = workspace.difficulty;
    tab.overlays.settings.carried = tab.checks.loadout().weapons;
    tab.overlays.update(
        {level, tab.revision() + (play ? play->rebuilds() << 32U : 0),
         as_recorded ? play->recorded().rules : tab.rules(), play ? &play->shown_world() : nullptr,
         pointer ? std::optional(pointer->at) : std::nullopt,
         as_recorded ? std::span<const EntityId>() : tab.document.selection().entities, workspace.host.wake});

    canvas.fill(view.screen, colours::kVoid);
    draw_ground(workspace, canvas, level);
    draw_playtest_heat(workspace, canvas);
    draw_arena_heat(workspace, canvas);
    tab.overlays.draw_under(canvas, view);
    if (play) draw_play_underlay(workspace, canvas);
    if (play) draw_things_in_play(canvas, view, play->shown_world(), play->session.alpha(), art);
    if (!play) draw_things(canvas, view, tab.level(), art, tab.visibility);
    tab.overlays.draw_over(canvas, view);
    if (workspace.editing() && !as_recorded) draw_editing_aids(workspace, canvas, pointer);
    if (play) draw_play_marks(workspace, canvas);
    draw_playtest_marks(workspace, canvas);
    draw_match_marks(workspace, canvas);
    tab.overlays.draw_legend(canvas, view);
    if (workspace.pointer.drag == MapDrag::None) tab.overlays.draw_readout(canvas, view);
}

MapView draw_minimap(Tab& tab, Canvas& canvas, Box box) {
    const Vec2 size = corner_of(tab.level().tiles.size());
    const MapView view{box, size / 2, std::min(box.size().x / size.x, box.size().y / size.y), tab.view.scale};
    tab.tile_painter.draw_overview(canvas, view, tab.level().tiles, tab.kit->art);
    const auto on_minimap = [&](Vec2 pixel) {
        const Vec2 at = tab.view.to_map(pixel);
        return view.to_screen({std::clamp(at.x, 0.0, size.x), std::clamp(at.y, 0.0, size.y)});
    };
    canvas.disc(view.to_screen(tab.level().start().at), 2.5 * view.scale, colours::kGood);
    draw_frame(canvas, {on_minimap(tab.view.screen.min), on_minimap(tab.view.screen.max)},
               std::round(view.scale), colours::kAccent);
    return view;
}

SharedPicture make_thumbnail(const Level& level, const MapArt& art) {
    auto picture = std::make_shared<Picture>(level.tiles.size());
    for_each_cell(picture->bounds(),
                  [&](Cell cell) { (*picture)[cell] = art.tile_colour(level.tiles[cell]); });
    dot_things(*picture, level.entities);
    return picture;
}

SharedPicture make_thumbnail(const Fragment& fragment, const MapArt& art) {
    auto picture = std::make_shared<Picture>(fragment.tiles.size());
    for_each_cell(picture->bounds(), [&](Cell cell) {
        if (fragment.tiles[cell]) (*picture)[cell] = art.tile_colour(*fragment.tiles[cell]);
    });
    dot_things(*picture, fragment.entities);
    return picture;
}

}  // namespace earshot
