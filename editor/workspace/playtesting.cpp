#include "editor/workspace/playtesting.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "editor/arena/arena_report.h"
#include "editor/canvas/strokes.h"
#include "editor/playtest/recorded_runs.h"
#include "editor/publish/game_export.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/file_writing.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/replays.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

/// How long before a run's end the watching begins.
constexpr int kRunUpTicks = 6 * kTicksPerSecond;
constexpr double kSiteGrabPoints = 7;

PlaytestSubject subject_of(const Tab& tab) {
    return {tab.level(), tab.rules(), tab.kit->project.pictures, tab.kit->project.folder, tab.file};
}

Path folder_for_runs(const Tab& tab) {
    return tab.is_sample ? Path() : tab.file.parent_path();
}

const ShownPlaytest* results_on_map(const Workspace& workspace) {
    return playtests_in_front(workspace) && !judged_as_arena(workspace) ? workspace.tab->playtests.shown()
                                                                        : nullptr;
}

void write_playtest_report(Workspace& workspace, const Tab& tab, const Path& file) {
    const ShownPlaytest* shown = tab.playtests.shown();
    const ArenaStudy* study = tab.arena.study();
    auto page = judged_as_arena(workspace)
                    ? arena_report(tab.name(), study->terms, *study->arena, study->results)
                    : playtest_report(tab.name(), *shown->trial, shown->results, tab.playtests.earlier());
    constexpr const char* kFailure = "The report was not saved";
    page ? save_file_or_ask(workspace, file, std::move(*page), kFailure)
         : show_error(workspace, kFailure, page.error());
}

}  // namespace

void show_playtests(Workspace& workspace) {
    workspace.tab->playtests.open = true;
    workspace.panels_hidden = false;
    workspace.preferences.side_panel = kPlaytestPanel;
    workspace.tuning.open = false;
}

void toggle_playtests(Workspace& workspace) {
    if (is_shown(workspace, kPlaytestPanel)) {
        workspace.tab->playtests.open = false;
    } else {
        show_playtests(workspace);
    }
}

bool playtests_in_front(const Workspace& workspace) {
    return !workspace.play && is_shown(workspace, kPlaytestPanel) &&
           workspace.preferences.side_panel == kPlaytestPanel;
}

bool judged_as_arena(const Workspace& workspace) {
    return workspace.tab->level().is_arena() || match_on_show(workspace) != nullptr;
}

bool can_run_bots(const Workspace& workspace) {
    return workspace.tab && !workspace.play && match_on_show(workspace) == nullptr;
}

bool has_playtest_results(const Workspace& workspace) {
    if (!workspace.tab || workspace.play) return false;
    return judged_as_arena(workspace) ? workspace.tab->arena.study() != nullptr
                                      : workspace.tab->playtests.shown() != nullptr;
}

void run_bots(Workspace& workspace) {
    finish_gestures(workspace);
    show_playtests(workspace);
    if (judged_as_arena(workspace)) {
        run_bot_matches(workspace);
    } else {
        workspace.tab->playtests.play(subject_of(*workspace.tab), workspace.difficulty);
    }
}

void load_runs(Workspace& workspace, std::vector<Path> paths) {
    show_playtests(workspace);
    workspace.tab->playtests.load(subject_of(*workspace.tab), std::move(paths));
}

void load_opened_replays(Workspace& workspace) {
    const std::vector<OpenedReplay>& opened = workspace.tab->opened_replays;
    std::vector<Path> files(opened.size());
    std::ranges::transform(opened, files.begin(), &OpenedReplay::file);
    load_runs(workspace, std::move(files));
}

void browse_to_load_runs(Workspace& workspace) {
    finish_gestures(workspace);
    workspace.browser.emplace(FileBrowser::Purpose::Open, folder_for_runs(*workspace.tab), "",
                              workspace.folders.home,
                              [&workspace](const Path& path) { load_runs(workspace, {path}); });
    workspace.browser->pick_other(
        {"Load runs",
         "Open with no file picked to load every replay in this folder and those inside it. Or pick one "
         "replay, or a batch kept with earshot playtest --json.",
         {std::string(kReplayEnding), ".json"},
         true});
}

void browse_to_compare(Workspace& workspace) {
    const auto chosen = [&workspace, tab = workspace.tab](const Path& file) {
        auto loaded = read_level(file);
        if (loaded) tab->playtests.compare_with(std::move(loaded->level), file.filename().string());
        if (!loaded) show_error(workspace, "That version cannot be opened", loaded.error());
    };
    workspace.browser.emplace(FileBrowser::Purpose::Open, folder_for_runs(*workspace.tab), "",
                              workspace.folders.home, chosen);
    workspace.browser->title = "Compare with another version";
}

