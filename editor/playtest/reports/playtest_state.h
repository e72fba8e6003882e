#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "editor/drawing/overlays/heatmap.h"
#include "editor/playtest/reports/playtest_maps.h"
#include "editor/playtest/reports/playtest_plots.h"
#include "editor/playtest/reports/playtest_report.h"
#include "editor/playtest/runs/batch.h"
#include "editor/support/job_progress.h"
#include "editor/support/latest_job.h"
#include "runtime/player/storage/campaign_loadout.h"

namespace earshot {

/// Which weapons a bot begins with.
enum class BotWeapons : std::uint8_t { Campaign, Start, All };
/// Reads the earlier levels of the campaign if it must.
CampaignLoadout bot_loadout(BotWeapons weapons, const Rules& rules, const Path& project, const Path& file);

/// Results, made ready to be drawn.
struct ShownPlaytest {
    std::shared_ptr<const PreparedLevel> prepared;
    PlaytestResults results;
    PlaytestFindings findings;
    std::array<Heatmap, kHeatKinds.size()> heatmaps;
    std::vector<Error> skipped;
    bool cancelled = false;
    std::string loadout_warning;  ///< Empty unless an earlier level could not be read.
};

/// A version of a level, with all that a job needs to play it on another thread.
struct PlaytestInput {
    Level level;
    Rules rules;
    std::shared_ptr<const AssetPack> pictures;
    Path project;
    Path file;
};

/// One level's playtests in the editor: what to run next, the job under way, and the results on show.
class PlaytestState {
public:
    /// `wake` is called from other threads as the work goes on. It may be empty.
    explicit PlaytestState(std::function<void()> wake) : wake_(std::move(wake)), job_(wake_) {}

    bool open = false;
    int runs = Batch().runs;
    std::uint64_t first_seed = Batch().first_seed;
    BotStyle style = PlaytestSettings().style;
    BotWeapons weapons = BotWeapons::Campaign;
    std::optional<HeatKind> heat = HeatKind::Movement;
    bool marks = true;
    bool keep_baseline = false;  ///< Otherwise each batch on a changed level is compared with the one before.
    std::optional<std::pair<HotspotKind, std::size_t>> selected_hotspot;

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
    const ShownPlaytest* shown() const { return shown_ ? &*shown_ : nullptr; }
    /// Whether the level no longer plays as the one that the results are of.
    bool stale() const { return stale_; }
    const BaselineResults* earlier() const { return earlier_ ? &*earlier_ : nullptr; }
    const std::vector<MetricComparison>& comparisons() const { return comparisons_; }
    const std::vector<TitledPlot>& plots() const { return plots_; }
    void clear_baseline();

private:
    using JobResult = std::variant<ShownPlaytest, BaselineResults>;
    using Work = std::function<Result<JobResult>(Batch, JobProgress&, const std::stop_token&)>;

    void start(int total, Work work);
    void show(ShownPlaytest next);
    void compare();

    std::function<void()> wake_;
    std::optional<ShownPlaytest> shown_;
    std::optional<BaselineResults> earlier_;
    std::vector<MetricComparison> comparisons_;
    std::vector<TitledPlot> plots_;
    std::optional<std::uint64_t> synced_revision_;
    bool stale_ = false;
    std::shared_ptr<JobProgress> progress_ = std::make_shared<JobProgress>();
    LatestJob<Result<JobResult>> job_;
};

}  // namespace earshot
