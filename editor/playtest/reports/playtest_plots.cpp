#include "editor/playtest/reports/playtest_plots.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "editor/drawing/overlays/palette.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

/// A mean over fewer than this share of the runs is more noise than news.
constexpr double kMinShareGoing = 0.1;
constexpr std::size_t kMaxKillers = 8;

void add_histogram(std::vector<TitledPlot>& plots, std::string title, PlotAxis axis,
                   std::vector<double> values, std::size_t colour) {
    if (values.empty()) return;
    const double median = quantile_of(values, 0.5);
    plots.push_back(
        {std::move(title),
         Histogram{std::move(axis), "runs", std::move(values), plot_colour(colour), {{median, "median"}}}});
}

PlotSeries over_time_series(const PlaytestResults& results, std::int64_t TimeSample::* total) {
    PlotSeries series;
    for (const TimeSample& step : results.course) {
        const auto runs = static_cast<double>(step.runs);
        if (runs < std::max(1.0, kMinShareGoing * results.measured_runs())) break;
        series.points.push_back({static_cast<double>(series.points.size()) * seconds_of(kTimeSampleTicks),
                                 static_cast<double>(step.*total) / runs});
    }
    return series;
}

LinePlot over_time_plot(const PlaytestResults& results, const PlaytestResults* earlier,
                        std::int64_t TimeSample::* total, std::size_t colour) {
    LinePlot plot{.x = {"seconds", " s"}, .series = {over_time_series(results, total)}};
    plot.series[0].colour = plot_colour(colour);
    if (!earlier) return plot;
    plot.series[0].name = "this version";
    plot.series.push_back(over_time_series(*earlier, total));
    plot.series[1].name = "before";
    plot.series[1].colour = plot_colour(colour);
    plot.series[1].faint = true;
    return plot;
}

BarChart killers_chart(const PlaytestResults& results) {
    std::map<std::string, int> kills;
    for (const RunRecord& run : results.runs) {
        if (run.measured && run.ending == ReplayEnding::Died) ++kills[run.cause];
    }
    BarChart chart;
    chart.bars.reserve(kills.size());
    for (const auto& [killer, count] : kills)
        chart.bars.push_back({in_words(killer), static_cast<double>(count), plot_colour(1)});
    std::ranges::stable_sort(chart.bars, std::greater{}, &PlotBar::value);
    chart.bars.resize(std::min(chart.bars.size(), kMaxKillers));
    return chart;
}

}  // namespace

std::vector<TitledPlot> playtest_plots(const PlaytestResults& results, const PlaytestResults* earlier) {
    std::vector<TitledPlot> plots;
    if (results.runs.empty()) return plots;
    add_histogram(plots, "Time to finish", {"seconds", " s"}, finishing_seconds(results), 0);
    if (results.measured_runs() == 0) return plots;
    add_histogram(plots, "Damage taken", {"health"}, damage_by_run(results), 1);
    add_histogram(plots, "Shots fired", {"shots"}, shots_by_run(results), 2);
    plots.push_back(
        {"Mean health of the runs in progress", over_time_plot(results, earlier, &TimeSample::health, 1)});
    plots.push_back(
        {"Mean ammo carried, all weapons", over_time_plot(results, earlier, &TimeSample::rounds, 2)});
    if (BarChart killers = killers_chart(results); !killers.bars.empty())
        plots.push_back({"Killed by", std::move(killers)});
    return plots;
}

TitledPlot intensity_plot(const IntensityCurve& curve) {
    constexpr std::array kStretchColours{colours::kError, palette::kYellow, palette::kSkyBlue};
    LinePlot plot{.x = {"seconds along the route", " s", 0},
                  .series = {{.name = "Intensity", .colour = palette::kPurple}}};
    for (const IntensitySample& sample : curve.samples)
        plot.series[0].points.push_back({sample.seconds, std::round(sample.intensity * 100) / 100});
    if (!curve.samples.empty()) plot.x.max = curve.samples.back().seconds + curve.samples.front().seconds;
    // A key is named in the legend, as a label would hide the curve.
    for (const auto& [key, seconds] : curve.keys) {
        plot.marks.push_back({seconds});
        plot.series.push_back({as_title(name_of(key)) + " key", {{seconds, 0}}, colours::of(key)});
    }
    for (const IntensityStretch& stretch : curve.stretches)
        plot.bands.push_back({stretch.from, stretch.to, as_title(name_of(stretch.kind)),
                              kStretchColours[static_cast<std::size_t>(stretch.kind)]});
    plot.numbered = curve.encounters;
    return {"Intensity", std::move(plot)};
}

}  // namespace earshot
