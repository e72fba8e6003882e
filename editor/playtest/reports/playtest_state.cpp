#include "editor/playtest/reports/playtest_state.h"

#include <utility>

#include "editor/playtest/reports/playtest_maps.h"
#include "editor/playtest/reports/playtest_plots.h"
#include "editor/playtest/runs/recorded_runs.h"
#include "editor/playtest/runs/results_json.h"
#include "formats/model/text.h"
#include "runtime/sim/loadout.h"

namespace earshot {
namespace {

/// A job asks for about this many frames, so that drawing does not slow it.
constexpr int kProgressFrames = 50;

ShownPlaytest ready_to_show(PreparedLevel prepared, PlaytestResults results, bool cancelled) {
    ShownPlaytest shown{.findings = summarise_playtest(prepared, results), .cancelled = cancelled};
    for (const HeatKind kind : kHeatKinds)
        shown.heatmaps[static_cast<std::size_t>(kind)] = playtest_heatmap(prepared, results, kind);
    shown.results = std::move(results);
    shown.prepared = std::make_shared<const PreparedLevel>(std::move(prepared));
    return shown;
}

Result<ShownPlaytest> load_kept_batch(const PlaytestInput& subject, const Path& file,
                                      const PlaytestResults& on_show) {
    const auto kept = read_results(file);
    if (!kept) return fail(kept);
    auto prepared = prepare_level(subject.level, subject.rules, subject.pictures,
                                  settings_of(kept->terms, subject.rules));
    if (!prepared) return fail(prepared);
    auto opened = open_batch(*prepared, *kept, file.string());
    if (!opened) return fail(opened);
    PlaytestResults total = on_show;
    if (!merge_results(total, *opened, {})) total = std::move(*opened);
    return ready_to_show(std::move(*prepared), std::move(total), false);
}

}  // namespace

CampaignLoadout bot_loadout(BotWeapons weapons, const Rules& rules, const Path& project, const Path& file) {
    if (weapons == BotWeapons::Campaign) return campaign_loadout(rules, project, file);
    return {weapons == BotWeapons::All ? weapons_owned(full_loadout(rules)) : starting_weapons(rules)};
}

void PlaytestState::start(int total, Work work) {
    progress_ = std::make_shared<JobProgress>();
    progress_->set_total(total);
    job_.start([work = std::move(work), progress = progress_, wake = wake_](const std::stop_token& stop) {
        const auto on_run = [&] {
            progress->advance();
            if (progress->done() % (progress->total() / kProgressFrames + 1) == 0 && wake) wake();
        };
        return work({.on_run = on_run}, *progress, stop);
    });
}

void PlaytestState::play(PlaytestInput subject, const std::string& difficulty) {
    start(runs,
          [subject = std::move(subject), settings = PlaytestSettings{style, difficulty}, choice = weapons,
           seed = first_seed](Batch batch, JobProgress& progress,
                              const std::stop_token& stop) mutable -> Result<JobResult> {
              const CampaignLoadout loadout =
                  bot_loadout(choice, subject.rules, subject.project, subject.file);
              settings.loadout = loadout_with(subject.rules, loadout.weapons);
              auto prepared = prepare_level(std::move(subject.level), std::move(subject.rules),
                                            subject.pictures, settings);
              if (!prepared) return fail(prepared);
              batch.first_seed = seed;
              batch.runs = progress.total();
              auto results = play_batch(*prepared, batch, stop);
              if (!results) return fail(results);
              ShownPlaytest shown =
                  ready_to_show(std::move(*prepared), std::move(*results), stop.stop_requested());
              shown.loadout_warning = unread_levels_warning(loadout);
              return shown;
          });
}

void PlaytestState::load(PlaytestInput subject, std::vector<Path> paths) {
    start(0,
          [subject = std::move(subject), paths = std::move(paths),
           on_show = shown_ ? shown_->results : PlaytestResults()](
              const Batch& batch, JobProgress& progress, const std::stop_token& stop) -> Result<JobResult> {
              if (paths.size() == 1 && lower_case(paths.front().extension().string()) == ".json")
                  return load_kept_batch(subject, paths.front(), on_show);
              const auto files = find_replays(paths);
              if (!files) return fail(files);
              progress.set_total(static_cast<int>(files->size()));
              auto prepared = prepare_level(subject.level, subject.rules, subject.pictures);
              if (!prepared) return fail(prepared);
              LoadedRuns loaded = load_replays(*prepared, *files, batch, stop);
              if (loaded.results.runs.empty() && !loaded.skipped.empty())
                  return std::unexpected(loaded.skipped.front());
              ShownPlaytest shown =
                  ready_to_show(std::move(*prepared), std::move(loaded.results), stop.stop_requested());
              shown.skipped = std::move(loaded.skipped);
              return shown;
          });
}

void PlaytestState::compare_with(Level level, std::string name) {
    const std::vector<RunRecord>& played = shown_->results.runs;
    start(static_cast<int>(played.size()),
          [level = std::move(level), name = std::move(name), ours = shown_->prepared,
           seed = played.front().seed](Batch batch, JobProgress& progress,
                                       const std::stop_token& stop) -> Result<JobResult> {
              const auto prepared = prepare_level(level, ours->rules, ours->start.pictures,
                                                  settings_of(ours->terms, ours->rules));
              if (!prepared) return fail(prepared);
              batch.first_seed = seed;
              batch.runs = progress.total();
              auto results = play_batch(*prepared, batch, stop);
              if (!results) return fail(results);
              return BaselineResults{name, std::move(*results)};
          });
}

void PlaytestState::show(ShownPlaytest next) {
    if (next.results.runs.empty()) return;
    if (shown_ && !keep_baseline) {
        BatchSettings terms = shown_->results.terms;
        terms.version = next.results.terms.version;
        terms.max_ticks = next.results.terms.max_ticks;
        if (terms != next.results.terms) {
            earlier_.reset();
        } else if (const Provenance& made = shown_->results.provenance;
                   made.simulation != next.results.provenance.simulation) {
            earlier_ = {"the batch from Earshot " + one_line(made.release), std::move(shown_->results)};
        } else if (shown_->results.terms.version != terms.version) {
            earlier_ = {"the previous version", std::move(shown_->results)};
        }
    }
    shown_ = std::move(next);
    selected_hotspot.reset();
    synced_revision_.reset();
}

void PlaytestState::compare() {
    if (!shown_) return;
    comparisons_ =
        earlier_ ? compare_results(earlier_->results, shown_->results) : std::vector<MetricComparison>();
    plots_ = playtest_plots(shown_->results, earlier_ ? &earlier_->results : nullptr);
}

void PlaytestState::clear_baseline() {
    earlier_.reset();
    keep_baseline = false;
    compare();
}

std::optional<Result<>> PlaytestState::collect() {
    std::optional<Result<JobResult>> ended = job_.collect();
    if (!ended) return std::nullopt;
    Result<JobResult>& job_result = *ended;
    if (!job_result) return fail(job_result);
    if (auto* next = std::get_if<ShownPlaytest>(&*job_result)) {
        show(std::move(*next));
    } else {
        earlier_ = std::move(std::get<BaselineResults>(*job_result));
        keep_baseline = true;
    }
    compare();
    return Result<>();
}

void PlaytestState::sync(const Level& level, const Rules& rules, const AssetPack* pictures,
                         std::uint64_t revision) {
    if (!shown_ || std::exchange(synced_revision_, revision) == revision) return;
    const PreparedLevel& prepared = *shown_->prepared;
    stale_ = !plays_the_same(level, prepared.level) || !plays_the_same(rules, prepared.rules) ||
             pictures != prepared.start.pictures.get();
}

}  // namespace earshot
