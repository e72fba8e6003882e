#include "editor/app/playtest/playtests.h"

#include "editor/app/playtest/skill_fitting.h"
#include "editor/export/game_export.h"
#include "editor/playtest/arena/arena_report.h"
#include "editor/playtest/reports/playtest_report.h"
#include "editor/playtest/runs/recorded_runs.h"
#include "editor/playtest/runs/skill_file.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

/// How long before a run's end the watching begins.
constexpr int kRunUpTicks = 6 * kTicksPerSecond;
constexpr double kSiteGrabPoints = 7;

/// It owns what it reads.
std::function<Result<std::string>()> report_maker(const Tab& tab, bool of_matches) {
    if (of_matches)
        return [name = tab.name(), arena_run = *tab.arena.arena_run()] {
            return arena_report(name, arena_run.terms, *arena_run.arena, arena_run.results);
        };
    const BaselineResults* earlier = tab.playtests.earlier();
    return [name = tab.name(), prepared = tab.playtests.shown()->prepared,
            results = tab.playtests.shown()->results,
            other = earlier ? std::optional(*earlier) : std::nullopt, skills = tab.playtests.skill_table()] {
        return playtest_report(name, *prepared, results, other ? &*other : nullptr, skills);
    };
}

}  // namespace

bool Playtests::is_about_matches() const {
    return workspace_.tab().level().is_arena() || is_match(workspace_.mode());
}

bool Playtests::has_results() const {
    if (!workspace_.has_tab() || is_play(workspace_.mode())) return false;
    return is_about_matches() ? workspace_.tab().arena.arena_run() != nullptr
                              : workspace_.tab().playtests.shown() != nullptr;
}

bool Playtests::shows_results_on_map() const {
    return has_results() && workspace_.is_in_front(kPlaytestPanel);
}

const Hotspot* Playtests::hotspot_under_pointer() const {
    const MapPointer& pointer = map_.pointer;
    const PlaytestState& board = workspace_.tab().playtests;
    if (!shows_results_on_map() || is_about_matches() || !board.marks || !pointer.pixel ||
        pointer.drag != MapDrag::None)
        return nullptr;
    const MapView& view = map_.view();
    for (const HotspotKind kind : {HotspotKind::Death, HotspotKind::Stuck}) {
        for (const Hotspot& site : board.shown()->findings.of(kind)) {
            if (distance(*pointer.pixel, view.to_screen(site.at)) <=
                std::max(kSiteGrabPoints * view.scale, view.zoom / 3))
                return &site;
        }
    }
    return nullptr;
}

void Playtests::run_bots() {
    workspace_.layout().show(kPlaytestPanel);
    const SharedTab tab = workspace_.shared_tab();
    if (!is_about_matches()) {
        tab->playtests.play(tab->playtest_input(), play_.difficulty);
        return;
    }
    const auto prepare = [subject = tab->playtest_input()](JobProgress&, const std::stop_token&) {
        return prepare_arena(subject.level, subject.rules, subject.pictures);
    };
    tasks_.start(
        "Preparing the matches", prepare, [this, tab, revision = tab->revision()](Result<HostedArena> arena) {
            if (!arena) {
                workspace_.dialogs.show_error("Could not play the level", arena.error());
                return;
            }
            tab->arena.run_bots({std::make_shared<const Bundle>(std::move(arena->content)), revision},
                                matches_.options.settings, environment_.host.wake);
        });
}

void Playtests::playtest_campaign() {
    const ProjectPage& page = *workspace_.project_page();
    const Project& project = page.project().project();
    tasks_.start(
        "Playtesting the campaign",
        [input = CampaignInput{project.folder, project.rules, project.pictures, play_.difficulty,
                               page.playtest_runs}](JobProgress& progress, const std::stop_token& stop) {
            return measure_campaign(input, progress, stop);
        },
        [this, project, levels = page.watch_campaign()](CampaignDifficulty difficulty) {
            if (ProjectPage* open = workspace_.project_page();
                open != nullptr && open->folder() == project.folder)
                open->show_playtest({std::move(difficulty), project, levels});
        });
}

void Playtests::browse_for_skill() {
    const auto chosen = [this, tab = workspace_.shared_tab()](const Path& file) {
        auto skill = find_skill(file.string());
        if (skill) tab->playtests.choose_skill(std::move(*skill));
        if (!skill) workspace_.dialogs.show_error("Could not open that skill", skill.error());
    };
    workspace_.layout().show(kPlaytestPanel);
    workspace_.dialogs.browse(
        {.title = "Open a skill",
         .verb = "Open",
         .hint = "Select a skill that was fitted to testers' replays. First-timers play at it "
                 "beside the presets.",
         .folder = workspace_.tab().folder(),
         .endings = {".json"}},
        chosen);
}

void Playtests::go_to(Vec2 at) {
    workspace_.tab().playtests.selected_place = at;
    map_.reveal(at);
}

void Playtests::load_runs(std::vector<Path> paths) {
    workspace_.layout().show(kPlaytestPanel);
    workspace_.tab().playtests.load(workspace_.tab().playtest_input(), std::move(paths));
}

void Playtests::load_opened_replays() {
    const std::vector<OpenedReplay>& opened = workspace_.tab().opened_replays;
    std::vector<Path> files(opened.size());
    std::ranges::transform(opened, files.begin(), &OpenedReplay::file);
    load_runs(std::move(files));
}

