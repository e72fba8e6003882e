#include "editor/playtest/reports/playtest_board.h"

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

ShownPlaytest ready_to_show(Trial trial, PlaytestResults results, bool cancelled) {
    ShownPlaytest shown{.findings = find_findings(trial, results), .cancelled = cancelled};
    for (const HeatKind kind : kHeatKinds)
        shown.heatmaps[static_cast<std::size_t>(kind)] = playtest_heatmap(trial, results, kind);
    shown.results = std::move(results);
    shown.trial = std::make_shared<const Trial>(std::move(trial));
    return shown;
}

Result<ShownPlaytest> load_kept_batch(const PlaytestSubject& subject, const Path& file,
                                      const PlaytestResults& on_show) {
    const auto kept = read_results(file);
    if (!kept) return fail(kept);
    auto trial = prepare_trial(subject.level, subject.rules, subject.pictures,
                               settings_of(kept->terms, subject.rules));
    if (!trial) return fail(trial);
    auto opened = open_batch(*trial, *kept, file.string());
    if (!opened) return fail(opened);
    PlaytestResults total = on_show;
    if (!merge_results(total, *opened, {})) total = std::move(*opened);
    return ready_to_show(std::move(*trial), std::move(total), false);
}

}  // namespace

CampaignLoadout bot_loadout(BotWeapons weapons, const Rules& rules, const Path& project, const Path& file) {
    if (weapons == BotWeapons::Campaign) return campaign_loadout(rules, project, file);
    return {weapons == BotWeapons::All ? weapons_owned(full_loadout(rules)) : starting_weapons(rules)};
}

void PlaytestBoard::start(int total, Work work) {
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

void PlaytestBoard::play(PlaytestSubject subject, const std::string& difficulty) {
    start(runs,
          [subject = std::move(subject), settings = TrialSettings{style, difficulty}, choice = weapons,
           seed = first_seed](Batch batch, JobProgress& progress,
                              const std::stop_token& stop) mutable -> Result<Harvest> {
              const CampaignLoadout loadout =
                  bot_loadout(choice, subject.rules, subject.project, subject.file);
              settings.loadout = loadout_with(subject.rules, loadout.weapons);
              auto trial = prepare_trial(std::move(subject.level), std::move(subject.rules), subject.pictures,
                                         settings);
              if (!trial) return fail(trial);
              batch.first_seed = seed;
              batch.runs = progress.total();
              auto results = play_batch(*trial, batch, stop);
              if (!results) return fail(results);
              ShownPlaytest shown =
                  ready_to_show(std::move(*trial), std::move(*results), stop.stop_requested());
              shown.loadout_warning = unread_levels_warning(loadout);
              return shown;
          });
}

void PlaytestBoard::load(PlaytestSubject subject, std::vector<Path> paths) {
    start(0,
          [subject = std::move(subject), paths = std::move(paths),
           on_show = shown_ ? shown_->results : PlaytestResults()](
              const Batch& batch, JobProgress& progress, const std::stop_token& stop) -> Result<Harvest> {
              if (paths.size() == 1 && lower_case(paths.front().extension().string()) == ".json")
                  return load_kept_batch(subject, paths.front(), on_show);
              const auto files = find_replays(paths);
              if (!files) return fail(files);
              progress.set_total(static_cast<int>(files->size()));
              auto trial = prepare_trial(subject.level, subject.rules, subject.pictures);
              if (!trial) return fail(trial);
              LoadedRuns loaded = load_replays(*trial, *files, batch, stop);
              if (loaded.results.runs.empty() && !loaded.skipped.empty())
                  return std::unexpected(loaded.skipped.front());
              ShownPlaytest shown =
                  ready_to_show(std::move(*trial), std::move(loaded.results), stop.stop_requested());
              shown.skipped = std::move(loaded.skipped);
              return shown;
          });
}

void PlaytestBoard::compare_with(Level level, std::string name) {
    const std::vector<RunRecord>& played = shown_->results.runs;
    start(
        static_cast<int>(played.size()),
        [level = std::move(level), name = std::move(name), ours = shown_->trial, seed = played.front().seed](
            Batch batch, JobProgress& progress, const std::stop_token& stop) -> Result<Harvest> {
            const auto trial = prepare_trial(level, ours->rules, ours->start.pictures,
                                             settings_of(ours->terms, ours->rules));
            if (!trial) return fail(trial);
            batch.first_seed = seed;
            batch.runs = progress.total();
            auto results = play_batch(*trial, batch, stop);
            if (!results) return fail(results);
            return EarlierResults{name, std::move(*results)};
        });
}

void PlaytestBoard::show(ShownPlaytest next) {
    if (next.results.runs.empty()) return;
    if (shown_ && !holds_earlier) {
        PlaytestTerms terms = shown_->results.terms;
        terms.version = next.results.terms.version;
        terms.most_ticks = next.results.terms.most_ticks;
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
    chosen_site.reset();
    followed_.reset();
}

void PlaytestBoard::compare() {
    if (!shown_) return;
    contrasts_ = earlier_ ? compare_results(earlier_->results, shown_->results) : std::vector<Contrast>();
    plots_ = playtest_plots(shown_->results, earlier_ ? &earlier_->results : nullptr);
}

void PlaytestBoard::forget_earlier() {
    earlier_.reset();
    holds_earlier = false;
    compare();
}

std::optional<Result<>> PlaytestBoard::collect() {
    std::optional<Result<Harvest>> ended = job_.collect();
    if (!ended) return std::nullopt;
    Result<Harvest>& harvest = *ended;
    if (!harvest) return fail(harvest);
    if (auto* next = std::get_if<ShownPlaytest>(&*harvest)) {
        show(std::move(*next));
    } else {
        earlier_ = std::move(std::get<EarlierResults>(*harvest));
        holds_earlier = true;
    }
    compare();
    return Result<>();
}

void PlaytestBoard::follow(const Level& level, const Rules& rules, const AssetPack* pictures,
                           std::uint64_t revision) {
    if (!shown_ || std::exchange(followed_, revision) == revision) return;
    const Trial& trial = *shown_->trial;
    stale_ = !plays_the_same(level, trial.level) || !plays_the_same(rules, trial.rules) ||
             pictures != trial.start.pictures.get();
}

}  // namespace earshot
