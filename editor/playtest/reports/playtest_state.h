#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "editor/drawing/overlays/heatmap.h"
#include "editor/playtest/reports/live_estimate.h"
#include "editor/playtest/reports/playtest_maps.h"
#include "editor/playtest/reports/playtest_plots.h"
#include "editor/playtest/reports/playtest_report.h"
#include "editor/playtest/runs/batch.h"
#include "editor/support/job_progress.h"
#include "editor/support/latest_job.h"

namespace earshot {

/// Results, made ready to be drawn.
struct ShownPlaytest {
    std::shared_ptr<const PreparedLevel> prepared;
    PlaytestResults results;
    PlaytestFindings findings;
    std::array<Heatmap, kHeatKinds.size()> heatmaps;
    std::vector<Error> skipped;
    bool cancelled = false;
    std::string loadout_warning;  ///< Empty unless an earlier level could not be read.
    TitledPlot intensity;
};

/// The parts of the results, of which the panel shows one.
enum class PlaytestPage : std::uint8_t { Summary, Pacing, Places, Plots };
inline constexpr std::array kPlaytestPages{PlaytestPage::Summary, PlaytestPage::Pacing, PlaytestPage::Places,
                                           PlaytestPage::Plots};

/// One level's playtests in the editor: what to run next, the job under way, and the results on show.
class PlaytestState {
public:
    /// `wake` is called from other threads as the work goes on. It may be empty.
    explicit PlaytestState(std::function<void()> wake) : live(wake), wake_(std::move(wake)), job_(wake_) {}

    bool open = false;
    int runs = Batch().runs;
    std::uint64_t first_seed = Batch().first_seed;
    BotStyle style = PlaytestSettings().style;
    BotWeapons weapons = BotWeapons::Campaign;
    std::optional<HeatKind> heat = HeatKind::Movement;
    bool marks = true;
    bool keep_baseline = false;  ///< Otherwise each batch on a changed level is compared with the one before.
    std::optional<std::pair<HotspotKind, std::size_t>> selected_hotspot;
    std::optional<Vec2> selected_place;  ///< It is ringed on the map.
    PlaytestPage page = PlaytestPage::Summary;
    LiveEstimate live;

    /// The one that was chosen, or else the style's default. Its results are on show, if it has any.
    Skill skill() const { return skill_.value_or(default_skill(style)); }
    /// One that is no preset is offered beside those from then on, in place of any earlier one.
    void choose_skill(Skill chosen);
    /// The presets, and any other that was chosen. First-timers play at all of them, and other bots at one.
    std::vector<Skill> skills() const;
    BotChoice choice(const std::string& difficulty) const { return {style, skill(), weapons, difficulty}; }

    // Each of these three replaces a job under way without waiting for it, and prepares the level in its own
    // job.
    void play(PlaytestInput subject, const std::string& difficulty);
    /// Replays and folders of them, or one file of results, which is merged with those on show if it can be.
    void load(PlaytestInput subject, std::vector<Path> paths);
    /// Plays that version as the results on show were played, which must be bots'.
    void compare_with(Level level, std::string name);
    /// The runs that have ended are still shown.
    void cancel() { job_.stop_early(); }

    bool busy() const { return job_.busy(); }
    int done() const { return progress_->done(); }
    int total() const { return progress_->total(); }
    /// Takes in the job's results if it has ended, and gives how that went.
    std::optional<Result<>> collect();
    /// `revision` must change when the level, rules or pictures may have.
    void sync(const Level& level, const Rules& rules, const AssetPack* pictures, std::uint64_t revision);

    /// Null until there are results.
    const ShownPlaytest* shown() const { return columns_.empty() ? nullptr : &column().shown; }
    /// The skills that have results, and their figures side by side. The table has no rows for one skill.
    std::vector<Skill> shown_skills() const;
    const ResultTable& skill_table() const { return skill_table_; }
    /// Whether the level no longer plays as the one that the results are of.
    bool stale() const { return stale_; }
    const BaselineResults* earlier() const {
        return !columns_.empty() && column().earlier ? &*column().earlier : nullptr;
    }
    // These two need results.
    const std::vector<MetricComparison>& comparisons() const { return column().comparisons; }
    const std::vector<TitledPlot>& plots() const { return column().plots; }
    void clear_baseline();

private:
    /// The results of one skill.
    struct Column {
        ShownPlaytest shown;
        std::optional<BaselineResults> earlier;
        std::vector<MetricComparison> comparisons;
        std::vector<TitledPlot> plots;
    };
    /// One for each skill.
    using JobResult = std::variant<std::vector<ShownPlaytest>, std::vector<BaselineResults>>;
    using Work = std::function<Result<JobResult>(Batch, JobProgress&, const std::stop_token&)>;

    void start(int total, Work work);
    const Column& column() const;
    std::optional<BaselineResults> baseline_for(const PlaytestResults& next) const;
    void show(std::vector<ShownPlaytest> next);
    void compare();

    std::function<void()> wake_;
    std::optional<Skill> skill_;
    std::optional<Skill> own_skill_;  ///< The last that was chosen and is no preset.
    std::vector<Column> columns_;
    ResultTable skill_table_;
    std::optional<std::uint64_t> synced_revision_;
    bool stale_ = false;
    std::shared_ptr<JobProgress> progress_ = std::make_shared<JobProgress>();
    LatestJob<Result<JobResult>> job_;
};

}  // namespace earshot
