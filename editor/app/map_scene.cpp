#include "editor/app/map_scene.h"

#include <fmt/core.h>

#include "editor/drawing/canvas/link_painter.h"
#include "editor/drawing/canvas/map_painter.h"
#include "editor/drawing/canvas/map_rulers.h"
#include "editor/drawing/canvas/plots.h"
#include "editor/drawing/canvas/strokes.h"
#include "editor/play/map_marks.h"
#include "editor/play/match/match_overlay.h"
#include "editor/playtest/arena/arena_maps.h"
#include "editor/playtest/reports/playtest_maps.h"
#include "editor/playtest/suggest/suggestion_marks.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxProblemMarks = 200;

/// One badge for all the problems of a place. They come errors first.
void add_problem_badges(Canvas& canvas, const MapView& view, std::span<const Problem> problems) {
    std::vector<Label> badges;
    for (const Problem& problem : problems) {
        if (!problem.at || problem.muted || !view.screen.contains(view.to_screen(*problem.at))) continue;
        const Box subject = view.marker_box(*problem.at).grown(-view.scale);
        const bool error = problem.severity == Severity::Error;
        if (const auto same = std::ranges::find(badges, subject, &Label::subject); same != badges.end()) {
            same->tooltip += '\n' + as_title(problem.message);
        } else if (badges.size() < kMaxProblemMarks) {
            badges.push_back({subject, "", error ? colours::kError : colours::kWarning,
                              error ? LabelStyle::Error : LabelStyle::Warning, as_title(problem.message)});
        }
    }
    for (Label& badge : badges) add_label(canvas, std::move(badge));
}

void draw_top_label(Canvas& canvas, const MapView& view, std::string_view text, Colour colour) {
    draw_label(canvas, view,
               {view.screen.centre().x, view.screen.min.y + (MapView::kFitMargin + 14) * view.scale}, text,
               colour);
}

void draw_play_marks(const Editor& editor, Canvas& canvas, std::optional<Vec2> pointed) {
    const PlayState& play = *editor.play.state();
    const MapView& view = editor.map.view();
    const std::optional<Pointer> pointer = editor.map.pointer_on_map();
    if (const auto chain = play.shown_chain()) draw_why_chain(canvas, view, *chain);
    if (const Enemy* enemy = play.asked_enemy())
        draw_asked_enemy(canvas, view, play.shown_world(), *enemy, play.session.alpha());
    if (play.comparison) draw_comparison(canvas, view, *play.comparison, play.now());
    draw_replay_notes(canvas, view, play.playback.replay().notes, play.now(),
                      pointer ? std::optional(pointer->at) : std::nullopt, editor.workspace.tab().art());
    if (pointed)
        canvas.ring(view.to_screen(*pointed), std::max(view.zoom * 0.8, 10 * view.scale), 2 * view.scale,
                    colours::kInk);
    if (editor.map.pointer.drag == MapDrag::Aim && pointer) {
        draw_dashed_line(canvas, view.to_screen(play.shown_world().players[0].pose.at),
                         view.to_screen(pointer->at), 1.5 * view.scale, colours::kGood);
    }
    if (!play.shows_document())
        draw_top_label(canvas, view, "Shown as recorded. The level or its rules have changed since.",
                       kEditColour);
}

/// Null unless one is on show.
const Heatmap* shown_heatmap(const Editor& editor) {
    if (!editor.playtests.shows_results_on_map()) return nullptr;
    const Tab& tab = editor.workspace.tab();
    if (editor.playtests.is_about_matches()) return tab.arena.heatmap();
    return tab.playtests.heat
               ? &tab.playtests.shown()->heatmaps[static_cast<std::size_t>(*tab.playtests.heat)]
               : nullptr;
}

void draw_playtest_marks(const Editor& editor, Canvas& canvas) {
    const Tab& tab = editor.workspace.tab();
    const MapView& view = editor.map.view();
    if (editor.playtests.is_about_matches()) {
        draw_arena_marks(canvas, view, tab.arena.arena_run()->results, tab.arena.findings());
        return;
    }
    const PlaytestState& playtests = tab.playtests;
    const ShownPlaytest& shown = *playtests.shown();
    if (playtests.marks) {
        for (const HotspotKind kind : kHotspotKinds)
            draw_hotspots(canvas, view, *shown.prepared, shown.findings, kind);
    }
    if (playtests.page == PlaytestPage::Pacing)
        draw_encounters(canvas, view, shown.prepared->level, shown.findings.pacing);
    if (playtests.selected_place)
        canvas.ring(view.to_screen(*playtests.selected_place), std::max(view.zoom * 0.8, 12 * view.scale),
                    2.5 * view.scale, colours::kAccent);
    if (playtests.stale())
        draw_top_label(canvas, view, "These results are from before the last change", colours::kWarning);

    const MapPointer& pointer = editor.map.pointer;
    if (!pointer.pixel || pointer.drag != MapDrag::None) return;
    if (const Hotspot* site = editor.playtests.hotspot_under_pointer()) {
        add_tooltip(canvas, view, *pointer.pixel, site->text + ". Click to watch");
    } else if (const Heatmap* heatmap = shown_heatmap(editor)) {
        if (const auto found = heatmap->values.find(cell_of(view.to_map(*pointer.pixel)));
            found != heatmap->values.end())
            add_tooltip(canvas, view, *pointer.pixel,
                        fmt::format("{} {}", plot_number(found->second), heatmap->unit));
    }
}

}  // namespace

