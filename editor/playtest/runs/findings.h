#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/drawing/html/figure.h"
#include "editor/playtest/runs/pacing.h"
#include "editor/playtest/runs/statistics.h"

// Results in words, which the terminal, the panel and the report all show.

namespace earshot {

enum class HotspotKind : std::uint8_t { Death, Stuck, Untaken, Unentered, Note };
inline constexpr std::array kHotspotKinds{HotspotKind::Death, HotspotKind::Stuck, HotspotKind::Untaken,
                                          HotspotKind::Unentered, HotspotKind::Note};
/// "Pickups never collected".
std::string_view title_of(HotspotKind kind);

/// A place worth the designer's look.
struct Hotspot {
    Vec2 at;
    std::string text;
    std::vector<std::size_t> runs;  ///< Those that ended here, as indexes in the results.
    int room = kNoRoom;
};

struct PlaytestFindings {
    std::string terms;  ///< "100 runs by the careful bot (expert) on Easy".
    std::string details;
    std::string other_rules;  ///< A warning; empty unless some of the runs were made under other rules.
    Estimate finish_rate;
    std::vector<ReportFigure> figures;
    /// By HotspotKind. Runs are grouped by the cell that they ended in, the most first.
    std::array<std::vector<Hotspot>, kHotspotKinds.size()> sites;
    PacingFindings pacing;

    const std::vector<Hotspot>& of(HotspotKind kind) const { return sites[static_cast<std::size_t>(kind)]; }
};

PlaytestFindings summarise_playtest(const PreparedLevel& prepared, const PlaytestResults& results);

/// Of the runs that finished.
std::vector<double> finishing_seconds(const PlaytestResults& results);
std::vector<double> damage_by_run(const PlaytestResults& results);
std::vector<double> shots_by_run(const PlaytestResults& results);

/// "Seed 7: died at 1:12, shotgun zombie".
std::string describe_run(const RunRecord& run);

/// "87%", or "99.6%" where a whole number would read as all or none.
std::string percent_text(double share);
/// "1:12".
std::string clock_text(double seconds);

enum class Significance : std::uint8_t { TooFewRuns, WithinChance, BeyondChance };
/// "statistically significant".
std::string_view name_of(Significance significance);

/// One measure, in two sets of runs.
struct MetricComparison {
    std::string_view key;  ///< For scripts.
    std::string title;
    double before = 0;
    double after = 0;
    std::optional<Estimate> change;
    Significance significance = Significance::TooFewRuns;
    std::string values;   ///< "62% to 81%".
    std::string verdict;  ///< "+19 points (+6 to +31): statistically significant".
};

MetricComparison compare_means(std::string_view key, std::string title, const std::vector<double>& before,
                               const std::vector<double>& after, std::string_view unit);
std::vector<MetricComparison> compare_results(const PlaytestResults& before, const PlaytestResults& after);
/// What a comparison does and does not show.
std::string comparison_caveat(const PlaytestResults& before, const PlaytestResults& after);
/// The part of that which holds for any two batches. `counts` is "20 runs before and 30 now".
std::string chance_caveat(std::string_view counts, const Provenance& before, const Provenance& after);

/// All that is shown of a comparison.
struct BatchComparison {
    std::string name;  ///< Of the earlier runs.
    Provenance provenance;
    std::vector<MetricComparison> metrics;
    std::string caveat;
};

BatchComparison compare_batches(std::string name, const PlaytestResults& before,
                                const PlaytestResults& after);

}  // namespace earshot
