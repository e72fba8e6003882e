#include "editor/playtest/reports/playtest_state.h"

#include <algorithm>
#include <utility>

#include "editor/playtest/reports/playtest_maps.h"
#include "editor/playtest/reports/playtest_plots.h"
#include "editor/playtest/runs/recorded_runs.h"
#include "editor/playtest/runs/results_json.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

/// A job asks for about this many frames, so that drawing does not slow it.
constexpr int kProgressFrames = 50;

ShownPlaytest ready_to_show(PreparedLevel prepared, PlaytestResults results, bool cancelled) {
    ShownPlaytest shown{.findings = summarise_playtest(prepared, results), .cancelled = cancelled};
    shown.loadout_warning = unread_levels_warning({.unread = prepared.unread_levels});
    shown.intensity = intensity_plot(shown.findings.pacing.curve);
    for (const HeatKind kind : kHeatKinds)
        shown.heatmaps[static_cast<std::size_t>(kind)] = playtest_heatmap(prepared, results, kind);
    shown.results = std::move(results);
    shown.prepared = std::make_shared<const PreparedLevel>(std::move(prepared));
    return shown;
}

Result<std::vector<ShownPlaytest>> load_kept_batch(const PlaytestInput& subject, const Path& file,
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
    return std::vector{ready_to_show(std::move(*prepared), std::move(total), false)};
}

/// With a column for each batch, and a row for each of the first one's figures.
ResultTable side_by_side(std::span<const ShownPlaytest> batches) {
    ResultTable table{"By skill", {}, {""}};
    if (batches.size() < 2) return table;
    for (const ShownPlaytest& batch : batches)
        table.headings.push_back(as_title(batch.results.terms.skill.name));
    for (const ReportFigure& first : batches.front().findings.figures) {
        ResultRow& row = table.rows.emplace_back(std::vector{first.title});
        for (const ShownPlaytest& batch : batches) {
            const std::vector<ReportFigure>& figures = batch.findings.figures;
            const auto same = std::ranges::find(figures, first.title, &ReportFigure::title);
            row.cells.push_back(same == figures.end() ? kNoFigure : same->value);
        }
    }
    return table;
}

}  // namespace

void PlaytestState::choose_skill(Skill chosen) {
    if (skill_named(chosen.name) != chosen) own_skill_ = chosen;
    skill_ = std::move(chosen);
    selected_hotspot.reset();
}

std::vector<Skill> PlaytestState::skills() const {
    std::vector<Skill> all(skill_presets().begin(), skill_presets().end());
    if (own_skill_) all.push_back(*own_skill_);
    return all;
}

std::vector<Skill> PlaytestState::shown_skills() const {
    std::vector<Skill> all;
    all.reserve(columns_.size());
    for (const Column& one : columns_) all.push_back(one.shown.results.terms.skill);
    return all;
}

const PlaytestState::Column& PlaytestState::column() const {
    // A change of style alone leaves the results on show as they are.
    const Skill& wanted = skill_ ? *skill_ : typical_skill();
    const auto found = std::ranges::find_if(
        columns_, [&](const Column& one) { return one.shown.results.terms.skill == wanted; });
    return found == columns_.end() ? columns_.front() : *found;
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
    const std::vector<Skill> played = style == BotStyle::FirstTimer ? skills() : std::vector{skill()};
    start(runs * static_cast<int>(played.size()),
          [subject = std::move(subject), bot = choice(difficulty), played, count = runs, seed = first_seed](
              Batch batch, JobProgress&, const std::stop_token& stop) mutable -> Result<JobResult> {
              batch.first_seed = seed;
              batch.runs = count;
              // The chosen skill goes first, as a batch may be cancelled.
              const auto first =
                  static_cast<std::size_t>(std::ranges::find(played, bot.skill) - played.begin());
              std::vector<ShownPlaytest> batches(played.size());
              for (std::size_t turn = 0; turn < played.size() && !stop.stop_requested(); ++turn) {
                  const std::size_t index = (first + turn) % played.size();
                  bot.skill = played[index];
                  auto prepared = prepare_for(subject, bot);
                  if (!prepared) return fail(prepared);
                  auto results = play_batch(*prepared, batch, stop);
                  if (!results) return fail(results);
                  batches[index] =
                      ready_to_show(std::move(*prepared), std::move(*results), stop.stop_requested());
              }
              return batches;
          });
}

void PlaytestState::load(PlaytestInput subject, std::vector<Path> paths) {
    start(0,
          [subject = std::move(subject), paths = std::move(paths),
           on_show = shown() ? shown()->results : PlaytestResults()](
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
              ShownPlaytest replays =
                  ready_to_show(std::move(*prepared), std::move(loaded.results), stop.stop_requested());
              replays.skipped = std::move(loaded.skipped);
              return std::vector{std::move(replays)};
          });
}