void Playtests::browse_to_load_runs() {
    workspace_.dialogs.browse(
        {.kind = BrowseRequest::Kind::OpenOrFolder,
         .title = "Load runs",
         .verb = "Open",
         .hint = "With no file selected, Open loads every replay in this folder and its subfolders. Or "
                 "select one replay, or a batch saved with earshot playtest --json.",
         .folder = workspace_.tab().folder(),
         .endings = {std::string(kReplayEnding), ".json"}},
        [this](const Path& path) { load_runs({path}); });
}

void Playtests::browse_to_compare() {
    const auto chosen = [this, tab = workspace_.shared_tab()](const Path& file) {
        auto loaded = read_level(file);
        if (loaded) tab->playtests.compare_with(std::move(loaded->level), file.filename().string());
        if (!loaded) workspace_.dialogs.show_error("Could not open that version", loaded.error());
    };
    workspace_.dialogs.browse({.title = "Compare with another version",
                               .verb = "Open",
                               .hint = "Select another version of this level. The same bots will play it.",
                               .folder = workspace_.tab().folder(),
                               .lists = is_level_file,
                               .read_preview = read_level_to_preview},
                              chosen);
}

void Playtests::browse_to_save_report() {
    const Tab& tab = workspace_.tab();
    const auto chosen = [this, make = report_maker(tab, is_about_matches())](const Path& file) {
        tasks_.start(
            "Writing the report", [make](JobProgress&, const std::stop_token&) { return make(); },
            [this, file](Result<std::string> page) {
                writer_.save_file(file, std::move(page), "the report");
            });
    };
    workspace_.dialogs.browse({.kind = BrowseRequest::Kind::Save,
                               .title = "Save the report",
                               .verb = "Save",
                               .hint = "One page with the figures, plots and heatmaps. It opens in any "
                                       "browser and needs no other file.",
                               .folder = tab.folder(),
                               .name = export_name(tab.level(), tab.file) + ".html",
                               .endings = {".html"}},
                              chosen);
}

void Playtests::watch_run(std::size_t run) {
    const ShownPlaytest& shown = *workspace_.tab().playtests.shown();
    const RunRecord& record = shown.results.runs[run];
    auto replay = replay_of(*shown.prepared, shown.results, record);
    if (!replay) {
        workspace_.dialogs.show_error("Could not show the run", replay.error());
        return;
    }
    replays_.watch(std::move(*replay),
                   record.ending == ReplayEnding::Finished ? 0 : std::max(0, record.ticks - kRunUpTicks));
}

bool Playtests::update_live_estimate(Tab& tab) {
    PlaytestState& board = tab.playtests;
    if (!board.live.on || workspace_.mode() != Mode::Edit || &tab != &workspace_.tab() ||
        is_about_matches() || !workspace_.is_in_front(kPlaytestPanel)) {
        board.live.pause();
        return false;
    }
    // A stroke changes the level in each frame, and no frame should pay for a copy of it.
    return board.live.update({tab.revision(), board.choice(play_.difficulty), board.first_seed},
                             !tab.document.has_unfinished_edit(), [&] { return tab.playtest_input(); });
}

bool Playtests::update() {
    bool changed = false;
    for (const SharedTab& tab : workspace_.tabs()) {
        PlaytestState& board = tab->playtests;
        // A question may be about the results on show, so they stay until it is answered.
        if (const std::optional<Result<>> ended =
                workspace_.dialogs.is_open() ? std::nullopt : board.collect()) {
            if (!*ended) workspace_.dialogs.show_error("No playtest results", ended->error());
            changed = true;
        }
        const bool was_stale = board.stale();
        board.sync(tab->level(), tab->rules(), tab->project().pictures().get(), tab->revision());
        changed = update_live_estimate(*tab) || changed;
        changed = tab->arena.update() || changed || board.stale() != was_stale;
    }
    return changed;
}

void Playtests::add_actions(ActionTable& table) {
    const auto if_editing = [this] { return workspace_.mode() == Mode::Edit; };
    const auto if_runs = [this, if_editing] { return if_editing() && !is_about_matches(); };
    table.add("playtest.run", "Playtest with bots", icons::kBots, {"Ctrl+Shift+B"}, if_editing,
              [this] { run_bots(); });
    table.add(
        "playtest.campaign", "Playtest the campaign", icons::kBots, {},
        [this] {
            return workspace_.mode() == Mode::Project && !tasks_.busy() &&
                   !workspace_.project_page()->rules().campaign.levels().empty();
        },
        [this] { playtest_campaign(); });
    table.add("playtest.skill", "Open a skill for the playtest…", "", {}, if_runs,
              [this] { browse_for_skill(); });
    table.add("playtest.fit_skill", "Fit a skill to testers' replays…", "", {}, if_runs,
              [this] { browse_to_fit_skill(workspace_, tasks_, writer_); });
    table.add("playtest.load", "Load runs into the playtest…", "", {}, if_runs,
              [this] { browse_to_load_runs(); });
    table.add(
        "playtest.compare", "Compare the playtest with a file…", "", {},
        [this, if_runs] {
            return if_runs() && has_results() && !workspace_.tab().playtests.shown()->results.by_people();
        },
        [this] { browse_to_compare(); });
    table.add(
        "playtest.report", "Save the playtest report…", "", {}, [this] { return has_results(); },
        [this] { browse_to_save_report(); });
}

}  // namespace earshot