void browse_to_save_report(Workspace& workspace) {
    const std::shared_ptr<Tab> tab = workspace.tab;
    const auto chosen = [&workspace, tab](const Path& file) { write_playtest_report(workspace, *tab, file); };
    workspace.browser.emplace(FileBrowser::Purpose::Save, folder_for_runs(*tab),
                              export_name(tab->level(), tab->file) + ".html", workspace.folders.home, chosen);
    workspace.browser->pick_other(
        {"Save the report",
         "One page with the figures, plots and heatmaps, which opens in any browser and needs no other file.",
         {".html"}});
}

void watch_run(Workspace& workspace, std::size_t run) {
    const ShownPlaytest& shown = *workspace.tab->playtests.shown();
    const RunRecord& record = shown.results.runs[run];
    auto replay = replay_of(*shown.trial, shown.results, record);
    if (!replay) {
        show_error(workspace, "The run cannot be watched", replay.error());
        return;
    }
    const int from = record.ending == ReplayEnding::Finished ? 0 : std::max(0, record.ticks - kRunUpTicks);
    watch_replay(workspace, std::move(*replay), from);
    if (workspace.play && from > 0) pause_or_go_on(workspace);
}

bool keep_up_playtests(Workspace& workspace) {
    bool changed = false;
    for (const auto& tab : workspace.tabs) {
        PlaytestBoard& board = tab->playtests;
        // A question may be about the results on show, so they stay until it is answered.
        if (const std::optional<Result<>> ended = workspace.asking() ? std::nullopt : board.collect()) {
            if (!*ended) show_error(workspace, "No playtest results", ended->error());
            changed = true;
        }
        const bool was_stale = board.stale();
        board.follow(tab->level(), tab->rules(), tab->kit->project.pictures.get(), tab->revision());
        changed = changed || board.stale() != was_stale;
    }
    return changed;
}

const Site* site_under_pointer(Workspace& workspace) {
    const ShownPlaytest* shown = results_on_map(workspace);
    const MapPointer& pointer = workspace.pointer;
    if (shown == nullptr || !workspace.tab->playtests.marks || !pointer.pixel ||
        pointer.drag != MapDrag::None)
        return nullptr;
    const MapView& view = workspace.tab->view;
    for (const SiteKind kind : {SiteKind::Death, SiteKind::Stuck}) {
        for (const Site& site : shown->findings.of(kind)) {
            if (distance(*pointer.pixel, view.to_screen(site.at)) <=
                std::max(kSiteGrabPoints * view.scale, view.zoom / 3))
                return &site;
        }
    }
    return nullptr;
}

void draw_playtest_heat(Workspace& workspace, Canvas& canvas) {
    const ShownPlaytest* shown = results_on_map(workspace);
    const std::optional<HeatKind> heat = workspace.tab->playtests.heat;
    if (shown != nullptr && heat)
        draw_heatmap(canvas, workspace.tab->view, shown->heatmaps[static_cast<std::size_t>(*heat)]);
}

void draw_playtest_marks(Workspace& workspace, Canvas& canvas) {
    const ShownPlaytest* shown = results_on_map(workspace);
    if (!shown) return;
    const PlaytestBoard& board = workspace.tab->playtests;
    const MapView& view = workspace.tab->view;
    if (board.marks) {
        for (const SiteKind kind : kSiteKinds) draw_sites(canvas, view, *shown->trial, shown->findings, kind);
    }
    if (board.chosen_site) {
        const Site& site = shown->findings.of(board.chosen_site->first)[board.chosen_site->second];
        canvas.ring(view.to_screen(site.at), std::max(view.zoom * 0.8, 12 * view.scale), 2.5 * view.scale,
                    colours::kAccent);
    }
    if (board.stale())
        draw_label(canvas, view, {view.screen.centre().x, view.screen.min.y + 18 * view.scale},
                   "These results are from before the last change", colours::kWarning);
    if (!workspace.pointer.pixel || workspace.pointer.drag != MapDrag::None) return;
    const Vec2 above = *workspace.pointer.pixel - Vec2{0, 26 * view.scale};
    if (const Site* site = site_under_pointer(workspace)) {
        draw_label(canvas, view, above, site->text + ". Click to watch");
    } else if (board.heat) {
        const Heatmap& heatmap = shown->heatmaps[static_cast<std::size_t>(*board.heat)];
        if (const auto found = heatmap.values.find(cell_of(view.to_map(*workspace.pointer.pixel)));
            found != heatmap.values.end())
            draw_label(canvas, view, above, fmt::format("{} {}", plot_number(found->second), heatmap.unit));
    }
}

}  // namespace earshot