void PlaytestState::compare_with(Level level, std::string name) {
    std::vector<std::pair<std::shared_ptr<const PreparedLevel>, Batch>> played;
    int total = 0;
    for (const Column& one : columns_) {
        const std::vector<RunRecord>& records = one.shown.results.runs;
        played.emplace_back(one.shown.prepared,
                            Batch{records.front().seed, static_cast<int>(records.size())});
        total += played.back().second.runs;
    }
    start(total,
          [level = std::move(level), name = std::move(name), played = std::move(played)](
              const Batch& counting, JobProgress&, const std::stop_token& stop) mutable -> Result<JobResult> {
              std::vector<BaselineResults> baselines;
              for (auto& [ours, batch] : played) {
                  const auto prepared = prepare_level(level, ours->rules, ours->start.pictures,
                                                      settings_of(ours->terms, ours->rules));
                  if (!prepared) return fail(prepared);
                  batch.on_run = counting.on_run;
                  auto results = play_batch(*prepared, batch, stop);
                  if (!results) return fail(results);
                  baselines.push_back({name, std::move(*results)});
              }
              return baselines;
          });
}

std::optional<BaselineResults> PlaytestState::baseline_for(const PlaytestResults& next) const {
    const auto same_skill = std::ranges::find_if(
        columns_, [&](const Column& one) { return one.shown.results.terms.skill == next.terms.skill; });
    if (keep_baseline && !columns_.empty())
        return (same_skill == columns_.end() ? column() : *same_skill).earlier;
    if (same_skill == columns_.end()) return std::nullopt;
    const PlaytestResults& last = same_skill->shown.results;
    BatchSettings terms = last.terms;
    terms.version = next.terms.version;
    terms.max_ticks = next.terms.max_ticks;
    if (terms != next.terms) return std::nullopt;
    if (last.provenance.simulation != next.provenance.simulation)
        return BaselineResults{"the batch from Earshot " + one_line(last.provenance.release), last};
    if (last.terms.version != terms.version) return BaselineResults{"the previous version", last};
    return same_skill->earlier;
}

void PlaytestState::show(std::vector<ShownPlaytest> next) {
    std::erase_if(next, [](const ShownPlaytest& batch) { return batch.results.runs.empty(); });
    if (next.empty()) return;
    skill_table_ = side_by_side(next);
    const bool cancelled = std::ranges::any_of(next, &ShownPlaytest::cancelled);
    std::vector<Column> columns;
    columns.reserve(next.size());
    for (ShownPlaytest& batch : next) {
        batch.cancelled = cancelled;
        std::optional<BaselineResults> baseline = baseline_for(batch.results);
        columns.push_back({std::move(batch), std::move(baseline)});
    }
    columns_ = std::move(columns);
    selected_hotspot.reset();
    selected_place.reset();
    synced_revision_.reset();
}

void PlaytestState::compare() {
    for (Column& one : columns_) {
        const PlaytestResults* before = one.earlier ? &one.earlier->results : nullptr;
        one.comparisons =
            before ? compare_results(*before, one.shown.results) : std::vector<MetricComparison>();
        one.plots = playtest_plots(one.shown.results, before);
    }
}

void PlaytestState::clear_baseline() {
    for (Column& one : columns_) one.earlier.reset();
    keep_baseline = false;
    compare();
}

std::optional<Result<>> PlaytestState::collect() {
    std::optional<Result<JobResult>> ended = job_.collect();
    if (!ended) return std::nullopt;
    Result<JobResult>& job_result = *ended;
    if (!job_result) return fail(job_result);
    if (auto* next = std::get_if<std::vector<ShownPlaytest>>(&*job_result)) {
        show(std::move(*next));
    } else {
        auto& baselines = std::get<std::vector<BaselineResults>>(*job_result);
        for (std::size_t i = 0; i < baselines.size(); ++i) columns_[i].earlier = std::move(baselines[i]);
        keep_baseline = true;
    }
    compare();
    return Result<>();
}

void PlaytestState::sync(const Level& level, const Rules& rules, const AssetPack* pictures,
                         std::uint64_t revision) {
    if (shown() == nullptr || std::exchange(synced_revision_, revision) == revision) return;
    const PreparedLevel& prepared = *shown()->prepared;
    stale_ = !plays_the_same(level, prepared.level) || !plays_the_same(rules, prepared.rules) ||
             pictures != prepared.start.pictures.get();
}

}  // namespace earshot