/// With doors and secrets as they stand in any World that is of this level.
void MapScene::draw_ground(const Editor& editor, Canvas& canvas, const Level& level) {
    const MapArt& art = editor.workspace.tab().art();
    const MapView& view = editor.map.view();
    const Overlays& overlays = editor.workspace.tab().overlays;
    const Heatmap* heatmap = shown_heatmap(editor);
    const GroundOptions options{
        heatmap != nullptr || overlays.any_on() ? WallStyle::Quiet : WallStyle::Pictures, [&] {
            if (heatmap) draw_heatmap(canvas, view, *heatmap);
            overlays.draw_under(canvas, view);
        }};
    if (const PlayState* play = editor.play.state()) {
        draw_ground_in_play(canvas, view, level, play->shown_world(), play->session.alpha(), art, tiles_,
                            options);
    } else if (is_match(editor.workspace.mode()) && !editor.matches.is_outdated()) {
        draw_ground_in_play(canvas, view, level, editor.matches.state()->live.server().match().world(), 1,
                            art, tiles_, options);
    } else {
        tiles_.draw(canvas, view, level.tiles, art, options);
    }
}

void MapScene::draw_editing_aids(const Editor& editor, Canvas& canvas) {
    const Tab& tab = editor.workspace.tab();
    const MapView& view = editor.map.view();
    const Toolbox& toolbox = editor.editing.toolbox;
    draw_symmetry_axes(canvas, view, toolbox.settings.symmetry, tab.level().tiles.size());
    draw_links(canvas, view, tab.document.links(), tab.visibility, tab.document.selection());
    selection_.draw(canvas, view, tab.document,
                    toolbox.tool() == ToolId::Select || toolbox.tool() == ToolId::Wand);
    if (editor.map.shows_rulers())
        draw_map_rulers(canvas, view, tab.level().tiles.size(), editor.map.pointer.pixel);
    draw_preview(canvas, view, editor.editing.preview(), editor.map.pointer_on_map().value_or(Pointer()).at,
                 tab.level(), tab.art(), tab.rules().game.design);
    add_problem_badges(canvas, view, tab.checks.problems());
}

void MapScene::draw(const Editor& editor, Canvas& canvas, std::optional<Vec2> pointed) {
    const Tab& tab = editor.workspace.tab();
    const MapView& view = editor.map.view();
    const PlayState* play = editor.play.state();
    const bool as_recorded = play != nullptr && !play->shows_document();
    const bool editable = can_edit_level(editor.workspace.mode()) && !as_recorded;

    canvas.fill(view.screen, colours::kVoid);
    draw_ground(editor, canvas, as_recorded ? play->recorded().level : tab.level());
    if (editor.map.shows_preview_camera()) draw_camera(canvas, view, tab.preview_pose);
    if (play) {
        draw_trail(canvas, view, play->playback.journal().trail(), play->now(), colours::kGood);
        if (editable) draw_placements(canvas, view, tab.level(), play->shown_world(), tab.art());
        draw_entities_in_play(canvas, view, play->shown_world(), play->session.alpha(), tab.art());
    } else {
        draw_entities(canvas, view, tab.level(), tab.art(), tab.visibility);
    }
    tab.overlays.draw_over(canvas, view);
    if (editable) draw_editing_aids(editor, canvas);
    if (play) draw_play_marks(editor, canvas, pointed);
    if (editor.playtests.shows_results_on_map()) draw_playtest_marks(editor, canvas);
    if (editor.suggesting.shows_on_map()) draw_suggestion_marks(canvas, view, tab.suggestions, tab.art());
    if (const RunningMatch* match = editor.matches.state(); is_match(editor.workspace.mode()))
        draw_live_match(canvas, view, match->live, match->shows_network);
    tab.overlays.draw_legend(canvas, view);
    if (editor.map.pointer.drag == MapDrag::None) tab.overlays.draw_readout(canvas, view);
    draw_labels(canvas, view, editor.map.pointer.pixel);
}

void MapScene::draw_on_ground(const Editor& editor, Canvas& canvas) {
    const Tab& tab = editor.workspace.tab();
    const MapView& view = editor.map.view();
    if (const Heatmap* heatmap = shown_heatmap(editor)) draw_heatmap(canvas, view, *heatmap);
    tab.overlays.draw_under(canvas, view);
    draw_entities(canvas, view, tab.level(), tab.art(), tab.visibility);
    tab.overlays.draw_over(canvas, view);
    draw_editing_aids(editor, canvas);
    if (editor.playtests.shows_results_on_map()) draw_playtest_marks(editor, canvas);
    if (editor.suggesting.shows_on_map()) draw_suggestion_marks(canvas, view, tab.suggestions, tab.art());
    if (editor.map.pointer.drag == MapDrag::None) tab.overlays.draw_readout(canvas, view);
}

MapView MapScene::draw_minimap(const Editor& editor, Canvas& canvas, Box box) {
    const Tab& tab = editor.workspace.tab();
    const MapView& main = editor.map.view();
    const Vec2 size = corner_of(tab.level().tiles.size());
    const MapView view{box, size / 2, std::min(box.size().x / size.x, box.size().y / size.y), main.scale};
    minimap_tiles_.draw_overview(canvas, view, tab.level().tiles, tab.art());
    const auto on_minimap = [&](Vec2 pixel) {
        const Vec2 at = main.to_map(pixel);
        return view.to_screen({std::clamp(at.x, 0.0, size.x), std::clamp(at.y, 0.0, size.y)});
    };
    canvas.disc(view.to_screen(tab.level().start().at), 2.5 * view.scale, colours::kGood);
    draw_frame(canvas, {on_minimap(main.screen.min), on_minimap(main.screen.max)}, std::round(view.scale),
               colours::kAccent);
    return view;
}

}  // namespace earshot
